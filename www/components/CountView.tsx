import type { JSX } from "preact";
import { useApp } from "../state/app";
import { COUNT_LIMITS } from "../state/counting";
import { Select } from "./Select";

export function CountView(): JSX.Element {
  const { counting } = useApp();
  const { job, limit } = counting;
  const running = job.isSlow.value;
  return (
    <div class="button-row">
      <button type="button" class="small" onClick={() => (running ? job.stop() : counting.count())}>
        {running ? "Stop" : "Count solutions"}
      </button>
      <Select
        label="Count up to"
        hideLabel
        options={COUNT_LIMITS}
        nameOf={(option) => `up to ${option.toLocaleString("en")}`}
        value={limit.value}
        onChange={(option) => {
          limit.value = option;
        }}
      />
    </div>
  );
}
