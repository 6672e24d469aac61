// A board in another site's page. Its only screens are Play and, if its link says so, Hint.

import { signal } from "@preact/signals";
import type { Runners } from "../../engine/load";
import { Game, type ReadPuzzle } from "../../engine/wasm";
import { OtherKeys } from "../../features/alphabet/otherKeys";
import { Hinting } from "../../features/hint/hinting";
import { EMBEDDED_HELP, Embedded } from "../../features/play/embedded";
import { Playing } from "../../features/play/playing";
import { PrizeCode } from "../../features/play/prizeCode";
import { RulesInForce } from "../../features/rules/inForce";
import { Palette } from "../../features/writing/palette";
import { Shading } from "../../features/writing/shading";
import { Writing } from "../../features/writing/writing";
import { Board } from "../../game/board";
import { Library } from "../../game/library/library";
import { Preferences } from "../../game/preferences";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import type { Services } from "../../platform/services";
import { type Core, createCore } from "../core";

export function createEmbed(
  services: Services,
  runners: Runners,
  puzzle: ReadPuzzle,
  offersHints: boolean,
): Core {
  const library = new Library(services.storage, services.clock);
  const standIn = library.create(new Game(puzzle.grid, puzzle.alphabet), {});
  const foundations = {
    ...services,
    library,
    // A request for lasting storage would put a question to someone who only came to read a page.
    board: new Board(library, standIn, () => {}),
    device: { ...services.device, isCompact: signal(true) },
    hasEdit: false,
    preferences: new Preferences(services.storage),
  };
  // Nothing here needs a verdict, so the check that runs by itself never starts.
  const background = { start: () => () => {} };
  const core: Core = createCore(
    foundations,
    { ...runners, background },
    {
      screen: ({ to }, scope) => ({
        name: to === "hint" ? to : "play",
        tab: () => "play",
        view: core.board.view,
        cursor: core.cursor,
        parts: to === "hint" ? hint(core, scope) : play(core, offersHints),
      }),
      dialog: () => EMBEDDED_HELP,
      question: () => undefined,
    },
  );
  core.navigation.start();
  const kept = core.games.gameBegunAs(puzzle, { kind: "embedded", side: puzzle.side });
  core.navigation.go({ to: "game", kept, mode: "play" });
  return core;
}

function play(core: Core, offersHints: boolean): Part[] {
  return [
    new Palette(core),
    new OtherKeys(core),
    new Playing(core),
    new Embedded(core, offersHints),
    new PrizeCode(core),
    new RulesInForce(core.board.view),
    new Shading(core),
    new Writing(core),
  ];
}

function hint(core: Core, scope: Scope): Part[] {
  return [
    new OtherKeys(core),
    new Hinting(core, scope),
    new Embedded(core, true),
    new Writing(core),
  ];
}
