import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { CagePenNeeds } from "../../game/cagePen";
import type { Navigation } from "../../game/navigation";
import type { PenNeeds } from "../../game/pen";
import { isClassic } from "../../game/rules";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import { Typing } from "../../game/typing";
import { Button, IconButton } from "../../ui/Button";
import { type Layer, layer, symbolLayer } from "../../ui/board/looks";
import type { KeyPress } from "../../ui/keyPress";
import { Tool } from "../../ui/Tool";
import { say, t } from "../../wording";
import { sizeAndSymbols } from "./compareText";
import { CopyingPen } from "./copyingPen";
import { DoubtfulBorders } from "./DoubtfulBorders";
import { MendingCagePen } from "./mendingCagePen";
import { MendingPen } from "./mendingPen";
import { Pixels } from "./Pixels";
import type { Scanned, Scanner } from "./scanner";

interface Needs extends PenNeeds, CagePenNeeds {
  navigation: Navigation;
  scanner: Scanner;
}

/** The puzzle over the straightened picture that it was read from, or is being typed from. */
export class Comparing implements Part {
  /** The screen's keys and keypad must write with these. */
  readonly pen: CopyingPen;
  readonly cagePen: MendingCagePen | undefined;
  readonly typing: Typing;
  private readonly showsPicture = signal(true);

  constructor(
    private readonly needs: Needs,
    scope: Scope,
    private readonly scanned: Scanned,
  ) {
    const { board, cursor, scanner } = needs;
    board.unlockClues(scope);
    const start = scanned.scan ? scanner.doubts.cells.value[0] : cursor.here();
    if (start === undefined) cursor.clear();
    else cursor.select(start);
    const mending = scanned.scan && new MendingPen(needs, scanner.doubts);
    this.pen = mending ?? new CopyingPen(needs);
    this.cagePen = mending && new MendingCagePen(needs, scope, mending, scanner.doubts);
    this.typing = new Typing({ ...needs, pen: this.pen });
  }

  /** Hides the marks and any solution on show, as they are not from the picture. */
  layers(): Layer[] {
    const { board, scanner, strays } = this.needs;
    const isFree = (cell: number): boolean =>
      !strays.shown.value.some((stray) => stray.cell === cell);
    const hidden = board.cellsWhere(({ kind, marks }) => kind === "solved" || marks !== 0);
    const guesses = scanner.doubts.guesses.value.filter(([cell]) => isFree(cell));
    return [
      layer(scanner.doubts.cells.value, { flag: "doubt" }),
      symbolLayer(board.view.value, guesses, "entry"),
      layer(hidden.filter(isFree), { label: "", kind: "blank", marks: 0 }),
    ];
  }

  overlay(): ComponentChildren {
    const { board, scanner } = this.needs;
    const { straightened } = this.scanned;
    const { mix, side } = board.view.value;
    return (
      <>
        {straightened && this.showsPicture.value && (
          <div
            class="straightened"
            role="img"
            aria-label={t("scan-straightened")}
            data-jigsaw={mix.isJigsaw}
          >
            <Pixels pixels={straightened} />
          </div>
        )}
        <DoubtfulBorders doubts={scanner.doubts.open.value} side={side} />
      </>
    );
  }

  controls(): ComponentChildren {
    const { board, cursor, navigation, scanner } = this.needs;
    const { cagePen, pen, scanned } = this;
    const isMended = scanner.doubts.cells.value.length === 0 && !cagePen?.leftToDraw();
    const isReady = scanned.scan && !board.unread.value && isMended;
    const isNext = (standing: string) => isReady && board.view.value.standing === standing;
    return (
      <>
        <Button
          class={isNext("fresh") ? "main primary" : "main"}
          onClick={() => navigation.go({ to: "solve" })}
        >
          {t("solve")}
        </Button>
        <Button
          class={isNext("underWay") ? "main primary" : "main"}
          onClick={() => navigation.go({ to: "hint" })}
        >
          {t("hint")}
        </Button>
        <Button
          class={isNext("won") ? "main primary" : "main"}
          onClick={() => navigation.go({ to: "game", mode: "play" }, () => cursor.clear())}
        >
          {t("done")}
        </Button>
        <Tool
          icon="pencil"
          title={t("scan-entry-tool.title")}
          pressed={pen.writesEntries.value}
          onClick={() => pen.toggleKind()}
        >
          {t("scan-entry-tool")}
        </Tool>
        <IconButton
          icon="undo"
          label={t("undo")}
          enabled={pen.canUndo.value}
          onClick={() => pen.undo()}
        />
      </>
    );
  }

  details(): ComponentChildren {
    const { board, navigation } = this.needs;
    const { scanned, showsPicture } = this;
    const view = board.view.value;
    const shaded = scanned.scan?.shaded ?? [];
    const newPrizes = shaded.filter((cell) => !board.prizeCells.value.includes(cell));
    return (
      <>
        {/* These come first, as a phone may have no room for what follows. */}
        <p class="aside picture-tools">
          <span>{say(sizeAndSymbols(view, scanned))}</span>
          {scanned.straightened && (
            <Button
              class="small"
              title={t("scan-show-picture.title")}
              pressed={showsPicture.value}
              onClick={() => {
                showsPicture.value = !showsPicture.value;
              }}
            >
              {t("scan-show-picture")}
            </Button>
          )}
          <Button
            class="small"
            title={t("scan-adjust.title")}
            onClick={() => navigation.go({ to: "scan" })}
          >
            {t("scan-adjust")}
          </Button>
          {!isClassic(view) && (
            <Button class="small" onClick={() => navigation.openDialog("rules")}>
              {t("rules")}
            </Button>
          )}
        </p>
        {newPrizes.length > 0 && (
          <p class="aside">
            {t("scan-shaded", { count: shaded.length })}
            <Button class="small" onClick={() => board.play({ kind: "prize", cells: newPrizes })}>
              {t("scan-mark-shaded", { count: shaded.length })}
            </Button>
          </p>
        )}
      </>
    );
  }

  keyAction({ key, isCommand }: KeyPress): Action | undefined {
    const { navigation } = this.needs;
    const { cagePen, pen } = this;
    if (isCommand) return key === "Enter" ? () => navigation.go({ to: "solve" }) : undefined;
    if (key === "F2") return () => navigation.go({ to: "hint" });
    if (key === "=") return () => pen.toggleKind();
    // The Cages tool would take Enter to mean Skip.
    const confirmsSum =
      pen instanceof MendingPen && pen.asked.value?.reason === "sum" && !cagePen?.waiting.value;
    return key === "Enter" && confirmsSum ? () => pen.agree() : undefined;
  }
}
