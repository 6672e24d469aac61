import type { JSX } from "preact";
import type { Navigation } from "../../game/navigation";
import type { Spotlight } from "../../game/spotlight";
import { Tool } from "../../ui/Tool";
import { t } from "../../wording";

interface Props {
  navigation: Navigation;
  spotlight: Spotlight;
}

/** It closes a hint, which has a shading of its own. */
export function PlacesTool({ navigation, spotlight }: Props): JSX.Element {
  return (
    <Tool
      icon="places"
      class="tool places"
      title={t("tool-places.title")}
      pressed={spotlight.isOn.value}
      onClick={() => navigation.go({ to: "game" }, () => spotlight.toggle("places"))}
    >
      {t("tool-places")}
    </Tool>
  );
}
