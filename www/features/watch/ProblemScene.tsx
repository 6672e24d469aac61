import type { JSX } from "preact";
import type { ProblemView } from "../../engine/wasm";
import { Button } from "../../ui/Button";
import { LONGEST_EDITABLE } from "../../ui/TextArea";
import { abridged, type Message, msg, say, sentences, t } from "../../wording";
import { DenseView } from "./DenseView";
import { type Drawn, wordsOf } from "./highlights";
import { LinksView } from "./LinksView";
import { PICTURES } from "./Pictures";
import { misfitOf } from "./packing";
import { Size } from "./Size";
import { sizeOf } from "./statuses";
import { placeOfTree, TreeView } from "./TreeView";
import type { ProblemTopic } from "./topics";
import type { Watch } from "./watch";

/** A problem as its picture, if it has one, and as its matrix. */
export function ProblemScene({
  watch,
  problem,
}: {
  watch: Watch;
  problem: ProblemTopic;
}): JSX.Element {
  const [view, { builtIn }] = [watch.programme.reading.view.value, problem];
  const [drawn, tree] = [view?.drawn, placeOfTree(watch)];
  const frame = watch.watching.readFrame.value;
  const Picture = builtIn && PICTURES[builtIn.picture];
  const isEditable = watch.page.value === undefined && problem.text.length <= LONGEST_EDITABLE;
  const notes = [
    watch.warning(),
    builtIn?.packing && misfitOf(builtIn.packing),
    ...(view?.notes ?? []),
  ].filter((note) => note !== undefined);
  const isCrowded = watch.needs.device.isCompact.value && isEditable;
  const hasKey = frame?.links !== undefined && watch.shows("pointers") && !isCrowded;
  return (
    <div class="scene" data-scene={builtIn?.picture ?? "matrix"}>
      {notes.map((note, at) => (
        <p key={at} class="caution">
          {say(note)}
        </p>
      ))}
      <div class="pair">
        {drawn && Picture && <Picture watch={watch} drawn={drawn} {...builtIn} />}
        {tree === "matrix" && <TreeView watch={watch} />}
        {view &&
          drawn &&
          tree !== "matrix" &&
          frame &&
          (frame.links ? (
            <LinksView watch={watch} />
          ) : (
            <DenseView watch={watch} view={view} drawn={drawn} groups={builtIn?.groups} />
          ))}
        {view && !drawn && !view.fault && <p class="undrawn">{t("watch-undrawn")}</p>}
      </div>
      {drawn && tree === "under" && <TreeView watch={watch} />}
      <div class="aside caption">
        <p aria-live={watch.watching.isPlaying.value ? "off" : "polite"}>
          {view &&
            !view.fault &&
            say(
              (drawn && pointedText(watch, view, drawn)) ??
                sentences(sizeOf(view), hasKey && msg("watch-links-key")),
            )}
        </p>
        {isEditable && <Size watch={watch} />}
        {isEditable && builtIn?.packing && (
          <Button class="small" onClick={() => watch.design()}>
            {t("watch-change-packing")}
          </Button>
        )}
        {isEditable && (
          <Button class="small" onClick={() => watch.editor.open(problem)}>
            {t("watch-edit-text")}
          </Button>
        )}
      </div>
    </div>
  );
}

function pointedText(
  watch: Watch,
  view: ProblemView,
  [names, options]: Drawn,
): Message | undefined {
  const [{ highlights, pointing }, isPicking] = [watch, !watch.shows("search")];
  const [item, option] = [pointing.item.value, pointing.option.value];
  if (option !== undefined) {
    const [items, name] = [
      wordsOf(view, option),
      watch.programme.problem.value?.builtIn?.nameOf?.(option),
    ];
    const state = isPicking ? "open" : highlights.value.stateOf(option);
    return sentences(
      name
        ? msg("watch-pointed-named", { name, items: abridged(items) })
        : msg("watch-pointed-option", { number: numberOf(option), items: abridged(items) }),
      state !== "open" && state !== "aside" && msg(`watch-state-${state}`),
    );
  }
  if (item === undefined) return undefined;
  const own = [...options.keys()].filter((each) => options[each]?.includes(item));
  const [least = 1, most = 1] = view.multiplicities?.[item] ?? [];
  const times =
    least === most
      ? msg("watch-times", { count: most })
      : msg("watch-times-between", { least, most });
  return sentences(
    msg(item < view.primaryCount ? "watch-pointed-item" : "watch-pointed-secondary", {
      item: names[item] ?? "",
      numbers: abridged(own.map(numberOf)),
    }),
    (least !== 1 || most !== 1) && times,
  );
}

/** An option's number is its name, so its digits are not grouped. */
function numberOf(option: number): string {
  return String(option + 1);
}
