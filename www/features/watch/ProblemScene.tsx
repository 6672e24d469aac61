import type { JSX } from "preact";
import type { ProblemView } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import { listed, sentences } from "../../ui/format";
import { Select } from "../../ui/Select";
import { LONGEST_EDITABLE } from "../../ui/TextArea";
import { DenseView } from "./DenseView";
import type { Drawn, OptionState } from "./highlights";
import { LinksView } from "./LinksView";
import { PICTURES } from "./Pictures";
import { PROBLEMS } from "./problems";
import { LINKS_KEY, sizeOf } from "./text";
import type { ProblemTopic } from "./topics";
import type { Watch } from "./watch";

const STATES: Record<OptionState, string> = {
  forced: "It is placed.",
  guess: "It is placed, as a guess.",
  gone: "It has just been taken back.",
  open: "",
  aside: "",
  out: "It is ruled out.",
};

/** A problem as its picture, if it has one, and as its matrix. */
export function ProblemScene({
  watch,
  problem,
}: {
  watch: Watch;
  problem: ProblemTopic;
}): JSX.Element {
  const [view, { builtIn }] = [watch.programme.reading.view.value, problem];
  const drawn = view?.drawn;
  const frame = watch.watching.readFrame.value;
  const Picture = builtIn && PICTURES[builtIn.picture];
  const sizes = PROBLEMS.filter(({ name }) => builtIn && name === problem.name);
  const isEditable = watch.page.value === undefined && problem.text.length <= LONGEST_EDITABLE;
  const notes = [watch.warning(), ...(view?.notes ?? [])].filter(Boolean);
  const isCrowded = watch.needs.device.isCompact.value && (isEditable || sizes.length > 1);
  const hasKey = frame?.links !== undefined && watch.shows("pointers") && !isCrowded;
  return (
    <div class="scene" data-scene={builtIn?.picture ?? "matrix"}>
      {notes.map((note) => (
        <p key={note} class="caution">
          {note}
        </p>
      ))}
      <div class="pair">
        {drawn && Picture && (
          <Picture watch={watch} drawn={drawn} rows={builtIn.rows} cols={builtIn.cols} />
        )}
        {drawn &&
          frame &&
          (frame.links ? (
            <LinksView watch={watch} />
          ) : (
            <DenseView watch={watch} view={view} drawn={drawn} groups={builtIn?.groups} />
          ))}
        {view && !drawn && !view.fault && <p class="undrawn">This problem is too large to draw.</p>}
      </div>
      <div class="aside caption">
        <p aria-live={watch.watching.isPlaying.value ? "off" : "polite"}>
          {view &&
            !view.fault &&
            ((drawn && pointedText(watch, view, drawn)) ??
              sentences(`${sizeOf(view)}.`, hasKey && LINKS_KEY))}
        </p>
        {sizes.length > 1 && (
          <Select
            label="Size"
            hideLabel
            options={[...sizes.keys()]}
            nameOf={(at) => sizes[at]?.builtIn?.size ?? ""}
            value={sizes.indexOf(problem)}
            onChange={(at) => watch.choose(sizes[at] ?? problem)}
          />
        )}
        {isEditable && (
          <Button class="small" onClick={() => watch.editor.open(problem)}>
            Edit its text
          </Button>
        )}
      </div>
    </div>
  );
}

function pointedText(watch: Watch, view: ProblemView, [names, options]: Drawn): string | undefined {
  const [{ highlights, pointing }, isPicking] = [watch, !watch.shows("search")];
  const [item, option] = [pointing.item.value, pointing.option.value];
  if (option !== undefined) {
    const items = (options[option] ?? []).map((each) => names[each] ?? "");
    return sentences(
      `Option ${option + 1} covers ${listed(items)}.`,
      isPicking ? "" : STATES[highlights.value.stateOf(option)],
    );
  }
  if (item === undefined) return undefined;
  const own = [...options.keys()].filter((each) => options[each]?.includes(item));
  const kind = item < view.primaryCount ? "Item" : "The secondary item";
  if (own.length === 0) return `${kind} ${names[item]} is in no option.`;
  return `${kind} ${names[item]} is in option${own.length > 1 ? "s" : ""} ${listed(own.map((each) => String(each + 1)))}.`;
}
