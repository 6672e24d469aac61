// A hasty user, and the things that they do.

import {
  BLANK,
  damaged,
  expect,
  GENTLE,
  KILLER_LINK,
  rowsOf,
  SMALL,
  SPARSE,
  withCell,
} from "./board.js";
import { expectListToOutlast, HISTORY_ACTIONS } from "./monkeyHistory.js";
import { drawPicture, drop, pictureOf } from "./pictures.js";

const SOUND = [GENTLE, SPARSE, SMALL];
export const VERDICTS = new Map([
  ...SOUND.map((puzzle) => [puzzle, "One solution"]),
  [withCell(GENTLE, BLANK, GENTLE.match(/\w/)[0]), "No solution"],
  [GENTLE.replace(/[AB]/g, "."), "Several solutions"],
]);
/** Two puzzles that only one action each opens. The link has an entry and a prize cell. */
const [TYPED, LINKED] = [withCell(SMALL, 14, "B"), withCell(SMALL, 8, "B")];
const LINK_WITH_PROGRESS = `https://example.org/#p=${LINKED}&progress=1-EAEPAQAHAwEHAQoBCwEMAQ0BDgEAAQEBBtAAeQ`;
const CHARACTERS = [..."abcdABCD59 ./*,=:;[]"];
const KEYS = [...CHARACTERS, "Backspace", "Delete", "ArrowDown", "ControlOrMeta+z", "Escape"];

export class Monkey {
  constructor(board, seed) {
    Object.assign(this, { board, page: board.page, state: seed * 7919 });
  }

  below(limit) {
    this.state = (this.state * 48271) % (2 ** 31 - 1);
    return this.state % limit;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  shuffled(items) {
    const rest = [...items];
    return items.map(() => rest.splice(this.below(rest.length), 1)[0]);
  }

  /** The same puzzle, with its sixteen symbols shuffled. */
  relabelled(puzzle) {
    const labels = this.shuffled([..."ABCDEFGHIJKLMNOP"]);
    return puzzle.replace(/\w/g, (label) => labels[label.charCodeAt(0) - 65]);
  }

  /** The page at one instant. `line` leaves out what only the solver has drawn. */
  look() {
    return this.page.evaluate(() => {
      const cells = [...document.querySelectorAll("[role=gridcell]")];
      const of = (...kinds) =>
        cells.map(({ dataset }) => (kinds.includes(dataset.kind) ? dataset.value : ".")).join("");
      return {
        screen: document.querySelector(".page").dataset.screen,
        clues: of("clue"),
        line: of("clue", "entry"),
        shown: of("clue", "entry", "solved"),
        marks: cells.map((cell) => cell.querySelector(".marks")?.textContent ?? "").join(),
        flags: cells.flatMap(({ dataset }, cell) => (dataset.flag === "doubt" ? [cell] : [])),
        cages: cells.map((cell) => cell.querySelector(".corner")?.textContent ?? "").join(),
        status: document.querySelector("[role=status]").textContent,
      };
    });
  }

  /** It waits only for code that is being fetched, and fails if a button is missing. */
  async press(...names) {
    for (const name of names) await this.board.button(name).dispatchEvent("click");
    await this.agree();
    await this.page.locator(".fetching, [data-screen=fetch]").waitFor({ state: "detached" });
  }

  /** Whether the button is there, and not greyed. */
  async can(name) {
    return (
      (await this.board.button(name).and(this.page.locator(":not([aria-disabled])")).count()) > 0
    );
  }

  /** They are in the panel, unless its details have left no room, which shows a frame later. */
  async showAids() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
    await this.board.button("More").evaluateAll((buttons) => buttons[0]?.click());
    await this.press();
  }

  /** Presses the first of these aids that applies, if any does. */
  async tryAid(...names) {
    await this.showAids();
    for (const name of names) if (await this.can(name)) return this.press(name);
    await this.page.keyboard.press("Escape");
  }

  async agree() {
    const yes = this.page.locator(".question .primary");
    while (await yes.isVisible()) await yes.dispatchEvent("click");
  }

  async hitKeys(keys = KEYS) {
    for (let left = 1 + this.below(6); left > 0; left--)
      await this.page.keyboard.press(this.pick(keys));
  }

