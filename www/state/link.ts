import { effect } from "@preact/signals";
import { allAlphabets, Game, readPuzzles, withRules, writeGrid } from "../generated/hexadoku";
import { addressWith, readFragment } from "../platform/address";
import type { Board } from "./board";
import type { Library } from "./library/library";
import type { Opening } from "./opening";
import { newGame, type Switching } from "./switching";
import { messageOf } from "./wording";

/** Browsers refuse a burst of address changes, which fast typing would make. */
const ADDRESS_DELAY_MILLIS = 200;

/**
 * Links, in and out. The address follows the puzzle, and its entry in the browser's history names
 * the game, so that a reload finds that game among others with the same clues.
 */
export class Link {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly board: Board,
    private readonly library: Library,
    private readonly switching: Switching,
    private readonly opening: Opening,
  ) {
    this.follow();
    switching.forgetEarlier();
    addEventListener("hashchange", () => this.follow());

    let [writtenKey, written] = [board.kept.value.key.value, this.toPuzzle()];
    effect(() => {
      const [key, address] = [board.kept.value.key.value, this.toPuzzle()];
      clearTimeout(this.timer);
      // A reload straight after the first move must find the game, whatever the address says.
      if (key !== writtenKey) this.remember();
      else if (address !== written)
        this.timer = setTimeout(() => this.remember(), ADDRESS_DELAY_MILLIS);
      [writtenKey, written] = [key, address];
    });
  }

  toPuzzle(): string {
    return addressWith(this.fields());
  }

  toProgress(): string {
    return addressWith({ ...this.fields(), progress: this.board.game.progress() });
  }

  private fields(): Record<string, string> {
    const { alphabet, puzzle, regions, rules } = this.board.view.value;
    return {
      p: writeGrid(puzzle, "line", alphabet).trim(),
      // A link that is cut short in its regions must not pass for a classic puzzle.
      ...(regions
        ? { rules: rules === "classic" ? "jigsaw" : rules, regions }
        : rules !== "classic" && { rules }),
      alphabet,
    };
  }

  private remember(address = this.toPuzzle()): void {
    history.replaceState({ game: this.board.kept.peek().key.peek() }, "", address);
  }

  private follow(): void {
    clearTimeout(this.timer);
    const state: { game?: string } | null = history.state;
    const remembered = this.library.withKey(state?.game);
    const fields = readFragment();
    if (remembered) this.switching.resume(remembered);
    else if (!fields.has("p")) this.remember(location.href);
    else if (this.open(fields)) this.remember();
  }

  private open(fields: URLSearchParams): boolean {
    const [text = "", name, rules, regions, progress] = [
      "p",
      "alphabet",
      "rules",
      "regions",
      "progress",
    ].map((field) => fields.get(field) ?? undefined);
    const alphabet = allAlphabets().find((each) => each === name?.toUpperCase());
    if (name !== undefined && !alphabet)
      return this.opening.refuse("link", "its alphabet is cut short or unknown");
    if ((rules ?? regions ?? progress) === undefined)
      return this.opening.openText({ text, origin: "link", alphabet });
    const result = readPuzzles(text, alphabet);
    if (result.kind === "refused") return this.opening.refuse("link", result.refusal.message);
    try {
      for (const puzzle of result.puzzles.slice(0, 1)) {
        const isPlainJigsaw = rules === "jigsaw" && regions !== undefined;
        const grid = withRules(
          puzzle.grid,
          rules === undefined || isPlainJigsaw ? "classic" : rules,
          regions,
        );
        if (progress === undefined) this.switching.open(grid, puzzle.alphabet);
        else this.openProgress(new Game(grid, puzzle.alphabet), progress);
      }
      return true;
    } catch (error) {
      return this.opening.refuse("link", messageOf(error));
    }
  }

  /** It gets a game of its own, so that it never lands on top of the player's. */
  private openProgress(game: Game, progress: string): void {
    game.receive(progress);
    const known = this.library.games.peek().find((kept) => kept.game.peek().beginsLike(game));
    const kept = known ?? newGame(game);
    if (!known) this.library.change(kept, () => true);
    this.switching.resume(kept);
  }
}
