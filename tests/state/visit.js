// The whole page without a browser: its real state and engine, over fake services.

import { readFileSync } from "node:fs";
import { initSync } from "../../www/engine/wasm";
import { createApp } from "../../www/shell/app";
import { deferred } from "../../www/shell/deferred";
import { keyAction } from "../../www/shell/keys";
import { Button } from "../../www/ui/Button";
import { say } from "../../www/wording";
import {
  FakeAddress,
  FakeClock,
  FakePictures,
  FakeRunner,
  FakeStore,
  fakeDevice,
} from "./fakes.js";
import { speak } from "./language.js";

export * from "../puzzles.js";

initSync({ module: readFileSync("www/generated/hexadoku_bg.wasm") });
speak("en");
await deferred.load();

/** Opens the page, with this puzzle in its link if one is given, and lets its check finish. */
export function visit(puzzle, services = {}) {
  return new Visit({ address: new FakeAddress(puzzle ? `p=${puzzle}` : ""), ...services }).settle();
}

class Visit {
  runner = new FakeRunner();
  pictures = new FakePictures();

  constructor(given) {
    const { runner } = this;
    this.services = {
      storage: new FakeStore(),
      tabStorage: new FakeStore(),
      ...given,
      clock: new FakeClock(given.clock?.start),
      device: fakeDevice(),
      files: {},
      random: () => 1.235e-7,
    };
    this.app = createApp(this.services, {
      foreground: runner,
      background: runner,
      pool: [runner],
      reader: runner,
      loadPictures: async () => this.pictures,
    });
    this.stage = this.app.navigation;
  }

  /** Lets every job finish, the check that waits for more clues too. */
  settle() {
    this.services.clock.advance(400);
    while (this.runner.jobs.size > 0) this.runner.work(Infinity);
    return this;
  }

  reload() {
    return new Visit(this.services).settle();
  }

  /** Another tab, or another day. */
  anotherVisit(puzzle) {
    const { clock, storage } = this.services;
    return visit(puzzle, { clock, storage });
  }

  go(to, more) {
    this.stage.go({ to, ...more });
    return this.settle();
  }

  /** What Open's “Type one in” does. */
  typeOneIn() {
    this.app.games.openEmpty(this.app.board.view.value.side);
    return this.settle();
  }

  paste(text) {
    this.app.opening.openText({ text, origin: "paste" });
    return this.settle();
  }

  press(key, modifiers) {
    this.app.notices.clear();
    keyAction(this.stage, { key, isCommand: false, isShifted: false, ...modifiers })?.();
    return this;
  }

  type(keys) {
    for (const key of keys) this.press(key);
    return this;
  }

  enter(cell, keys) {
    this.stage.screen.value.cursor.select(cell);
    return this.type(keys);
  }

  /** A tap on one cell, or a drag over several. */
  stroke(...cells) {
    this.stage.screen.value.cursor.selectAll(cells);
    this.stage.endStroke();
    return this;
  }

  undo() {
    return this.press("z", { isCommand: true });
  }

  /** The buttons that the screen's parts draw themselves, by their text. */
  get buttons() {
    const drawn = this.parts.flatMap((part) => [
      part.controls?.(),
      part.keypad?.(),
      part.details?.(),
    ]);
    return new Map(buttonsIn(drawn).map(({ props }) => [textOf(props.children), props]));
  }

  click(text) {
    const button = this.buttons.get(text);
    if (!button) throw new Error(`no “${text}” among ${[...this.buttons.keys()].join(", ")}`);
    button.onClick();
    return this.settle();
  }

  get parts() {
    return this.stage.screen.value.parts;
  }

  part(kind) {
    return this.parts.find((part) => part instanceof kind);
  }

  get screen() {
    return this.stage.screen.value.name;
  }

  get status() {
    const { headline, detail } = this.stage.status.value;
    return [say(headline), detail && say(detail)].filter(Boolean).join(" | ");
  }

  get labels() {
    return this.stage.looks.value.map(({ label }) => label || ".");
  }

  get line() {
    return this.labels.join("");
  }

  /** The stored records, oldest first. */
  get saved() {
    const records = [...this.services.storage.items].filter(([key]) => key.startsWith("game:"));
    return records.map(([, text]) => JSON.parse(text));
  }
}

function buttonsIn(node) {
  if (Array.isArray(node)) return node.flatMap(buttonsIn);
  if (!node?.props) return [];
  return node.type === Button ? [node] : buttonsIn([node.props.children, node.props.choices]);
}

function textOf(node) {
  if (Array.isArray(node)) return node.map(textOf).join("");
  if (node?.props?.of) return say(node.props.of);
  return node?.props ? textOf(node.props.children) : String(node ?? "");
}
