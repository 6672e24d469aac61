import type { ComponentChildren } from "preact";
import type { Scope } from "../../game/scope";
import { Button } from "../../ui/Button";
import { detailed, type Status } from "../../ui/status";
import { msg, t } from "../../wording";
import { Browsing, type BrowsingNeeds } from "./browsing";
import { StepList } from "./StepList";

/** Every step that the position offers, simplest first. */
export class Surveying extends Browsing {
  constructor(needs: BrowsingNeeds, scope: Scope) {
    super(needs, scope, "all");
  }

  protected summary(): Status {
    const [count, isWhole] = [this.steps.value.length, this.isWhole()];
    if (isWhole && count === 0) return detailed("plain", "survey-nothing");
    const detail = msg(isWhole ? "survey-count" : "survey-count-so-far", { count });
    return { tone: "plain", headline: msg("survey-title"), detail };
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
        {t("apply")}
      </Button>
    );
  }
}
