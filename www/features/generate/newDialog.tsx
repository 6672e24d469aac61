import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Alphabet, allSides } from "../../engine/wasm";
import type { CagePen } from "../../game/cagePen";
import type { Made } from "../../game/made";
import type { Navigation } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Scope } from "../../game/scope";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import type { DialogContent } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { msg, say, t } from "../../wording";
import { faultIn, Generating, type GeneratingNeeds, type Wishes, withinReach } from "./generating";
import { OFFERED_LEVELS } from "./levels";
import { RulesChoice } from "./RulesChoice";

/** Where a puzzle has figures of several kinds, the one to draw first. */
const FIRST_KINDS: Partial<Record<string, string>> = { dot: "white-dot", xv: "x" };

interface Needs extends GeneratingNeeds {
  cagePen: CagePen;
  navigation: Navigation;
  notices: Notices;
  /** Lets the player draw a jigsaw's regions on the board's grid. */
  paintRegions(): void;
  /** They last from one opening of the dialog to the next. */
  wishes: Signal<Wishes>;
}

type PrintSheet = (made: Made[], alphabet: Alphabet) => void;

interface OrderProps {
  needs: Needs;
  generating: Generating;
}

export function newDialog(needs: Needs, scope: Scope, printSheet: PrintSheet): DialogContent {
  const generating = new Generating(needs, scope);
  return {
    title: msg("new-puzzle-title"),
    body: <Order needs={needs} generating={generating} printSheet={printSheet} />,
  };
}

function Order({
  needs,
  generating,
  printSheet,
}: OrderProps & { printSheet: PrintSheet }): JSX.Element {
  // The level that was wished for returns once the size and rules allow it.
  const wishes = withinReach(needs.wishes.value) ?? needs.wishes.value;
  const { level, side, mix, isSymmetric } = wishes;
  const canMake = faultIn(wishes) === undefined;
  const sheetSize = useSignal(4);
  const wish = (changes: Partial<Wishes>): void => {
    generating.job.reset();
    needs.wishes.value = { ...needs.wishes.value, ...changes };
  };
  const makeSheet = (): void =>
    generating.makeSeveral(wishes, sheetSize.value, (made) =>
      printSheet(made, needs.games.alphabetFor(side)),
    );
  const openEmpty = (): void =>
    needs.games.openEmpty(side, mix, () => {
      if (mix.isKiller) needs.cagePen.set(true);
      if (mix.isJigsaw) needs.paintRegions();
      else if (mix.figures)
        needs.navigation.go({ to: "draw", kind: FIRST_KINDS[mix.figures] ?? mix.figures });
    });
  return (
    <>
      <fieldset class="examples levels" aria-label={t("new-puzzle-level")}>
        {OFFERED_LEVELS.map((each) => (
          <Button
            key={each}
            enabled={!faultIn({ ...wishes, level: each })}
            pressed={canMake && each === level}
            onClick={() => wish({ level: each })}
          >
            <strong>{t(`level-${each}`)}</strong> <span>{t(`new-puzzle-needs-${each}`)}</span>
          </Button>
        ))}
      </fieldset>
      <RulesChoice mix={mix} side={side} onChange={(mix) => wish({ mix })}>
        <Select
          label={t("new-puzzle-size")}
          options={allSides()}
          nameOf={(each) => `${each}×${each}`}
          value={side}
          onChange={(side) => wish({ side, mix: { ...mix, boxes: undefined } })}
        />
      </RulesChoice>
      <Checkbox
        label={t("new-puzzle-symmetric")}
        checked={isSymmetric}
        onChange={(isSymmetric) => wish({ isSymmetric })}
      />
      <Button class="primary" enabled={canMake} onClick={() => generating.openFresh(wishes)}>
        {t("new-puzzle-make")}
      </Button>
      <MakingStatus needs={needs} generating={generating} />
      <div class="button-row">
        <Select
          label={t("new-puzzle-sheet-size")}
          hideLabel
          options={[2, 4, 6, 12]}
          nameOf={(count) => t("new-puzzle-count", { count })}
          value={sheetSize.value}
          onChange={(count) => {
            sheetSize.value = count;
          }}
        />
        <Button enabled={canMake} onClick={makeSheet}>
          {t("new-puzzle-print-sheet")}
        </Button>
      </div>
      <Button onClick={openEmpty}>{t("new-puzzle-empty")}</Button>
    </>
  );
}

function MakingStatus({ needs, generating }: OrderProps): JSX.Element {
  const { job, tally } = generating;
  const isActive = job.isActive.value;
  const [made, total] = tally.value;
  const news = isActive
    ? msg("new-puzzle-making", { number: made + 1, total })
    : (generating.failure() ?? faultIn(needs.wishes.value) ?? needs.notices.latest.value?.headline);
  return (
    <p class="aside making">
      <span aria-live="polite">{news && say(news)}</span>
      {isActive && (
        <>
          <span data-testid="meter">{say(generating.progress())}</span>
          <Button class="small" onClick={() => job.reset()}>
            {t("stop")}
          </Button>
        </>
      )}
    </p>
  );
}
