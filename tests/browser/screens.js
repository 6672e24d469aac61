// Every screen and dialog of the page, each as the way to reach it.

import {
  BLANK,
  damaged,
  EMPTY,
  expect,
  GENTLE,
  KILLER,
  KILLER_LINK,
  SMALL,
  SMALL_SOLVED,
  SPARSE,
  TWOFOLD,
  withCell,
} from "./board.js";
import { drop, pictureOf, pictureOfNoGrid } from "./pictures.js";
import { openAt } from "./positions.js";

const MISTYPED = "AB....C....D....";

async function underWay(board) {
  await board.openChecked(GENTLE);
  await board.enter(GENTLE.lastIndexOf("."), "/ab");
}

async function techniques(board) {
  await board.openChecked(GENTLE);
  await board.aid("Practise a technique");
  await expect(board.page.getByRole("figure")).toContainText("So r");
}

function dialog(name) {
  return async (board) => {
    await underWay(board);
    await board.command(name);
  };
}

async function scan(board, draw, status) {
  await board.open(SMALL);
  await drop(board.page, await draw(board.page));
  await expect(board.status).toContainText(status);
}

/** A 4×4, for which axe is quick. */
async function withLists(board) {
  await board.openChecked(SMALL);
  await board.aid("Fill all candidates");
}

async function win(board) {
  await board.openChecked(SMALL);
  for (const cell of [0, 1, 8, 14, 15]) await board.enter(cell, SMALL_SOLVED[cell]);
}

/** The states of the player's tools. */
export const TOOLS = {
  "colours, a bookmark and a code": async (board) => {
    await withLists(board);
    await board.aid("Bookmark");
    await board.enter(15, "a");
    await board.aid("Add prize cells");
    await board.enter(2, ":];");
    await board.enter(0, "];/]a]]]b");
  },
  "a struck true symbol": async (board) => {
    await withLists(board);
    await board.enter(0, "/a");
    await board.aid("Check my entries");
  },
  "a held symbol": async (board) => {
    await withLists(board);
    await board.setting("Symbol first", true);
    await board.button("B").click();
  },
  "a pause": async (board) => {
    await withLists(board);
    await board.aid("Pause");
  },
  "the times": async (board) => {
    await win(board);
    await board.button("My times").click();
    await board.page.getByRole("table").waitFor();
  },
};

export const SCREENS = {
  ...TOOLS,
  "a zoomed board": async (board) => {
    await underWay(board);
    await board.aid("Zoom in");
  },
  "a first visit": (board) => board.openChecked(),
  "a game": underWay,
  "the aids": async (board) => {
    await underWay(board);
    await board.button("More").click();
  },
  "a question": async (board) => {
    await underWay(board);
    await board.button("Solve").click();
  },
  "a hint": async (board) => {
    await underWay(board);
    await board.tellHint();
  },
  "a walk": async (board) => {
    await board.openChecked(SPARSE);
    await board.aid("Walk through it");
    await expect(board.status).toContainText(/\d+ steps\./);
    await board.button("Next step").click();
  },
  "a chain": async (board) => {
    await openAt(board, "forcing-chain");
    await board.tellHint();
    await board.button("Next link").click();
  },
  "the steps on offer": async (board) => {
    await board.openChecked(SMALL);
    await board.aid("What else is there?");
    await expect(board.status).toContainText("steps, simplest first");
  },
  "the techniques": techniques,
  practice: async (board) => {
    await techniques(board);
    await board.button("Try a 9×9").click();
    await expect(board.status).toContainText("Practice:");
  },
  "a win": win,
  "a solution": async (board) => {
    await board.open();
    await board.solve(GENTLE);
  },
  repairs: async (board) => {
    await board.open(MISTYPED);
    await expect(board.status).toContainText("different repairs fit");
  },
  "several solutions": async (board) => {
    await board.open(TWOFOLD);
    await expect(board.status).toContainText("Several solutions");
  },
  "a key outside the alphabet": async (board) => {
    await board.open(`${EMPTY}&alphabet=A-P`);
    await board.enter(0, "e5");
  },
  "a text to mend": async (board) => {
    await board.open();
    await board.paste(damaged(SPARSE));
    await expect(board.status).toContainText("could not be read");
  },
  "a list of puzzles": async (board) => {
    await board.open();
    await board.paste(`${SPARSE}\n${GENTLE}`);
    await board.button("Solve all").waitFor();
  },
  "lines passed over": async (board) => {
    await board.open();
    await board.paste(
      `A title\n# ${"a long note ".repeat(9)}\n${SPARSE}\nSolution: ${"A".repeat(256)}`,
    );
    await board.button("Show").click();
  },
  "a picture with cells to check": (board) =>
    scan(board, (page) => pictureOf(page, withCell(GENTLE, BLANK, "H")), "to check"),
  "a picture with no grid": (board) => scan(board, pictureOfNoGrid, "No grid"),
  "a picture to type from": async (board) => {
    await scan(board, pictureOfNoGrid, "No grid");
    await board.button("Type it in").click();
  },
  Watch: async (board) => {
    await board.open();
    await board.button("Watch").click();
    await expect(board.status).toContainText("Step 0");
  },
  ...Object.fromEntries(
    ["lesson=4", "lesson=6", "watch=pentominoes-3x20"].map((link) => [
      `Watch at ${link}`,
      async (board) => {
        await board.page.goto(`index.html#${link}`);
        await expect(board.status).toContainText("Step 0");
      },
    ]),
  ),
  Rules: async (board) => {
    await board.open(EMPTY);
    await board.button("Change the rules").click();
    await board.page.getByLabel("Jigsaw regions").check();
  },
  "drawing cages": async (board) => {
    await board.openChecked(KILLER);
    await board.button("Edit").click();
    await board.button("Cages").click();
    await board.enter(15, "9");
  },
  "rules in words": async (board) => {
    await board.open();
    await board.paste(KILLER_LINK);
    await expect(board.cells).toHaveCount(16);
  },
  ...Object.fromEntries(
    ["Picture", "Embed"].map((tab) => [
      `Share’s ${tab}`,
      async (board) => {
        await dialog("Share")(board);
        await board.button(tab).click();
      },
    ]),
  ),
  "a mix in New": async (board) => {
    await dialog("New")(board);
    await board.page.getByLabel("Rules", { exact: true }).selectOption("A mix…");
  },
  ...Object.fromEntries(
    ["New", "Open", "My puzzles", "Share", "Print", "Settings", "Help"].map((name) => [
      name,
      dialog(name),
    ]),
  ),
};
