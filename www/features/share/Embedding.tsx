import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import { TextArea } from "../../ui/TextArea";
import { msg, t } from "../../wording";
import { inUse } from "../../wording/language";
import { News } from "./News";
import type { Needs } from "./sharing";
import { useCopying } from "./useCopying";

/** `www/shell/embed/embed.css` fills this height at any width from 320 to 700 px. */
const SIZE = { width: "100%", height: "620", style: "max-width: 700px; border: 0" };

export function Embedding({ needs }: { needs: Needs }): JSX.Element {
  const offersHints = useSignal(true);
  const snippet = snippetOf(needs, offersHints.value);
  const { copy, news } = useCopying(needs.files, snippet, msg("share-snippet-copied"));
  const caution = cautionFor(needs);
  return (
    <>
      <p>{t("share-embed-about")}</p>
      <Checkbox
        label={t("share-embed-hints")}
        checked={offersHints.value}
        onChange={(checked) => {
          offersHints.value = checked;
        }}
      />
      <TextArea
        class="preview"
        wrap="soft"
        readOnly
        aria-label={t("share-snippet")}
        rows={10}
        value={snippet}
      />
      {caution && <p class="caution">{caution}</p>}
      <Button class="primary" onClick={copy}>
        {t("share-copy-snippet")}
      </Button>
      <News of={news} />
    </>
  );
}

function snippetOf({ address, board }: Needs, offersHints: boolean): string {
  const { side } = board.view.value;
  // Unlike a link, it carries the language, which the other page's readers share with its author.
  const fragment = `${board.game.link(false)}${offersHints ? "&hints=1" : ""}&lang=${inUse.value?.tag}`;
  const { href: src } = new URL(`embed.html#${fragment}`, address.linkTo(""));
  const attributes = { src, title: t("share-frame-title", { side }), ...SIZE, loading: "lazy" };
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}=${quoted(value)}`);
  return `<iframe${written.join("")}></iframe>`;
}

function quoted(attribute: string): string {
  return `"${attribute.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
}

function cautionFor({ board, checking }: Needs): string | undefined {
  if (board.unappliedRules.value) return t("share-lacks-words");
  if (checking.verdict.value === "none") return t("share-embed-no-solution");
  return checking.verdict.value === "multiple" ? t("share-embed-several") : undefined;
}
