import { expect, test } from "vitest";
import { FakeAddress } from "../../../tests/state/fakes.js";
import { SMALL, SMALL_SOLVED, visit, withCell } from "../../../tests/state/visit.js";
import { exportGames, importGames } from "../../features/library/backup";
import { say } from "../../wording";

const linkOf = (page) => page.app.board.kept.value.handoverLink();
const linesOf = (page) => page.app.library.games.value.map(({ game }) => game.value.view().shown);
const detailsOf = (page) => page.app.board.kept.value.about.value;
const [ONE, TWO] = [withCell(SMALL, 0, "A"), `AB${SMALL.slice(2)}`];

/** Opens the link in a new tab of that page's browser, or else of a new one. */
function follow(link, page) {
  const storage = page && { storage: page.services.storage };
  return visit(undefined, { address: new FakeAddress(link), ...storage });
}

function twoDevices() {
  const phone = visit(SMALL).enter(0, "a");
  phone.app.library.describe(phone.app.board.kept.value, { name: "Mine <b>", seconds: 65 });
  return [phone, follow(linkOf(phone))];
}

function exported(page) {
  let file;
  exportGames(page.app, { download: (_name, text) => (file = text) });
  return file;
}

test("a game arrives with its name, time and position, which Undo and a reload leave", () => {
  const [, laptop] = twoDevices();
  expect(laptop.status).toBe("Your game is here | Play on where you left off: Mine <b>");
  const again = laptop.undo().undo().reload();
  expect([again.line, linesOf(again)]).toEqual([ONE, [ONE]]);
  expect(detailsOf(again)).toMatchObject({ name: "Mine <b>", seconds: 65 });
});

test("its finish counts once on each device, though it is then exported too", () => {
  const [phone, laptop] = twoDevices();
  for (const cell of [1, 8, 14, 15]) laptop.enter(cell, SMALL_SOLVED[cell]);
  const back = follow(linkOf(laptop), phone);
  importGames(back.app, exported(laptop));
  expect(linesOf(back)).toEqual([SMALL_SOLVED]);
  for (const page of [laptop, back])
    expect(page.app.times.all.value).toMatchObject([{ seconds: 65 }]);
});

test("a game whose solution was shown does not count on another device", () => {
  const phone = visit(SMALL).click("Solve").undo().enter(0, "a");
  const laptop = follow(linkOf(phone));
  for (const cell of [1, 8, 14, 15]) laptop.enter(cell, SMALL_SOLVED[cell]);
  expect([laptop.line, laptop.app.times.all.value]).toEqual([SMALL_SOLVED, []]);
});

test("sent back, it updates the same game, and an earlier link changes nothing", () => {
  const [phone, laptop] = twoDevices();
  const earlier = linkOf(laptop);
  phone.paste(`https://example.org/#${linkOf(laptop.enter(1, "b"))}`);
  expect([phone.line, linesOf(phone)]).toEqual([TWO, [TWO]]);
  expect(phone.status).toContain("up to date");
  const stale = follow(earlier, phone);
  expect([stale.line, linesOf(stale)]).toEqual([TWO, [TWO]]);
  expect(stale.status).toContain("further on here");
  expect(follow(linkOf(laptop), phone).status).toContain("same point");
});

test("if both have moved, both are kept, and each goes on being updated", () => {
  const [phone, laptop] = twoDevices();
  phone.enter(8, "b");
  const both = follow(linkOf(laptop.enter(1, "b")), phone);
  expect([both.line, both.status]).toEqual([TWO, expect.stringContaining("both places")]);
  const later = follow(linkOf(laptop.enter(15, "a")), both);
  expect(linesOf(later).sort()).toEqual([withCell(ONE, 8, "B"), withCell(TWO, 15, "A")]);
  expect(linesOf(follow(linkOf(later.enter(8, "b")), laptop))).toEqual([later.line]);
});

test("a game that left by link comes back in a file, and the other way round", () => {
  const [phone, laptop] = twoDevices();
  importGames(phone.app, exported(laptop.enter(1, "b")));
  expect([phone.line, linesOf(phone)]).toEqual([TWO, [TWO]]);
  const tablet = visit();
  importGames(tablet.app, exported(phone));
  const back = follow(linkOf(tablet.paste(SMALL).enter(8, "b")), phone);
  expect(linesOf(back)).toEqual([withCell(TWO, 8, "B")]);

  const file = exported(laptop.enter(15, "a"));
  expect(say(importGames(back.app, file).detail)).toContain("both copies");
  importGames(back.app, file);
  expect(linesOf(back)).toHaveLength(2);
});

test("an ordinary link with progress opens beside the game that it came from", () => {
  const [phone, laptop] = twoDevices();
  const other = follow(laptop.enter(1, "b").app.board.game.link(true), phone);
  expect(linesOf(other).sort()).toEqual([ONE, TWO]);
});

test("a link whose details are damaged is refused, and changes nothing", () => {
  const [phone, laptop] = twoDevices();
  const page = follow(linkOf(laptop.enter(1, "b")).replace(/game=1-./, "game=1-"), phone);
  expect([linesOf(page), page.status]).toEqual([[ONE], expect.stringContaining("altered")]);
});
