// Each screen, as its features' parts in their order of precedence.

import { h } from "preact";
import { OtherKeys } from "../features/alphabet/otherKeys";
import { Counting } from "../features/check/counting";
import { Findings } from "../features/check/findings";
import { Verdict } from "../features/check/verdict";
import { Editing } from "../features/edit/editing";
import { MakingDaily } from "../features/generate/makingDaily";
import { NextPuzzle } from "../features/generate/nextPuzzle";
import { Hinting } from "../features/hint/hinting";
import { Arrival } from "../features/open/arrival";
import { Mending } from "../features/open/mending";
import { Reading } from "../features/open/reading";
import { WayBack, WaysIn, WayToEmptyGrid } from "../features/open/ways";
import { Bookmark } from "../features/play/bookmark";
import { Controls } from "../features/play/controls";
import { Paused } from "../features/play/paused";
import { Playing } from "../features/play/playing";
import { PrizeCode } from "../features/play/prizeCode";
import { UndoAndRedo } from "../features/play/UndoAndRedo";
import { RulesInForce, SettersWords } from "../features/rules/inForce";
import { FromPicture } from "../features/scan/fromPicture";
import { beforeSpoiling, NOT_FETCHED, OPENING } from "../features/scan/text";
import { UnreadRule } from "../features/scan/unread";
import { questionBeforeSolving, Solving } from "../features/solve/solving";
import { Finish } from "../features/times/finish";
import { Caging } from "../features/writing/caging";
import { Palette } from "../features/writing/palette";
import { Shading } from "../features/writing/shading";
import { Writing } from "../features/writing/writing";
import { Cursor } from "../game/cursor";
import type { Route, ScreenName } from "../game/navigation";
import type { Scope } from "../game/scope";
import type { Action, Part, Screen } from "../game/screen";
import type { Question } from "../ui/status";
import { msg } from "../wording";
import type { App } from "./app";
import { deferred } from "./deferred";
import { Fetching } from "./fetching";

export function screenFor(app: App, route: Route, scope: Scope): Screen {
  const { board, cursor } = app;
  const overGame = (name: ScreenName, parts: Part[]): Screen => ({
    name,
    tab: () => board.mode.value,
    view: board.view,
    cursor,
    parts,
  });
  const closedByBack = (
    screen: Screen,
    close = (): void => app.navigation.go({ to: "game" }),
  ): Screen => ({
    ...screen,
    asOverlay: () => ({ name: screen.name, close }),
  });
  const later = (make: (code: NonNullable<typeof deferred.code>) => Screen): Screen =>
    deferred.code
      ? make(deferred.code)
      : overGame("fetch", [new Fetching(app, scope, route, deferred)]);
  switch (route.to) {
    case "game":
      return overGame(board.mode.value, (board.mode.value === "edit" ? edit : play)(app, scope));
    case "solve":
      return overGame("solve", solve(app, scope));
    case "hint":
      return overGame("hint", hint(app, scope));
    case "walk":
      return later(({ Walking }) => closedByBack(overGame("walk", [new Walking(app, scope)])));
    case "survey":
      return later(({ Surveying }) =>
        closedByBack(overGame("survey", [new Surveying(app, scope)])),
      );
    case "draw":
      return later(({ Drawing }) => {
        const drawing = new Drawing(app, scope, route.kind);
        const undoing: Part = { controls: () => h(UndoAndRedo, { ...app, pen: drawing.pen }) };
        const parts = [drawing, undoing, ...diagnosis(app, scope), new Verdict(app)];
        const screen = { ...overGame("draw", parts), cursor: drawing.pen.cursor };
        return closedByBack({ ...screen, tab: () => "edit" }, () => drawing.leave());
      });
    case "pause": {
      const paused = new Paused(app, scope);
      return { ...overGame("pause", [paused]), view: paused.view, cursor: new Cursor(paused.view) };
    }
    case "daily":
      return { ...overGame("daily", [new MakingDaily(app, scope)]), tab: () => undefined };
    case "read":
      return { ...overGame("read", [new Reading(app, scope, route)]), tab: () => undefined };
    case "mend":
      return closedByBack({
        ...overGame("mend", [new Mending(app, scope, route)]),
        tab: () => undefined,
      });
    case "scan": {
      const [part, leave] = scan(app, scope, route);
      // With a cursor of its own, the cells under the picture do not take the focus.
      const cursor = new Cursor(board.view);
      return closedByBack({ ...overGame("scan", [part]), tab: () => undefined, cursor }, leave);
    }
    case "compare":
      return { ...overGame("compare", compare(app, scope)), tab: () => undefined };
    case "watch":
      return later(({ Watch }) => {
        const watch = new Watch(
          { ...app, isChosen: app.opening.current.peek() !== undefined },
          scope,
          route,
        );
        const { cursor, view } = watch;
        return {
          name: "watch",
          tab: () => "watch",
          view,
          cursor,
          parts: [watch, new RulesInForce(view)],
          asOverlay: () =>
            watch.page.value === undefined
              ? undefined
              : { name: "lesson", close: () => watch.closeLesson() },
        };
      });
    case "practice":
      return later(({ Practising }) => {
        const practising = new Practising(app, scope, route.technique, route.side);
        const { cursor, view } = practising;
        return closedByBack({
          name: "practice",
          tab: () => undefined,
          view,
          cursor,
          parts: [practising],
        });
      });
  }
}

