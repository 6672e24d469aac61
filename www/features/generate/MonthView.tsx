import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Day } from "../../engine/wasm";
import type { DayState } from "../../game/dailies";
import { daysAfter, isBefore, isSameDay, monthsAfter, numberOf } from "../../game/days";
import { IconButton } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { t } from "../../wording";
import { firstWeekdayIn, namer, startOfWeek, weekFrom, weeksAround } from "./month";

/** A state shows in its mark and its outline, as well as its colour. */
const MARKS = {
  done: "good",
  begun: "pencil",
  doneInOtherSeries: "good",
} as const satisfies Partial<Record<DayState, IconName>>;

interface MonthProps {
  locale: string;
  today: Day;
  /** The day that has the grid's place in the order of tabs. Its month is the one on show. */
  cursor: Day;
  canOpen: boolean;
  stateOf(day: Day): DayState;
  onMove(day: Day): void;
  onOpen(day: Day): void;
}

/** A month's days, with the keys of the usual date picker. */
export function MonthView(props: MonthProps): JSX.Element {
  const { canOpen, cursor, locale, today, onMove, onOpen, stateOf } = props;
  const [headingId, firstWeekday] = [useId(), firstWeekdayIn(locale)];
  const [long, short] = [namer(locale, "weekday"), namer(locale, "shortWeekday")];
  const dateOf = namer(locale, "date");
  const table = useRef<HTMLTableElement>(null);
  // Read before the days are redrawn, which may remove the one that has the focus.
  const hasFocus = table.current?.contains(document.activeElement);
  const place = numberOf(cursor);
  useLayoutEffect(() => {
    if (hasFocus) table.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, [place]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const day = dayAfterKey(event, cursor, firstWeekday);
    if (!day) return;
    event.preventDefault();
    onMove(day);
  };
  const dayButton = (date: Day): JSX.Element => {
    const isFuture = isBefore(today, date);
    const [state, isEnabled] = [stateOf(date), canOpen && !isFuture];
    const isCursor = isSameDay(date, cursor);
    return (
      <button
        type="button"
        class="day"
        data-state={state}
        tabIndex={isCursor ? 0 : -1}
        autofocus={isCursor}
        aria-current={isSameDay(date, today) ? "date" : undefined}
        aria-disabled={!isEnabled || undefined}
        aria-label={t("calendar-day", { date: dateOf(date), state })}
        onFocus={() => isCursor || onMove(date)}
        onClick={() => isEnabled && onOpen(date)}
      >
        {date.day}
        {state !== "open" && <Icon name={MARKS[state]} />}
      </button>
    );
  };
  return (
    <div class="month">
      <div class="month-heading">
        <IconButton
          icon="previous"
          label={t("calendar-previous")}
          onClick={() => onMove(monthsAfter(cursor, -1))}
        />
        <h3 id={headingId} aria-live="polite">
          {namer(locale, "month")(cursor)}
        </h3>
        <IconButton
          icon="next"
          label={t("calendar-next")}
          enabled={isBefore(cursor, { ...today, day: 1 })}
          onClick={() => onMove(monthsAfter(cursor, 1))}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: it is a date picker's pattern. */}
      <table ref={table} role="grid" aria-labelledby={headingId} onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {weekFrom(startOfWeek(cursor, firstWeekday)).map((day) => (
              <th key={long(day)} scope="col" abbr={long(day)}>
                {short(day)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksAround(cursor, firstWeekday).map((week) => (
            <tr key={week.map(numberOf).join()}>
              {week.map((day) => (
                <td key={numberOf(day)}>{day.month === cursor.month && dayButton(day)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** What the marks mean. A screen reader has it in each day's name. */
export function Legend(): JSX.Element {
  return (
    <ul class="day-legend" aria-hidden="true">
      {(["done", "begun", "doneInOtherSeries"] as const).map((state) => (
        <li key={state}>
          <span class="day" data-state={state}>
            <Icon name={MARKS[state]} />
          </span>
          {t("calendar-state", { state })}
        </li>
      ))}
    </ul>
  );
}

function dayAfterKey(event: KeyboardEvent, day: Day, firstWeekday: number): Day | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const [start, months] = [startOfWeek(day, firstWeekday), event.shiftKey ? 12 : 1];
  return {
    ArrowLeft: daysAfter(day, -1),
    ArrowRight: daysAfter(day, 1),
    ArrowUp: daysAfter(day, -7),
    ArrowDown: daysAfter(day, 7),
    Home: start,
    End: daysAfter(start, 6),
    PageUp: monthsAfter(day, -months),
    PageDown: monthsAfter(day, months),
  }[event.key];
}
