import type { ComponentChildren } from "preact";
import type { Route } from "../game/navigation";
import type { Notices } from "../game/notices";
import type { Scope } from "../game/scope";
import type { Action, Part } from "../game/screen";
import { Button } from "../ui/Button";
import type { KeyPress } from "../ui/keyPress";
import type { Status } from "../ui/status";
import { t } from "../wording";
import type { Stage } from "./stage";

interface Needs {
  navigation: Stage;
  notices: Notices;
}

/** Code that a first visit does without, and what to say of it. */
export interface Download {
  load(): Promise<void>;
  waiting: Status;
  failure: Status;
}

/** The wait for a screen's code. It then asks for its route again, and passes on what was typed meanwhile. */
export class Fetching implements Part {
  private readonly typedAhead: KeyPress[] = [];

  constructor(
    private readonly needs: Needs,
    scope: Scope,
    route: Route,
    private readonly download: Download,
  ) {
    const { navigation, notices } = needs;
    const pressTypedKeys = (): void => {
      for (const press of this.typedAhead) navigation.press(press);
    };
    scope.await(
      download.load(),
      () => navigation.go(route, pressTypedKeys),
      () => navigation.go({ to: "game" }, () => notices.show(download.failure)),
    );
  }

  status(): Status {
    return this.download.waiting;
  }

  controls(): ComponentChildren {
    return (
      <Button class="main" onClick={() => this.onEscape()}>
        {t("stop")}
      </Button>
    );
  }

  keyAction(press: KeyPress): Action | undefined {
    return press.key.length === 1 && !press.isCommand
      ? () => this.typedAhead.push(press)
      : undefined;
  }

  onEscape(): void {
    this.needs.navigation.go({ to: "game" });
  }
}
