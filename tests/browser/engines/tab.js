import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { pageCount } from "./pdf.js";

const DOUBLE_TAP = { millis: 600, pixels: 60 };

/** Runs in the page. The middle of an element, if a click there would reach it. */
function aimAt({ selector, name }) {
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent.trim();
  for (const element of document.querySelectorAll(selector)) {
    if (name && nameOf(element) !== name) continue;
    if (element.matches(":disabled, [aria-disabled=true]")) continue;
    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

export const expectSoon = expect.configure({ timeout: 20_000 }).poll;

/** A browser with one tab. Every engine gets the same real clicks and key presses. */
export class Tab {
  #driver;
  #lastClick;

  constructor(driver) {
    this.#driver = driver;
  }

  /** The page's uncaught errors so far. */
  get errors() {
    return this.#driver.errors;
  }

  goto(url) {
    return this.#driver.goto(url);
  }

  reload() {
    return this.#driver.reload();
  }

  /** Sets the size of the viewport. */
  async resize(width, height) {
    await this.#driver.resize({ width, height });
    await expectSoon(() => this.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
    await this.#settle();
  }

  /** Calls a function in the page. Its one argument and its result must be JSON. */
  evaluate(script, argument) {
    return this.#driver.evaluate(script, argument);
  }

  /** Clicks the button, tab or menu item with exactly this name, once it can be reached. */
  click(name) {
    return this.#click({ selector: "button, summary, [role=tab], [role=menuitem]", name });
  }

  clickOn(selector) {
    return this.#click({ selector });
  }

  /** Keeps the pointer down on the button with this name, until `meanwhile` has finished. */
  async hold(name, meanwhile) {
    await this.#driver.holdAt(await this.#aim({ selector: "button", name }));
    await meanwhile();
    await this.#driver.release();
  }

  async type(text) {
    for (const character of text) await this.press(character === "\n" ? "Enter" : character);
  }

  /** Presses a character's key, or a named one such as `Escape`. */
  press(key) {
    return this.#driver.press(key);
  }

  /** The bytes of a PNG of the viewport. */
  async screenshot() {
    await this.#settle();
    return Buffer.from(await this.#driver.screenshot());
  }

  /** The bytes of the page as printed on `A4` or `Letter`. */
  async pdf(format) {
    return Buffer.from(await this.#driver.pdf(format));
  }

  /** How many pages that takes. */
  async printedPages(format) {
    return this.#driver.estimatePages?.(format) ?? pageCount(await this.pdf(format));
  }

  close() {
    return this.#driver.close();
  }

  async #click(target) {
    const point = await this.#aim(target);
    await this.#driver.clickAt(point);
    this.#lastClick = { ...point, time: Date.now() };
  }

  async #aim(target) {
    let point;
    const isAtRest = async () => {
      const before = await this.evaluate(aimAt, target);
      await this.#settle();
      point = await this.evaluate(aimAt, target);
      return point !== null && point.x === before?.x && point.y === before.y;
    };
    await expectSoon(isAtRest, `${target.name ?? target.selector} can be clicked`).toBe(true);
    // The page would take a quick click near the last one for half of a double tap.
    const last = this.#lastClick;
    if (last && Math.hypot(point.x - last.x, point.y - last.y) < DOUBLE_TAP.pixels)
      await sleep(Math.max(0, last.time + DOUBLE_TAP.millis - Date.now()));
    return point;
  }

  /** Waits for the fonts, which move things when they arrive, and for a frame. */
  #settle() {
    return this.evaluate(async () => {
      // On the blank page that WebKit starts with, `ready` never comes.
      if (location.href !== "about:blank") await document.fonts.ready;
      await new Promise(requestAnimationFrame);
    });
  }
}
