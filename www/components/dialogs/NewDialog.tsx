import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { allRules, type Level } from "../../generated/hexadoku";
import { useApp } from "../../state/app";
import { capitalised, counted } from "../../state/wording";
import { startTyping } from "../board/useSelecting";
import { Checkbox } from "../Checkbox";
import { Select } from "../Select";
import { Dialog } from "./Dialog";

const LEVELS: [Level, string][] = [
  ["easy", "Singles only"],
  ["medium", "Pointing, pairs"],
  ["hard", "Triples, wings"],
  ["expert", "Chains"],
];

export function NewDialog(): JSX.Element {
  const { cursor, generating, notices } = useApp();
  const { job } = generating;
  const { level, side, rules, isSymmetric } = generating.wishes.value;
  const fault = generating.fault.value;
  const sheetSize = useSignal(4);
  useLayoutEffect(() => {
    notices.clear();
    return () => job.reset();
  }, [job, notices]);
  const maker = (label: string, action: () => void, kind?: string): JSX.Element => (
    <button
      type="button"
      class={kind}
      aria-disabled={fault !== undefined}
      onClick={() => fault ?? action()}
    >
      {label}
    </button>
  );
  return (
    <Dialog title="A new puzzle">
      <fieldset class="examples levels" aria-label="Level">
        {LEVELS.map(([each, needs]) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === level}
            onClick={() => generating.wish({ level: each })}
          >
            <strong>{capitalised(each)}</strong> <span>{needs}</span>
          </button>
        ))}
      </fieldset>
      <div class="button-row">
        <Select
          label="Size"
          options={[4, 9, 16, 25]}
          nameOf={(each) => `${each}×${each}`}
          value={side}
          onChange={(side) => generating.wish({ side })}
        />
        <Select
          label="Rules"
          options={allRules()}
          nameOf={capitalised}
          value={rules}
          onChange={(rules) => generating.wish({ rules })}
        />
      </div>
      <Checkbox
        label="Symmetric clues"
        checked={isSymmetric}
        onChange={(isSymmetric) => generating.wish({ isSymmetric })}
      />
      <div class="button-row">
        {maker("Make a puzzle", () => generating.openFresh(), "primary")}
        {maker("Today’s puzzle", () => generating.openDaily())}
      </div>
      <Progress />
      <div class="button-row">
        <Select
          label="Puzzles on the sheet"
          hideLabel
          options={[2, 4, 6, 12]}
          nameOf={(count) => counted(count, "puzzle")}
          value={sheetSize.value}
          onChange={(count) => {
            sheetSize.value = count;
          }}
        />
        {maker("Print a sheet", () => generating.printSheet(sheetSize.value))}
      </div>
      <button
        type="button"
        onClick={() => {
          generating.openEmpty();
          startTyping(cursor);
        }}
      >
        An empty grid, for your own puzzle
      </button>
    </Dialog>
  );
}

function Progress(): JSX.Element {
  const { generating, notices } = useApp();
  const { job } = generating;
  const [made, wanted] = generating.tally.value;
  const [fault, clues] = [generating.fault.value, job.progress.value?.report.clues];
  const isActive = job.isActive.value;
  const news = isActive
    ? `Making ${wanted > 1 ? `puzzle ${made + 1} of ${wanted}` : "it"}…`
    : fault
      ? `${capitalised(fault)}.`
      : notices.latest.value?.headline;
  return (
    <p class="aside making">
      <span aria-live="polite">{news}</span>
      {isActive && (
        <>
          <span data-testid="progress">{clues ? `${clues} clues left` : "Filling a grid"}</span>
          <button type="button" class="small" onClick={() => job.reset()}>
            Stop
          </button>
        </>
      )}
    </p>
  );
}
