import type { JSX } from "preact";
import { bestOf, type Time, type Times, titleOf } from "../../game/library/times";
import { LEVELS } from "../../game/names";
import type { DialogContent } from "../../ui/Dialog";
import { clockTime, dateOf, facts, number } from "../../ui/format";

const RECENT = 5;

export function timesDialog({ times }: { times: Times }): DialogContent {
  return { title: "My times", body: <Table times={times} /> };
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

function Table({ times }: { times: Times }): JSX.Element {
  const groups = grouped(times.all.value);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="times" aria-label="Times" tabIndex={0}>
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
                  <b>{clockTime(bestOf(group).seconds)}</b>
                  <small>{dateOf(bestOf(group).date)}</small>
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
