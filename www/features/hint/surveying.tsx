import type { ComponentChildren } from "preact";
import type { Scope } from "../../game/scope";
import { Button } from "../../ui/Button";
import type { Status } from "../../ui/status";
import { Browsing, type BrowsingNeeds } from "./browsing";
import { StepList } from "./StepList";
import * as text from "./studyText";

/** Every step that the position offers, simplest first. */
export class Surveying extends Browsing {
  constructor(needs: BrowsingNeeds, scope: Scope) {
    super(needs, scope, "all");
  }

  protected summary(): Status {
    const [count, isWhole] = [this.steps.value.length, this.isWhole()];
    if (isWhole && count === 0) return text.NOTHING_ON_OFFER;
    const detail = `${text.stepCount(count, isWhole)}, simplest first.`;
    return { tone: "plain", headline: "The steps available here", detail };
  }

  protected overview(): ComponentChildren {
    const steps = this.steps.value;
    return (
      steps.length > 0 && (
        <StepList steps={steps} current={this.index.value} onChoose={(at) => this.goTo(at)} />
      )
    );
  }

  protected choices(): ComponentChildren {
    const step = this.lesson.step.value;
    return (
      <Button class="small" onClick={() => step && this.take([step])}>
        Apply
      </Button>
    );
  }
}
