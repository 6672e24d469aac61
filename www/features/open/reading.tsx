import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Activity } from "../../engine/activity";
import type { Runner } from "../../engine/runner";
import { workbookText } from "../../engine/workbook";
import type { Navigation, Route, Source } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Scope } from "../../game/scope";
import type { Part } from "../../game/screen";
import { Button } from "../../ui/Button";
import { type Question, question, type Status } from "../../ui/status";
import { msg, t, wordingOf } from "../../wording";
import type { Opening } from "./opening";
import { refused } from "./refused";

interface Needs {
  navigation: Navigation;
  notices: Notices;
  opening: Opening;
  reader: Runner;
}

/** The wait while a worker reads a long text or a workbook. Leaving it stops the worker. */
export class Reading implements Part {
  private readonly job: Activity<"read">;
  private readonly placesSoFar = signal(0);
  /** Text that exists nowhere else. */
  private readonly typed: Source | undefined;

  constructor(
    private readonly needs: Needs,
    scope: Scope,
    { input, onOpened }: Route & { to: "read" },
  ) {
    const { notices, reader } = needs;
    this.typed = "origin" in input && input.origin === "typed" ? input : undefined;
    this.job = new Activity(reader, (loss) => this.leave(() => notices.showLoss(loss)));
    scope.onEnd(() => this.job.stop());
    scope.effect(() => {
      const count = this.job.latest.value?.report.places.length ?? 0;
      this.placesSoFar.value = this.placesSoFar.peek() + count;
    });
    if ("origin" in input) this.read(input, onOpened);
    else this.readWorkbook(input, scope);
  }

  status(): Status {
    const count = this.placesSoFar.value;
    const meter = count > 0 ? msg("open-reading-count", { count }) : undefined;
    return { tone: "plain", headline: msg("open-reading"), meter };
  }

  controls(): ComponentChildren {
    return (
      <Button class="main" onClick={() => this.leave()}>
        {t("stop")}
      </Button>
    );
  }

  onEscape(): void {
    this.leave();
  }

  objection(): Question | undefined {
    return this.typed && this.job.isActive.value ? question("mend-discard-question") : undefined;
  }

  private read(source: Source, onOpened?: () => void): void {
    const { notices, opening } = this.needs;
    opening.read(this.job, source, onOpened, (reason) => this.leave(() => notices.show(reason)));
  }

  private readWorkbook(file: File, scope: Scope): void {
    const { notices } = this.needs;
    const left = new AbortController();
    scope.onEnd(() => left.abort());
    workbookText(file, left.signal).then(
      (sheets) =>
        this.read({ text: sheets, origin: "file", fileName: file.name, isWorkbook: true }),
      (error: unknown) => {
        if (!left.signal.aborted) this.leave(() => notices.show(refused("file", wordingOf(error))));
      },
    );
  }

  private leave(onArrival?: () => void): void {
    this.job.stop();
    const { typed: source } = this;
    this.needs.navigation.go(source ? { to: "mend", source } : { to: "game" }, onArrival);
  }
}
