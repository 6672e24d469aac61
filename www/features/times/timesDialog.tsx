import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import {
  bestOf,
  keyOf,
  LEVEL_ORDER,
  type Time,
  type Times,
  titleOf,
} from "../../game/library/times";
import type { Navigation } from "../../game/navigation";
import { IconButton } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { clockTime } from "../../ui/format";
import { question } from "../../ui/status";
import { facts, msg, say, t } from "../../wording";

const RECENT = 5;
const COLUMNS = ["puzzle", "solved", "best", "latest"] as const;

interface Needs {
  navigation: Navigation;
  times: Times;
}

export function timesDialog(needs: Needs): DialogContent {
  return { title: msg("times-title"), body: <Table needs={needs} /> };
}

/** By key, largest size and easiest level first. In each, the latest time comes first. */
function grouped(times: Time[]): [string, Time[]][] {
  const rank = ({ level }: Time): number => LEVEL_ORDER.indexOf(level);
  const groups = new Map<string, Time[]>();
  const inOrder = times.toSorted(
    (one, other) =>
      other.side - one.side ||
      String(one.rules).localeCompare(String(other.rules)) ||
      rank(one) - rank(other) ||
      other.date - one.date,
  );
  for (const time of inOrder) {
    const group = groups.get(keyOf(time)) ?? [];
    group.push(time);
    groups.set(keyOf(time), group);
  }
  return [...groups];
}

function Best({ needs, time }: { needs: Needs; time: Time }): JSX.Element {
  const { navigation, times } = needs;
  const [group, date] = [titleOf(time), new Date(time.date)];
  const remove = (): void =>
    navigation.ask({
      ...question("times-delete-question", { group, date, time: clockTime(time.seconds) }),
      onYes: () => times.remove(time),
    });
  return (
    <div class="best">
      <b>{clockTime(time.seconds)}</b>
      <IconButton icon="bin" label={t("times-delete", { group })} onClick={remove} />
      <small>{say(date)}</small>
    </div>
  );
}

function Table({ needs }: { needs: Needs }): JSX.Element {
  const groups = grouped(needs.times.all.value);
  const section = useRef<HTMLElement>(null);
  // The button that had the focus goes with its row's last time.
  useEffect(() => {
    if (document.activeElement === document.body) section.current?.focus();
  }, [groups.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section ref={section} class="times" aria-label={t("times-table")} tabIndex={0}>
      {groups.length === 0 ? (
        <p>{t("times-none")}</p>
      ) : (
        <table>
          <thead>
            <tr>
              {COLUMNS.map((heading) => (
                <th key={heading} scope="col">
                  {t(`times-column-${heading}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {groups.map(([key, group]) => (
              <tr key={key}>
                <th scope="row">{say(titleOf(bestOf(group)))}</th>
                <td>{say(group.length)}</td>
                <td>
                  <Best needs={needs} time={bestOf(group)} />
                </td>
                <td>
                  {say(facts(...group.slice(0, RECENT).map(({ seconds }) => clockTime(seconds))))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="aside">{t("times-what-counts")}</p>
    </section>
  );
}
