import { untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Dailies } from "../../game/dailies";
import { nameOf } from "../../game/library/gameName";
import type { Navigation } from "../../game/navigation";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import type { Status } from "../../ui/status";
import { msg, t, type Value } from "../../wording";
import { faultIn, Generating, type GeneratingNeeds, wishesFor } from "./generating";

interface Needs extends GeneratingNeeds {
  dailies: Dailies;
  navigation: Navigation;
}

/** The wait while a day's puzzle is made. If it is slow or fails, the calendar has other sizes and levels. */
export class MakingDaily implements Part {
  private readonly generating: Generating;

  constructor(
    private readonly needs: Needs,
    scope: Scope,
  ) {
    const { dailies } = needs;
    this.generating = new Generating(needs, scope);
    scope.effect(() => {
      const daily = dailies.wanted.value;
      if (faultIn(wishesFor(daily))) return;
      untracked(() =>
        this.generating.makeDaily(daily, (puzzle) => dailies.openMade(daily, puzzle)),
      );
    });
  }

  status(): Status {
    const failure = this.failure();
    if (failure) return { tone: "bad", headline: msg("daily-failed"), detail: failure };
    const name = nameOf(this.needs.dailies.wanted.value);
    return {
      tone: "plain",
      headline: msg("daily-making"),
      detail: name,
      meter: this.generating.progress(),
    };
  }

  controls(): ComponentChildren {
    const { navigation } = this.needs;
    const leave = (onArrival?: () => void): void => navigation.go({ to: "game" }, onArrival);
    return (
      <>
        <Button class="main" onClick={() => leave()}>
          {t(this.failure() ? "close" : "stop")}
        </Button>
        <Button class="main" onClick={() => leave(() => navigation.openDialog("calendar"))}>
          {t("daily-other")}
        </Button>
      </>
    );
  }

  /** Its worker was lost. */
  isOver(): boolean {
    return !this.generating.job.isActive.value && !this.failure();
  }

  onEscape(): void {
    this.needs.navigation.go({ to: "game" });
  }

  private failure(): Value | undefined {
    return faultIn(wishesFor(this.needs.dailies.wanted.value)) ?? this.generating.failure();
  }
}
