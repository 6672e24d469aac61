import type { JSX } from "preact";
import { Select } from "../../ui/Select";
import { say, t } from "../../wording";
import { PROBLEMS } from "./problems";
import type { Watch } from "./watch";

/** The sizes of the built-in problem on show. */
export function Size({ watch }: { watch: Watch }): JSX.Element | null {
  const topic = watch.programme.problem.value;
  if (!topic?.builtIn?.size) return null;
  const sizes = PROBLEMS.filter(({ name }) => name === topic.name);
  return (
    <Select
      label={t("watch-size")}
      hideLabel
      options={[...sizes.keys()]}
      nameOf={(at) => say(sizes[at]?.builtIn?.size ?? "")}
      value={sizes.indexOf(topic)}
      onChange={(at) => watch.choose(sizes[at] ?? topic)}
    />
  );
}
