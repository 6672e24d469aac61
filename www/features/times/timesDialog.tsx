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
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { clockTime } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { question } from "../../ui/status";
import { msg, say, t } from "../../wording";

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

function DeletableTime({ needs, time }: { needs: Needs; time: Time }): JSX.Element {
  const { navigation, times } = needs;
  const about = { group: titleOf(time), date: new Date(time.date), time: clockTime(time.seconds) };
  const remove = (): void =>
    navigation.ask({
      ...question("times-delete-question", about),
      onYes: () => times.remove(time),
    });
  return (
    <Button label={t("times-delete", about)} title={t("times-delete", about)} onClick={remove}>
      {about.time}
      <Icon name="bin" />
    </Button>
  );
}

function Table({ needs }: { needs: Needs }): JSX.Element {
  const groups = grouped(needs.times.all.value);
  const section = useRef<HTMLElement>(null);
  // The button that had the focus goes with its time.
  useEffect(() => {
    if (document.activeElement === document.body) section.current?.focus();
  }, [needs.times.all.value]);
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
                <td class="best">
                  <DeletableTime needs={needs} time={bestOf(group)} />
                  <small>{say(new Date(bestOf(group).date))}</small>
                </td>
                <td>
                  {group.slice(0, RECENT).map((time) => (
                    <DeletableTime key={time.id} needs={needs} time={time} />
                  ))}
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
