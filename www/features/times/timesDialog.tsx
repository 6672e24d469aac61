import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { bestOf, type Time, type Times, titleOf } from "../../game/library/times";
import { LEVELS } from "../../game/names";
import type { Navigation } from "../../game/navigation";
import { IconButton } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { clockTime, dateOf, facts, number } from "../../ui/format";
import { beforeDeleting } from "./text";

const RECENT = 5;

interface Needs {
  navigation: Navigation;
  times: Times;
}

export function timesDialog(needs: Needs): DialogContent {
  return { title: "My times", body: <Table needs={needs} /> };
}

/** By title, largest size and easiest level first. In each, the latest time comes first. */
function grouped(times: Time[]): [string, Time[]][] {
  const rank = ({ level }: Time): number => Object.keys(LEVELS).indexOf(level);
  const groups = new Map<string, Time[]>();
  const inOrder = times.toSorted(
    (one, other) =>
      other.side - one.side ||
      one.kind.localeCompare(other.kind) ||
      rank(one) - rank(other) ||
      other.date - one.date,
  );
  for (const time of inOrder) {
    const group = groups.get(titleOf(time)) ?? [];
    group.push(time);
    groups.set(titleOf(time), group);
  }
  return [...groups];
}

function Best({ needs, time }: { needs: Needs; time: Time }): JSX.Element {
  const { navigation, times } = needs;
  return (
    <div class="best">
      <b>{clockTime(time.seconds)}</b>
      <IconButton
        icon="bin"
        label={`Delete the best time for ${titleOf(time)}`}
        onClick={() => navigation.ask({ ...beforeDeleting(time), onYes: () => times.remove(time) })}
      />
      <small>{dateOf(time.date)}</small>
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
    <section ref={section} class="times" aria-label="Times" tabIndex={0}>
      {groups.length === 0 ? (
        <p>Finish a puzzle, and its time appears here.</p>
      ) : (
        <table>
          <thead>
            <tr>
              {["Puzzle", "Solved", "Best", "Latest first"].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {groups.map(([title, group]) => (
              <tr key={title}>
                <th scope="row">{title}</th>
                <td>{number(group.length)}</td>
                <td>
                  <Best needs={needs} time={bestOf(group)} />
                </td>
                <td>{facts(...group.slice(0, RECENT).map(({ seconds }) => clockTime(seconds)))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="aside">
        Each game counts once. It does not count if it came with entries, or if Solve or a walk
        filled it in.
      </p>
    </section>
  );
}
