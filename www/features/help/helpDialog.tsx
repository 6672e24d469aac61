import { Fragment, type JSX } from "preact";
import type { Navigation } from "../../game/navigation";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { Words } from "../../ui/Words";
import { msg, t } from "../../wording";

const TOPICS = [
  "rule",
  "own-puzzle",
  "picture",
  "stuck",
  "cell-names",
  "marks",
  "corner-marks",
  "tools",
  "killers",
  "prize",
  "games",
  "solver",
] as const;

const EXAMPLE_CELL = { row: 6, column: 16 };

const KEYS = [
  "move",
  "toggle",
  "write",
  "mark",
  "erase",
  "skip",
  "enter",
  "marks",
  "corner",
  "cages",
  "places",
  "pairs",
  "lone-mark",
  "colours",
  "bookmark",
  "zoom",
  "pause",
  "undo",
  "hint",
  "chain",
  "solve",
  "escape",
  "watch",
  "lesson",
  "help",
] as const;

export function helpDialog({ navigation }: { navigation: Navigation }): DialogContent {
  const startLesson = (): void => navigation.go({ to: "watch", input: { link: "lesson=1" } });
  return { title: msg("command-help"), body: <Help startLesson={startLesson} /> };
}

function Help({ startLesson }: { startLesson: () => void }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="help" aria-label={t("help-region")} tabIndex={0}>
      <div>
        {TOPICS.map((topic) => (
          <Fragment key={topic}>
            <h3>{t(`help-topic-${topic}`)}</h3>
            <p>{t(`help-topic-${topic}.text`, { cell: EXAMPLE_CELL })}</p>
          </Fragment>
        ))}
        <Button class="small" onClick={startLesson}>
          {t("help-lesson")}
        </Button>
      </div>
      <div>
        <h3>{t("help-keys")}</h3>
        <p>
          <Words of={msg("help-keys-on-mac")} />
        </p>
        <table aria-label={t("help-keys")}>
          <tbody>
            {KEYS.map((key) => (
              <tr key={key}>
                <th scope="row">
                  <Words of={msg(`help-key-${key}.keys`)} />
                </th>
                <td>{t(`help-key-${key}`)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
