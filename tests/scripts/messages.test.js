import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { messageFaults } from "../../scripts/lib/messages/check.mjs";

const [EN, DE] = ["locales/en/page/a.ftl", "locales/de/page/a.ftl"];
const [EN_HINTS, DE_HINTS] = ["locales/en/library/b.ftl", "locales/de/library/b.ftl"];
const LOOK = "look = { $kind ->\n [row] Row { $cell }\n *[box] Box\n }\n";
const SOUND = {
  [EN]: "left = { $count } to go\n  .detail = Go on.\nlevel-easy = Easy\n",
  [DE]: "left = Noch { $count }\n  .detail = Weiter.\nlevel-easy = Leicht\n",
  [EN_HINTS]: LOOK,
  [DE_HINTS]: LOOK,
  // biome-ignore lint/suspicious/noTemplateCurlyInString: It is source text.
  "www/a.tsx": 'detailed("plain", "left", { count }); t(`level-${level}`);\n',
  "src/a.rs": 'message!("look", kind, cell = names.cell(at(1, two), ","));\n',
  "crates/b.rs": '// message!("only-an-example")\n',
};

/** The faults of a small sound project, after each of these files has been changed. */
function faultsAfter(changes) {
  const root = mkdtempSync(join(tmpdir(), "messages-"));
  try {
    for (const [path, text] of Object.entries(SOUND)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), changes[path]?.(text) ?? text);
    }
    return messageFaults(root).join("\n");
  } finally {
    rmSync(root, { recursive: true });
  }
}

const adding = (more) => (text) => `${text}${more}\n`;
const replacing = (old, fresh) => (text) => text.replace(old, fresh);

test("a sound project has no fault, and a language may have helpers and forms of its own", () => {
  expect(faultsAfter({})).toBe("");
  const own = 'Leicht { very }\n  .dat = Leichtem\nvery = { FORM("x", "dat") }';
  expect(faultsAfter({ [DE]: replacing("Leicht", own) })).toBe("");
});

test.each([
  [{ [DE]: replacing(/level-easy.*/, "") }, "de/page/a.ftl: level-easy is missing"],
  [{ [DE]: replacing(/ {2}\.detail.*/, "") }, "left.detail is missing"],
  [{ [DE]: replacing("$count", "$anzahl") }, "left takes (anzahl), but in English (count)"],
  [{ [DE]: replacing("{ $count }", "viel") }, "left takes (), but in English (count)"],
  [{ [DE_HINTS]: replacing("[row]", "[zeile]") }, "look lacks the variant [row]"],
  [{ [DE]: adding("spare = Übrig") }, "de/page/a.ftl: spare is not used"],
  [{ [EN]: adding("  .title = Spare"), [DE]: adding("  .title = X") }, "easy.title is not used"],
  [{ [EN]: adding("spare = Spare"), [DE]: adding("spare = X") }, "en/page/a.ftl: spare is not"],
  [{ [DE]: replacing("$count }", "$count") }, "de/page/a.ftl: Expected"],
  [{ [DE]: adding("left = Wieder") }, "left is defined twice"],
  [{ [DE]: replacing("Leicht", "{ -gone }") }, "refers to -gone"],
  [{ [DE]: replacing("Leicht", "{ level-easy }") }, "refers to itself"],
  [{ [DE_HINTS]: replacing("Box", "{ level-easy }") }, "refers to level-easy, which is not in"],
  [{ [DE]: replacing("$count", "LIST($count)") }, "cannot call LIST"],
  [{ [DE_HINTS]: replacing("$cell", "NUMBER($cell)") }, "cannot call NUMBER"],
  [{ [DE_HINTS]: replacing("$cell", 'FORM($cell, "gen")') }, "the form “gen”"],
  [{ "src/a.rs": adding('message!("gone");') }, "src/a.rs:2: there is no message gone"],
  [{ "src/a.rs": replacing("kind, ", "") }, "look takes (cell, kind), and is given (cell)"],
])("fault %#: $1", (changes, fault) => {
  expect(faultsAfter(changes)).toContain(fault);
});

test.each([
  "<p>undo</p>",
  '<p>{isOn ? "on" : other}</p>',
  '<a title="more" />',
  '<a aria-label={name ?? "close"} />',
  'const label = "Hint"',
  'show({ headline: "done" })',
  'throw new Failure("it is damaged")',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: It is source text.
  "const left = `${count} cells`",
])("words in the page's code are found: %s", (code) => {
  expect(faultsAfter({ "www/a.tsx": adding(code) })).toMatch(/www\/a.tsx:2: .* belongs in a/);
});

test("the browser's own terms are not taken for words", () => {
  const code = `
    <p class="small snug" title={t("left")}>{t("level-easy")} · </p>;
    if (key === "Enter" || key === "ArrowLeft") document.querySelector("main button");
    throw new Error("Only a programmer sees this.");`;
  expect(faultsAfter({ "www/a.tsx": adding(code) })).toBe("");
});
