import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { allSides, type Day } from "../../engine/wasm";
import { type Dailies, type Daily, dailyOf } from "../../game/dailies";
import { isBefore } from "../../game/days";
import { ruleNamesOf } from "../../game/rules";
import type { Device } from "../../platform/device";
import type { DialogContent } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { msg, say, t, type Value } from "../../wording";
import { inUse } from "../../wording/language";
import { localeFor } from "../../wording/matching";
import { faultIn, type Wishes, wishesFor, withinReach } from "./generating";
import { OFFERED_LEVELS } from "./levels";
import { Legend, MonthView } from "./MonthView";
import { RulesChoice } from "./RulesChoice";

/** A key that is held down must stop somewhere. */
const FIRST_DAY: Day = { year: 1900, month: 1, day: 1 };

interface Needs {
  dailies: Dailies;
  device: Device;
}

export function calendarDialog(needs: Needs): DialogContent {
  return { title: msg("calendar-title"), body: <Calendar needs={needs} /> };
}

function Calendar({ needs: { dailies, device } }: { needs: Needs }): JSX.Element {
  const today = dailies.today.value;
  const wished = useSignal(wishesFor(dailies.series.peek()));
  // Someone who is catching up stays in that month. Otherwise the cursor follows today until it is moved.
  const moved = useSignal(earlier(dailies.onBoard.peek()?.date, today));
  const wishes = withinReach(wished.value) ?? wished.value;
  const { level, mix, side } = wishes;
  const dailyOn = (day: Day): Daily => dailyOf({ side, level, rules: ruleNamesOf(mix) }, day);
  const fault = faultInSeries(wishes);
  const wish = (changes: Partial<Wishes>): void => {
    wished.value = { ...wished.value, ...changes };
  };
  return (
    <div class="calendar">
      <MonthView
        locale={localeFor(inUse.value?.tag ?? "en", device.languages())}
        today={today}
        cursor={earlier(moved.value, today) ?? today}
        canOpen={!fault}
        stateOf={(day) => dailies.stateOf(dailyOn(day))}
        onMove={(day) => {
          moved.value = isBefore(day, FIRST_DAY) ? FIRST_DAY : earlier(day, today);
        }}
        onOpen={(day) => dailies.open(dailyOn(day))}
      />
      <div class="calendar-note">
        {fault ? (
          <p class="caution" role="alert">
            {say(fault)}
          </p>
        ) : (
          <Legend />
        )}
      </div>
      <RulesChoice mix={mix} side={side} onChange={(mix) => wish({ mix })}>
        <Select
          label={t("new-puzzle-size")}
          options={allSides()}
          nameOf={(each) => `${each}×${each}`}
          value={side}
          onChange={(side) => wish({ side, mix: { ...mix, boxes: undefined } })}
        />
        <Select
          label={t("new-puzzle-level")}
          options={OFFERED_LEVELS.filter(
            (each) => each === level || !faultIn({ ...wishes, level: each }),
          )}
          nameOf={(each) => t(`level-${each}`)}
          value={level}
          onChange={(level) => wish({ level })}
        />
      </RulesChoice>
    </div>
  );
}

/** The day, if it is before today. */
function earlier(day: Day | undefined, today: Day): Day | undefined {
  return day && isBefore(day, today) ? day : undefined;
}

/** A daily's name cannot tell boxes that are turned from the usual ones. */
function faultInSeries(wishes: Wishes): Value | undefined {
  const { boxes, isJigsaw } = wishes.mix;
  return boxes && boxes[0] !== 1 && !isJigsaw ? msg("calendar-usual-boxes") : faultIn(wishes);
}