  async clickCell() {
    await this.board.cells.nth(this.below(await this.board.cells.count())).click();
  }

  async paste(text) {
    await this.board.cells.first().focus();
    await this.board.paste(text);
    await this.agree();
  }

  /** Opens a game whose clues have one solution. */
  async openSound() {
    const puzzle = this.pick(SOUND);
    await this.paste(puzzle);
    await this.press("Play");
    await expect.poll(async () => (await this.look()).clues).toBe(puzzle);
  }

  /** In Play, presses Undo or Redo until it is spent, and then its key. The setting must stay. */
  async exhaust(name) {
    const { cages, clues } = await this.look();
    while (await this.can(name)) await this.press(name);
    await this.board.cells.first().focus();
    await this.page.keyboard.press(name === "Undo" ? "ControlOrMeta+z" : "ControlOrMeta+y");
    const [after, repaired] = [await this.look(), await this.repairedCells()];
    const setting = (line) => [...line].filter((_, cell) => !repaired.includes(cell)).join("");
    expect([after.cages, setting(after.clues)]).toEqual([cages, setting(clues)]);
  }

  /** A repair that was made in Play is no part of the setting. */
  repairedCells() {
    return this.page.evaluate(() => {
      const record = JSON.parse(localStorage.getItem(`hexadoku:${history.state.game}`));
      const repairs = record?.moves.filter(({ kind }) => kind === "repair") ?? [];
      return repairs.flatMap(({ cell, from }) => [cell, from]);
    });
  }

  /** Leaves the bare clues on the board. */
  async clear() {
    await this.exhaust("Undo");
    for (const aid of ["Start again", "Start from the clues"]) await this.tryAid(aid);
  }

  /** Loads the page anew with `load`. Every game, move and flag must still be there. */
  async comeBack(load) {
    const state = async () => {
      const { flags, marks, shown } = await this.look();
      const [undo, redo] = ["Undo", "Redo"].map((name) => this.can(name));
      const games = await histories(this.board);
      return { flags, games, marks, shown, canUndo: await undo, canRedo: await redo };
    };
    await this.press("Play");
    const before = await state();
    await load();
    await this.board.grid.waitFor();
    await expect.poll(state).toEqual(before);
  }

  /** The tab's own storage and history are lost, as when it is closed. */
  async reopenTab() {
    await this.page.evaluate(() => sessionStorage.clear());
    await this.page.goto("about:blank");
    await this.page.goto("./");
  }
}

/** What only a move may change in a saved game. */
export async function histories(board) {
  const games = Object.entries(await board.saved());
  return Object.fromEntries(
    games.map(([key, { puzzle, progress, moves, made }]) => [
      key,
      { puzzle, progress, moves, made },
    ]),
  );
}

const toPlay = (monkey) => monkey.press("Play");

async function toClues(monkey) {
  await monkey.press("Edit");
  if (await monkey.board.button("No sum").isVisible()) await monkey.press("Cages");
}

async function write(monkey) {
  const before = await monkey.look();
  const blanks = [...before.shown].flatMap((label, cell) => (label === "." ? [cell] : []));
  if (blanks.length === 0) return;
  const labels = await monkey.page.locator(".symbols button").allTextContents();
  const [cell, symbol] = [monkey.pick(blanks), monkey.pick(labels.slice(0, 4))];
  if (await monkey.page.locator(".keypad[data-pencil=true]").isVisible())
    await monkey.press("Marks");
  await monkey.board.enter(cell, symbol);
  const after = withCell(before.line, cell, symbol);
  expect((await monkey.look()).line).toBe(after);
  await monkey.press("Undo");
  expect(await monkey.look()).toMatchObject({ line: before.line, marks: before.marks });
  await monkey.press("Redo");
  expect((await monkey.look()).line).toBe(after);
}

