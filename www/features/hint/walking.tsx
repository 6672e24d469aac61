import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Scope } from "../../game/scope";
import { Button } from "../../ui/Button";
import { type Layer, symbolLayer } from "../../ui/board/looks";
import type { Status } from "../../ui/status";
import { Browsing, type BrowsingNeeds } from "./browsing";
import { StepList, Tally } from "./StepList";
import * as text from "./studyText";

/** The whole path to the solution. At first it tells only which techniques that needs. */
export class Walking extends Browsing {
  private readonly maySpoil = signal(false);
  private readonly passed = computed(() =>
    this.isAtOverview.value ? [] : this.steps.value.slice(0, this.index.value),
  );

  constructor(needs: BrowsingNeeds, scope: Scope) {
    super(needs, scope, "path");
  }

  /** It never runs on to the last step, which would show the whole solution. */
  skipSingles(): void {
    const next = this.steps.value.findIndex(
      (step, index) => index > this.index.value && !step.isSingle,
    );
    if (next >= 0) this.goTo(next);
    else this.needs.notices.show(this.isWhole() ? text.ONLY_SINGLES : text.ONLY_SINGLES_SO_FAR);
  }

  playFromHere(): void {
    const passed = this.passed.value;
    if (passed.length > 0) this.needs.times.forfeit("walked");
    this.take(passed);
  }

  layers(): Layer[] {
    const placed = this.passed.value.flatMap(({ place }) => place);
    return [symbolLayer(this.view, placed, "example"), ...super.layers()];
  }

  protected summary(): Status {
    const count = text.stepCount(this.steps.value.length, this.isWhole());
    const detail = `${count}. Next shows them one at a time.`;
    return { tone: "plain", headline: "The path to the solution", detail };
  }

  protected overview(): ComponentChildren {
    const steps = this.steps.value;
    return (
      steps.length > 0 && (
        <>
          {!this.maySpoil.value && (
            <Button class="small" onClick={() => this.spoil()}>
              List the steps
            </Button>
          )}
          <Tally steps={steps} onChoose={(index) => this.spoil(() => this.goTo(index))} />
          {this.maySpoil.value && (
            <StepList steps={steps} current={this.index.value} onChoose={(at) => this.goTo(at)} />
          )}
        </>
      )
    );
  }

  protected choices(): ComponentChildren {
    return (
      <>
        <Button class="small" onClick={() => this.skipSingles()}>
          Skip the singles
        </Button>
        <Button class="small" onClick={() => this.playFromHere()}>
          Play on from here
        </Button>
      </>
    );
  }

  /** It asks once in each walk. */
  private spoil(action?: () => void): void {
    const onYes = (): void => {
      this.maySpoil.value = true;
      action?.();
    };
    if (this.maySpoil.value) onYes();
    else this.needs.navigation.ask({ ...text.BEFORE_SPOILING, onYes });
  }
}
