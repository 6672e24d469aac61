import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Alphabet, Refusal } from "../../engine/wasm";
import type { Drafts } from "../../game/drafts";
import type { Navigation, Route, Source } from "../../game/navigation";
import type { Scope } from "../../game/scope";
import type { Action, Part } from "../../game/screen";
import type { KeyPress } from "../../ui/keyPress";
import { detailed, type Question, question, type Status } from "../../ui/status";
import { LONGEST_EDITABLE } from "../../ui/TextArea";
import { msg, type Value } from "../../wording";
import { MendControls, MendView } from "./MendView";
import type { Opening } from "./opening";
import { refused } from "./refused";

interface Needs {
  drafts: Drafts;
  navigation: Navigation;
  opening: Opening;
}

/** The way back to typed text that has not been read yet, for use after a reload. */
export function unmended(drafts: Drafts): Signal<Route | undefined> {
  return drafts.named<Route>("mend");
}

/** Text that was refused, or is to be read again in another way. */
export class Mending implements Part {
  readonly text: Signal<string>;
  readonly alphabet: Signal<Alphabet | undefined>;
  /** Text with nothing to mend is not shown, unless it was typed and exists nowhere else. */
  readonly showsText: boolean;
  readonly isEditable: boolean;
  readonly refusal: Refusal | undefined;
  /** How many puzzles could be opened as the text stands. */
  readonly readable: number;
  private readonly source: Source;
  /** Set while the text is being read, which passes it on to the next screen. */
  private isPassingOn = false;

  constructor(
    private readonly needs: Needs,
    scope: Scope,
    { source, refusal, readable = 0 }: Route & { to: "mend" },
  ) {
    [this.source, this.refusal, this.readable] = [source, refusal, readable];
    this.text = signal(source.text);
    this.alphabet = signal(source.alphabet);
    this.showsText = !refusal?.isUnsupported || source.origin === "typed";
    this.isEditable = source.text.length <= LONGEST_EDITABLE;
    const draft = unmended(needs.drafts);
    scope.effect(() => {
      // The refusal applies only to the text as it was read, so it is dropped once that is edited.
      const fault = this.text.value === source.text ? { refusal, readable } : {};
      draft.value = this.hasOwnWork() ? { to: "mend", source: this.mended(), ...fault } : undefined;
    });
    scope.onEnd(() => {
      draft.value = undefined;
    });
  }

  /**
   * Other ways to read the text. One that rewrites it is withdrawn once the player edits it, since
   * that would undo the edit.
   */
  remedies(): (Partial<Source> & { label: Value })[] {
    const isEdited = this.text.value !== this.source.text;
    const own = (this.refusal?.remedies ?? []).filter((each) => !(isEdited && each.text));
    const others = { label: msg("mend-open-readable", { count: this.readable }), keepsGoing: true };
    return this.readable > 0 ? [...own, others] : own;
  }

  read(how: Partial<Source> = {}, onOpened?: () => void): void {
    this.isPassingOn = true;
    this.needs.opening.openText({ ...this.mended(), ...how }, onOpened);
    this.isPassingOn = false;
  }

  solve(): void {
    this.read({}, () => this.needs.navigation.go({ to: "solve" }));
  }

  readAsProblem(): void {
    this.isPassingOn = true;
    if (this.hasOwnWork()) this.needs.opening.draft.value = this.text.value;
    this.needs.opening.openProblem(this.text.value);
    this.isPassingOn = false;
  }

  close(): void {
    this.needs.navigation.go({ to: "game" });
  }

  status(): Status {
    const { refusal, source } = this;
    if (!refusal) return detailed("plain", "mend-text");
    if (refusal.remedies.some((each) => each.hasMentionedRules !== undefined))
      return { tone: "plain", headline: msg("mend-which-rules"), detail: refusal.message };
    const isMendable = this.isEditable && !refusal.isUnsupported;
    return refused(source.origin, refusal.message, isMendable ? refusal.line : undefined);
  }

  controls(): ComponentChildren {
    return <MendControls mending={this} />;
  }

  details(): ComponentChildren {
    return <MendView mending={this} />;
  }

  keyAction({ key, isCommand }: KeyPress): Action | undefined {
    return isCommand && key === "Enter" ? () => this.solve() : undefined;
  }

  onEscape(): void {
    if (!this.hasOwnWork()) this.close();
  }

  objection(): Question | undefined {
    return this.hasOwnWork() && !this.isPassingOn ? question("mend-discard-question") : undefined;
  }

  private mended(): Source {
    const { source } = this;
    const origin = this.text.value === source.text ? source.origin : "typed";
    return { ...source, text: this.text.value, origin, alphabet: this.alphabet.value };
  }

  private hasOwnWork(): boolean {
    return this.mended().origin === "typed" && this.text.value.trim() !== "";
  }
}
