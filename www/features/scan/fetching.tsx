import type { ComponentChildren } from "preact";
import type { Navigation, Route } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import type { Message } from "../../ui/message";
import type { Scanner } from "./scanner";
import { NOT_FETCHED, OPENING } from "./text";

interface Needs {
  navigation: Navigation;
  notices: Notices;
  scanner: Scanner;
}

/** The wait for the code that the first picture needs. It then asks for its route again. */
export class Fetching implements Part {
  constructor(
    private readonly needs: Needs,
    scope: Scope,
    route: Route,
  ) {
    const { navigation, notices, scanner } = needs;
    let isLeft = false;
    scope.onEnd(() => {
      isLeft = true;
    });
    scanner.load().then(
      () => isLeft || navigation.go(route),
      () => isLeft || navigation.go({ to: "game" }, () => notices.show(NOT_FETCHED)),
    );
  }

  status(): Message {
    return OPENING;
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