export function questionBefore(app: App, { to }: Route): Question | undefined {
  const { board, navigation, scanner } = app;
  if (to !== "solve" && to !== "hint") return undefined;
  const usual = to === "solve" ? questionBeforeSolving(board) : undefined;
  const unanswered = navigation.screen.value.name === to ? 0 : scanner.doubts.guesses.value.length;
  if (usual || unanswered === 0) return usual;
  return beforeSpoiling(unanswered, msg(`shell-go-on-to-${to}`));
}

function edit(app: App, scope: Scope): Part[] {
  return [
    new Controls(app),
    new Caging(app),
    new OtherKeys(app),
    new SettersWords(app),
    new UnreadRule(app),
    ...diagnosis(app, scope),
    new FromPicture(app, scope),
    new Arrival(app),
    new WayToEmptyGrid(app),
    new Editing(app, scope),
    new RulesInForce(app.board.view),
    new Verdict(app),
    new WayBack(app),
    new Shading(app),
    new Writing(app),
  ];
}

function play(app: App, scope: Scope): Part[] {
  return [
    new Controls(app),
    new Palette(app),
    new OtherKeys(app),
    new SettersWords(app),
    new UnreadRule(app),
    ...diagnosis(app, scope),
    new Playing(app),
    new FromPicture(app, scope),
    new Verdict(app),
    new Bookmark(app),
    new PrizeCode(app),
    new NextPuzzle(app, scope),
    new Finish(app),
    new RulesInForce(app.board.view),
    new Arrival(app),
    new WayBack(app),
    new WaysIn(app),
    new Shading(app),
    new Writing(app),
  ];
}

function solve(app: App, scope: Scope): Part[] {
  const [counting, findings] = [new Counting(app, scope), new Findings(app, scope)];
  const solving = new Solving(app, scope, () => findings.status()?.detail);
  return [
    new Controls(app, { stopSolving: () => solving.stopper() }),
    new OtherKeys(app),
    counting,
    new FromPicture(app, scope, () => solving.stopper() !== undefined),
    solving,
    new SettersWords(app),
    findings,
    new Verdict(app),
    new PrizeCode(app),
    new NextPuzzle(app, scope),
    new RulesInForce(app.board.view),
    new Arrival(app),
    new WaysIn(app),
    new Shading(app),
    new Writing(app),
  ];
}

/** It has no Shading, which would muddle the hint's own. */
function hint(app: App, scope: Scope): Part[] {
  return [
    new Controls(app, { isHinting: true }),
    new OtherKeys(app),
    new Hinting(app, scope),
    new Findings(app, scope, { isBesideHint: true }),
    new Writing(app),
  ];
}

function scan(app: App, scope: Scope, route: Route & { to: "scan" }): [Part, leave?: Action] {
  const { tools } = app.scanner;
  const download = { load: () => app.scanner.load(), waiting: OPENING, failure: NOT_FETCHED };
  if (!tools) return [new Fetching(app, scope, route, download)];
  const part = new tools.ScanScreen(app, scope, tools.pictures, route.picture);
  return [part, () => part.scanning.leave()];
}

function compare(app: App, scope: Scope): Part[] {
  const [tools, scanned] = [app.scanner.tools, app.scanner.current.peek()];
  if (!tools || !scanned) throw new Error("The board's game has no picture.");
  const [findings, verdict] = [new Findings(app, scope), new Verdict(app)];
  const comparing = new tools.Comparing(app, scope, scanned);
  const { cagePen, pen, typing } = comparing;
  return [
    ...(scanned.scan ? [] : [new tools.Retyping(app)]),
    new OtherKeys({ ...app, typing }),
    new Counting(app, scope),
    ...(cagePen ? [new Caging({ ...app, cagePen })] : []),
    new UnreadRule(app),
    new tools.Reporting(app, scanned, comparing, () => findings.status() ?? verdict.status()),
    comparing,
    findings,
    new WayBack(app),
    new Writing({ ...app, cagePen, pen, typing }),
    new tools.Inspecting(app, scanned, comparing),
  ];
}

function diagnosis(app: App, scope: Scope): Part[] {
  return [new Counting(app, scope), new Findings(app, scope)];
}
