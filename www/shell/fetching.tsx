import type { ComponentChildren } from "preact";
import type { Navigation, Route } from "../game/navigation";
import type { Notices } from "../game/notices";
import type { Scope } from "../game/scope";
import type { Part } from "../game/screen";
import { Button } from "../ui/Button";
import type { Message } from "../ui/message";

interface Needs {
  navigation: Navigation;
  notices: Notices;
}

/** Code that a first visit does without, and what to say of it. */
export interface Download {
  load(): Promise<void>;
  waiting: Message;
  failure: Message;
}

/** The wait for a screen's code. It then asks for its route again. */
export class Fetching implements Part {
  constructor(
    private readonly needs: Needs,
    scope: Scope,
    route: Route,
    private readonly download: Download,
  ) {
    const { navigation, notices } = needs;
    let isLeft = false;
    scope.onEnd(() => {
      isLeft = true;
    });
    download.load().then(
      () => isLeft || navigation.go(route),
      () => isLeft || navigation.go({ to: "game" }, () => notices.show(download.failure)),
    );
  }

  status(): Message {
    return this.download.waiting;
  }

  controls(): ComponentChildren {
    return (
      <Button class="main" onClick={() => this.onEscape()}>
        Stop
      </Button>
    );
  }

  onEscape(): void {
    this.needs.navigation.go({ to: "game" });
  }
}
