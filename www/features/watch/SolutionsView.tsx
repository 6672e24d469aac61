import type { JSX } from "preact";
import { Button, IconButton } from "../../ui/Button";
import { shortened } from "../../ui/format";
import { LONGEST_EDITABLE, TextArea } from "../../ui/TextArea";
import { t } from "../../wording";
import type { Solutions } from "./solutions";

export function SolutionsView({ solutions }: { solutions: Solutions }): JSX.Element {
  const answer = solutions.current.value?.[1];
  const text = answer?.options.map((names) => `${names.join(" ")}\n`).join("");
  return (
    <section class="solutions" aria-label={t("watch-solutions")}>
      <div class="button-row">
        <Button
          enabled={solutions.neighbour(-1) !== undefined}
          onClick={() => solutions.turn(-1)}
          label={t("watch-previous-solution")}
        >
          {t("watch-previous-solution.short")}
        </Button>
        <Button
          enabled={solutions.neighbour(1) !== undefined}
          onClick={() => solutions.turn(1)}
          label={t("watch-next-solution")}
        >
          {t("watch-next-solution.short")}
        </Button>
        <IconButton
          icon="close"
          label={t("watch-close-solutions")}
          onClick={() => solutions.hide()}
        />
      </div>
      {text && (
        <TextArea
          readOnly
          rows={12}
          aria-label={t("watch-solution-text")}
          value={shortened(text, LONGEST_EDITABLE)}
        />
      )}
    </section>
  );
}
