import type { JSX } from "preact";
import type { Board } from "../../game/board";
import type { Library } from "../../game/library/library";
import { t } from "../../wording";

interface MastheadProps {
  board: Board;
  library: Library;
  /** The language that the board's link asks for, which the full page should keep. */
  language: string | undefined;
}

export function Masthead({ board, library, language }: MastheadProps): JSX.Element {
  const { cameWithProgress, movesMade } = board.view.value;
  const hasMoved = movesMade > 0;
  const link = hasMoved ? board.kept.value.handoverLink() : board.game.link(cameWithProgress);
  return (
    <header class="masthead">
      <h1>{t("site-name")}</h1>
      <span class="caution" aria-live="polite">
        {hasMoved && library.trouble.value && t("embed-not-saved")}
      </span>
      <a
        href={`index.html#${link}${language ? `&lang=${language}` : ""}`}
        target="_blank"
        rel="noopener"
      >
        {t("embed-full-page")}
      </a>
    </header>
  );
}
