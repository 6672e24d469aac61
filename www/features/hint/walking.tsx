import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Scope } from "../../game/scope";
import { Button } from "../../ui/Button";
import { type Layer, symbolLayer } from "../../ui/board/looks";
import { detailed, question, type Status } from "../../ui/status";
import { msg, sentences, t } from "../../wording";
import { Browsing, type BrowsingNeeds } from "./browsing";
import { StepList, Tally } from "./StepList";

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
    else
      this.needs.notices.show(
        detailed("plain", this.isWhole() ? "walk-only-singles" : "walk-only-singles-so-far"),
      );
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
    const count = this.steps.value.length;
    const length = msg(this.isWhole() ? "walk-length" : "walk-length-so-far", { count });
    const detail = sentences(length, msg("walk-how"));
    return { tone: "plain", headline: msg("walk-title"), detail };
  }

  protected overview(): ComponentChildren {
    const steps = this.steps.value;
    return (
      steps.length > 0 && (
        <>
          {!this.maySpoil.value && (
            <Button class="small" onClick={() => this.spoil()}>
              {t("walk-list")}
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
          {t("walk-skip")}
        </Button>
        <Button class="small" onClick={() => this.playFromHere()}>
          {t("walk-play-on")}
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
    else this.needs.navigation.ask({ ...question("walk-spoils"), onYes });
  }
}
