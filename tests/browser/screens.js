// Every screen and dialog of the page, each as the way to reach it in any language.

import {
  ANY,
  BLANK,
  DRAWN,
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
  await board.aid(board.t("aid-practise"));
  await expect(board.page.locator("figcaption")).not.toBeEmpty();
}

function dialog(id) {
  return async (board) => {
    await underWay(board);
    await board.command(board.t(id));
  };
}

async function scan(board, draw, ...status) {
  await board.open(SMALL);
  await drop(board.page, await draw(board.page));
  await board.expectStatus(...status);
}

/** A 4×4, for which axe is quick. */
async function withLists(board) {
  await board.openChecked(SMALL);
  await board.aid(board.t("aid-fill-marks"));
}

async function win(board) {
  await board.openChecked(SMALL);
  for (const cell of [0, 1, 8, 14, 15]) await board.enter(cell, SMALL_SOLVED[cell]);
}

/** The states of the player's tools. */
export const TOOLS = {
  "colours, a bookmark and a code": async (board) => {
    await withLists(board);
    await board.aid(board.t("aid-bookmark"));
    await board.enter(15, "a");
    await board.aid(board.t("aid-add-prize"));
    await board.enter(2, ":];");
    await board.enter(0, "];/]a]]]b");
  },
  "a struck true symbol": async (board) => {
    await withLists(board);
    await board.enter(0, "/a");
    await board.aid(board.t("aid-check"));
  },
  "a held symbol": async (board) => {
    await withLists(board);
    await board.setting(board.t("settings-symbol-first"), true);
    await board.button("B").click();
  },
  "a pause": async (board) => {
    await withLists(board);
    await board.aid(board.t("aid-pause"));
  },
  "the times": async (board) => {
    await win(board);
    await board.control("times-title").click();
    await board.page.getByRole("table").waitFor();
  },
};

export const SCREENS = {
  ...TOOLS,
  "a zoomed board": async (board) => {
    await underWay(board);
    await board.aid(board.t("aid-zoom-in"));
  },
  "a first visit": (board) => board.openChecked(),
  "a game": underWay,
  "an empty grid": (board) => board.open(EMPTY),
  "the menu": async (board) => {
    await underWay(board);
    await board.control("shell-menu").click();
  },
  "a banner": async (board) => {
    await board.page.addInitScript(() => localStorage.setItem("hexadoku:game:bad", "{"));
    await underWay(board);
  },
  "an embedded hint": async (board) => {
    await board.page.goto(`embed.html#p=${GENTLE}&hints=1`);
    await board.tellHint();
  },
  "the aids": async (board) => {
    await underWay(board);
    await board.control("more").click();
  },
  "a question": async (board) => {
    await underWay(board);
    await board.control("solve").click();
  },
  "a hint": async (board) => {
    await underWay(board);
    await board.tellHint();
  },
  "a walk": async (board) => {
    await board.openChecked(SPARSE);
    await board.aid(board.t("aid-walk"));
    await board.expectStatus("walk-length", { count: ANY });
    await board.control("study-next").click();
  },
  "a chain": async (board) => {
    await openAt(board, "forcing-chain");
    await board.tellHint();
    await board.control("hinting-next-link").click();
  },
  "the steps on offer": async (board) => {
    await board.openChecked(SMALL);
    await board.aid(board.t("aid-survey"));
    await board.expectStatus("survey-count", { count: ANY });
  },
  "the techniques": techniques,
  practice: async (board) => {
    await techniques(board);
    await board.control("practice-try", { side: 9 }).click();
    await board.expectStatus("practice-placing", { technique: ANY });
  },
  "a win": win,
  "a solution": async (board) => {
    await board.open();
    await board.solve(GENTLE);
  },
  repairs: async (board) => {
    await board.open(MISTYPED);
    await board.expectStatus("repair-count", { count: ANY });
  },
  "several solutions": async (board) => {
    await board.open(TWOFOLD);
    await board.expectStatus("verdict-multiple");
  },
  "a key outside the alphabet": async (board) => {
    await board.open(`${EMPTY}&alphabet=A-P`);
    await board.enter(0, "e5");
  },
  "a text to mend": async (board) => {
    await board.open();
    await board.paste(damaged(SPARSE));
    await board.expectStatus("open-refused-paste");
  },
  "a list of puzzles": async (board) => {
    await board.open();
    await board.paste(`${SPARSE}\n${GENTLE}`);
    await board.control("list-solve-all").waitFor();
  },
  "lines passed over": async (board) => {
    await board.open();
    await board.paste(
      `A TITLE\n# ${"A LONG NOTE ".repeat(9)}\n${SPARSE}\nSOLUTION: ${"A".repeat(256)}`,
    );
    await board.control("skipped-show").click();
  },
  "a picture with cells to check": (board) =>
    scan(board, (page) => pictureOf(page, withCell(GENTLE, BLANK, "H")), "scan-to-check", {
      count: ANY,
    }),
  "a picture with no grid": (board) => scan(board, pictureOfNoGrid, "scan-no-grid"),
  "a picture to type from": async (board) => {
    await scan(board, pictureOfNoGrid, "scan-no-grid");
    await board.control("scan-type-in").click();
  },
  Watch: async (board) => {
    await board.open();
    await board.control("mode-watch").click();
    await board.expectStatus("watch-at-step", { step: 0 });
  },
  ...Object.fromEntries(
    ["lesson=4", "lesson=6", "lesson=11", "watch=pentominoes-3x20", "watch=word-square"].map(
      (link) => [
        `Watch at ${link}`,
        async (board) => {
          await board.page.goto(`index.html#${link}`);
          await board.expectStatus("watch-at-step", { step: 0 });
        },
      ],
    ),
  ),
  Rules: async (board) => {
    await board.open(EMPTY);
    await board.control("edit-change-rules").click();
    await board.page.getByLabel(board.t("mix-jigsaw")).check();
  },
  "drawing cages": async (board) => {
    await board.openChecked(KILLER);
    await board.control("mode-edit").click();
    await board.control("cages").click();
    await board.enter(15, "9");
  },
  "drawing figures": async (board) => {
    await board.open(EMPTY);
    await board.control("edit-change-rules").click();
    await board.control("draw-open").click();
    await board.page.getByLabel(board.t("draw-kind")).selectOption("little-killer");
    await board.cells.nth(1).dragTo(board.cells.nth(18));
    await board.page.keyboard.type("99\n");
  },
  "a hint on a figure": async (board) => {
    await board.open();
    await board.paste(DRAWN);
    await board.expectStatus("verdict-unique");
    await board.tellHint();
  },
  "rules in words": async (board) => {
    await board.open();
    await board.paste(KILLER_LINK);
    await expect(board.cells).toHaveCount(16);
  },
  ...Object.fromEntries(
    ["device", "text", "picture", "embed"].map((tab) => [
      `Share’s ${tab}`,
      async (board) => {
        await dialog("command-share")(board);
        await board.control(`share-page-${tab}`).click();
      },
    ]),
  ),
  "the calendar": async (board) => {
    await board.openChecked();
    await board.control("command-today").click();
    await board.expectStatus("daily-of", { date: ANY });
    await board.command(board.t("command-calendar"));
  },
  "a mix in New": async (board) => {
    await dialog("command-new")(board);
    await board.page.getByLabel(board.t("rules"), { exact: true }).selectOption("mix");
  },
  ...Object.fromEntries(
    ["new", "open", "library", "share", "print", "settings", "help"].map((name) => [
      `the dialog ${name}`,
      dialog(`command-${name}`),
    ]),
  ),
};