/** Only an action that `moves` may change a saved game: the one on the board after `prepare`. */
export const ACTIONS = {
  "make an entry": { moves: true, prepare: toPlay, act: write },
  "type a clue": { moves: true, prepare: toClues, act: write },
  "draw a cage, and hit keys": {
    moves: true,
    async prepare(monkey) {
      await monkey.paste(KILLER_LINK);
      await toClues(monkey);
      await monkey.press("Cages");
    },
    async act(monkey) {
      const { board } = monkey;
      const before = await monkey.look();
      await monkey.clickCell();
      await board.cells.nth(monkey.below(16)).click({ modifiers: ["Shift"] });
      await monkey.hitKeys([..."013579a ", "Delete", "Shift+ArrowDown", "Escape"]);
      expect((await monkey.look()).line).toBe(before.line);
    },
  },
  "hit keys in a game": {
    moves: true,
    prepare: (monkey) => monkey.press(monkey.pick(["Play", "Edit"])),
    async act(monkey) {
      await monkey.clickCell();
      await monkey.hitKeys();
    },
  },
  "undo and redo too often": {
    moves: true,
    prepare: toPlay,
    async act(monkey) {
      for (const name of monkey.shuffled(["Undo", "Redo"])) await monkey.exhaust(name);
    },
  },
  "type a puzzle in, play, and undo too often": {
    moves: true,
    async prepare(monkey) {
      await monkey.press("Play");
      await monkey.press("New");
      await monkey.page.getByRole("button", { name: "An empty grid" }).click();
      await monkey.page.getByLabel("Cells").selectOption({ label: "4×4" });
    },
    async act(monkey) {
      await monkey.board.chooseAlphabet("A-D");
      for (const [cell, label] of [...TYPED].entries())
        if (label !== ".") await monkey.board.enter(cell, label);
      await monkey.press("Play");
      await write(monkey);
      await monkey.exhaust("Undo");
      await write(monkey);
      expect((await monkey.look()).clues).toBe(TYPED);
    },
  },
  "open a link with progress, undo too often, and open it again": {
    moves: true,
    prepare: (monkey) => monkey.paste(LINK_WITH_PROGRESS),
    async act(monkey) {
      await monkey.press("Play");
      await monkey.exhaust("Undo");
      const key = await monkey.page.evaluate(() => `hexadoku:${history.state.game}`);
      // An edit that another action made would have stopped Undo earlier.
      if (!(await monkey.board.saved())[key].edits)
        expect((await monkey.look()).line).toBe(withCell(LINKED, 15, "A"));
      await write(monkey);
      const [{ line }, games] = [await monkey.look(), await histories(monkey.board)];
      await monkey.paste(LINK_WITH_PROGRESS);
      expect([(await monkey.look()).line, await histories(monkey.board)]).toEqual([line, games]);
    },
  },
  "tap an aid twice": {
    moves: true,
    prepare: toPlay,
    async act(monkey) {
      await monkey.showAids();
      const name = monkey.pick([
        "Check my entries",
        "Reveal this cell",
        "Fill all candidates",
        "Start again",
      ]);
      if (await monkey.can(name)) await monkey.board.tapTwice(monkey.board.button(name));
      await monkey.agree();
      await monkey.page.keyboard.press("Escape");
    },
  },
  "try something after a bookmark, and go back": {
    moves: true,
    prepare: (monkey) => monkey.openSound(),
    async act(monkey) {
      await monkey.clear();
      await monkey.board.aid("Bookmark");
      const { line, marks } = await monkey.look();
      await monkey.clickCell();
      await monkey.hitKeys(CHARACTERS);
      await monkey.tryAid("Back to the bookmark", "Go back");
      expect(await monkey.look()).toMatchObject({ line, marks });
    },
  },
  "tap cells with a symbol and a colour in hand": {
    moves: true,
    prepare: toPlay,
    async act(monkey) {
      const { board, page } = monkey;
      const { clues } = await monkey.look();
      await board.setting("Symbol first", true);
      await page.keyboard.press("]");
      await page.locator(".symbols button").nth(monkey.below(4)).click();
      await monkey.hitKeys(["/", "]", "["]);
      await monkey.board.tapTwice(board.cells.nth(monkey.below(16)));
      await monkey.clickCell();
      await board.setting("Symbol first", false);
      expect((await monkey.look()).clues).toBe(clues);
    },
  },
  "zoom, and move about": {
    prepare: toPlay,
    async act(monkey) {
      await monkey.clickCell();
      await monkey.page.keyboard.press("+");
      await monkey.hitKeys(["End", "Home", "PageDown", "ArrowUp", "ArrowRight"]);
      await expect(monkey.page.locator("[role=gridcell][aria-selected=true]")).toBeInViewport();
      while (await monkey.page.locator("[data-zoomed]").count())
        await monkey.page.keyboard.press("+");
    },
  },
  "pause, and hit keys": {
    prepare: toPlay,
    async act(monkey) {
      await monkey.page.getByRole("timer").click();
      await monkey.hitKeys(KEYS.filter((key) => key !== " " && key !== "Escape"));
      expect((await monkey.look()).shown).toMatch(/^\.+$/);
      await monkey.press("Resume");
    },
  },
  "apply a hint with two taps": {
    moves: true,
    prepare: (monkey) => monkey.openSound(),
    async act(monkey) {
      await monkey.clear();
      const { line, marks } = await monkey.look();
      await monkey.board.tellHint();
      await monkey.board.tapTwice(monkey.board.button("Apply"));
      await monkey.press("Undo");
      expect(await monkey.look()).toMatchObject({ line, marks });
    },
  },
  "ask for a hint": {
    prepare: toPlay,
    act: (monkey) => monkey.press("Hint"),
  },
  walk: {
    moves: true,
    prepare: (monkey) => monkey.openSound(),
    async act(monkey) {
      const { board } = monkey;
      await monkey.clear();
      await board.aid("Walk through it");
      await monkey.page.getByText(/\d+ steps?\./).waitFor();
      await monkey.press("Next step");
      const before = await board.saved();
      await monkey.press(monkey.pick(["Next step", "Skip the singles"]));
      await monkey.clickCell();
      await monkey.hitKeys(KEYS.slice(0, -1));
      const madeOf = (games) => Object.keys(before).map((key) => games[key].made);
      expect(madeOf(await board.saved())).toEqual(madeOf(before));
    },
  },
  solve: {
    moves: true,
    prepare: toPlay,
    async act(monkey) {
      await monkey.press("Solve");
      await expect(monkey.board.status).not.toContainText("Solving");
    },
  },
  "hit keys in Watch": {
    async act(monkey) {
      await monkey.press("Watch");
      await monkey.page.getByLabel("Puzzle to watch").selectOption({ index: monkey.below(5) });
      await monkey.press(monkey.pick(["Step", "Next guess"]), monkey.pick(["Restart", "Compare"]));
      await monkey.clickCell();
      await monkey.hitKeys();
    },
  },
  "hit keys in the lesson, and leave": {
    async act(monkey) {
      await monkey.press("Watch");
      await monkey.press("Take the lesson");
      for (let turn = 0; turn < 3; turn++)
        await monkey.hitKeys([
          ">",
          ">",
          "<",
          ".",
          ",",
          " ",
          "Escape",
          "Delete",
          "ControlOrMeta+Enter",
        ]);
      await monkey.press("Play");
    },
  },
  "ask for today's puzzle, and perhaps stop": {
    prepare: (monkey) => monkey.openSound(),
    async act(monkey) {
      const today = monkey.page.getByRole("banner").getByRole("button", { name: /Today|Calendar/ });
      await monkey.board.tapTwice(today);
      await monkey.hitKeys(["ArrowDown", "Escape", "Home"]);
      await expect(monkey.page.locator("[data-screen=daily]")).toHaveCount(0);
      await monkey.page.keyboard.press("Escape");
    },
  },
  "paste a puzzle": {
    act: (monkey) => monkey.paste(rowsOf(monkey.pick([...VERDICTS.keys()])).join("\n")),
  },
  "paste a long file, and perhaps stop": {
    async act(monkey) {
      await monkey.press("Play");
      await monkey.paste(`${SPARSE}\n`.repeat(2000));
      await monkey.hitKeys(["ArrowDown", "Escape", "Home"]);
      await expect(monkey.board.status).not.toContainText("Reading");
    },
  },
  "drop a picture, and stop": {
    prepare: toPlay,
    async act(monkey) {
      await drop(monkey.page, await pictureOf(monkey.page, GENTLE));
      await monkey.page.locator("[data-screen=scan], [data-screen=compare]").waitFor();
      await monkey.page.keyboard.press("Escape");
    },
  },
  "hit keys over a picture": {
    moves: true,
    async prepare(monkey) {
      await monkey.press("Play");
      await drop(monkey.page, await pictureOf(monkey.page, monkey.pick([GENTLE, SPARSE])));
      await monkey.board.button("Adjust").waitFor();
    },
    async act(monkey) {
      await monkey.press("Adjust");
      await monkey.hitKeys(["2", "ArrowLeft", "a", "Delete"]);
      await monkey.press("Cancel");
      await monkey.clickCell();
      await monkey.hitKeys();
    },
  },
  "read both grids of a picture": {
    prepare: toPlay,
    async act(monkey) {
      const { board, page } = monkey;
      // Clues that no game has yet, so that the first reading is a new game.
      const [first, second] = [GENTLE, SPARSE].map((puzzle) => monkey.relabelled(puzzle));
      const grids = [
        { puzzle: first, at: [50, 50, 800] },
        { puzzle: second, at: [950, 100, 700] },
      ];
      await drop(page, await drawPicture(page, grids, { width: 1700 }));
      await board.button("Pick another").waitFor();
      const games = await histories(board);
      await monkey.press("Pick another", "Grid 2", "Read it");
      await board.button("Adjust").waitFor();
      expect(await histories(board)).toMatchObject(games);
    },
  },
  "leave a picture's flagged cell, close the tab and return": {
    async prepare(monkey) {
      const puzzle = monkey.relabelled(GENTLE);
      await monkey.press("Play");
      await drop(monkey.page, await pictureOf(monkey.page, puzzle, puzzle.search(/\w/)));
      await monkey.board.button("Adjust").waitFor();
    },
    async act(monkey) {
      expect((await monkey.look()).flags).not.toEqual([]);
      await monkey.comeBack(() => monkey.reopenTab());
    },
  },
  "half mend a text": {
    async act(monkey) {
      await monkey.paste(damaged(monkey.pick([GENTLE, SPARSE])));
      await monkey.hitKeys(KEYS.filter((key) => key !== "Escape"));
      await monkey.page.getByRole("textbox").focus();
      await monkey.hitKeys(CHARACTERS);
      await monkey.page.keyboard.press("Escape");
    },
  },
  "type in Open and leave": {
    async act(monkey) {
      const field = monkey.page.getByRole("dialog").getByRole("textbox");
      await monkey.press("Open");
      const before = await field.inputValue();
      await field.press("ControlOrMeta+End");
      await monkey.page.keyboard.type("a .b");
      await monkey.page.keyboard.press("Escape");
      await monkey.press("Open");
      await expect(field).toHaveValue(`${before}a .b`);
      await monkey.press("Close");
    },
  },
  "hit keys in a dialog": {
    async act(monkey) {
      await monkey.press(monkey.pick(["New", "Share", "Print", "Settings", "Help"]));
      await monkey.hitKeys(KEYS.filter((key) => key !== " " && key !== "Escape"));
      await monkey.page.keyboard.press("Escape");
    },
  },
  "choose other rules and leave": {
    async act(monkey) {
      await monkey.press("Edit");
      await monkey.board.button("Change the rules").last().dispatchEvent("click");
      await monkey.page.getByRole("dialog").getByLabel("Anti-king").click();
      await monkey.page.keyboard.press("Escape");
    },
  },
  "start an empty grid with two taps": {
    async act(monkey) {
      await monkey.press("Play");
      await monkey.press("New");
      await monkey.board.tapTwice(monkey.page.getByRole("button", { name: "An empty grid" }));
      await monkey.agree();
    },
  },
  "rename, delete and bring back a game, and resume it": {
    prepare: (monkey) => monkey.openSound(),
    async act(monkey) {
      await monkey.press("My puzzles");
      const rows = monkey.page.getByRole("dialog").getByRole("listitem");
      const row = rows.nth(monkey.below(await rows.count()));
      await row.getByLabel("Name").selectText();
      await monkey.page.keyboard.type("A b c");
      await monkey.board.tapTwice(row.getByRole("button", { name: "Delete A b c" }));
      await monkey.press("Bring it back");
      await row.getByRole("button", { name: "Resume A b c" }).dispatchEvent("click");
    },
  },
  reload: {
    act: (monkey) => expectListToOutlast(monkey, () => monkey.comeBack(() => monkey.page.reload())),
  },
  ...HISTORY_ACTIONS,
  wait: { act: (monkey) => monkey.page.waitForTimeout(monkey.below(500)) },
};
