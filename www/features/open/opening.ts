import {
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import type { Activity } from "../../engine/activity";
import { maxBytes, type Puzzle, readPuzzles, withRules } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Drafts } from "../../game/drafts";
import type { Games } from "../../game/games";
import type { KeptGame } from "../../game/library/keptGame";
import { isClassic } from "../../game/names";
import type { Navigation, Source } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Files } from "../../platform/files";
import type { Message } from "../../ui/message";
import { Collection } from "./collection";
import * as text from "./text";

interface Needs {
  board: Board;
  drafts: Drafts;
  files: Files;
  games: Games;
  navigation: Navigation;
  notices: Notices;
}

/** A text that was read, and which of its puzzles became which game. */
export interface Opened {
  source: Source;
  puzzles: Puzzle[];
  /** For a text with several puzzles, until the player closes the list. */
  collection: Collection | undefined;
  index: number;
  kept: KeptGame;
}

/** Puzzles that come from outside the board. */
export class Opening {
  /** What is typed in the Open dialog, until a game or the mend screen takes it over. */
  readonly draft: Signal<string | undefined>;
  private readonly latest = signal<Opened | undefined>();
  /** The latest text, for as long as the board shows its game. */
  readonly current: ReadonlySignal<Opened | undefined> = computed(() =>
    this.latest.value?.kept === this.needs.board.kept.value ? this.latest.value : undefined,
  );

  /** `importGames` gives undefined for a text that is not an export of games. */
  constructor(
    private readonly needs: Needs,
    private readonly pool: Activity<"batch">[],
    private readonly importGames: (text: string) => Message | undefined,
  ) {
    this.draft = needs.drafts.named("open");
    // The pool works only for the list on show.
    const collection = computed(() => this.current.value?.collection);
    effect(() => {
      const shown = collection.value;
      return () => untracked(() => shown?.stop());
    });
  }

  /** Opens the first puzzle and lists any others. A refused text goes to be mended. */
  openText(source: Source, onOpened?: () => void): void {
    const { navigation } = this.needs;
    const news =
      source.text.length > maxBytes()
        ? this.tooLarge(source.origin)
        : this.importGames(source.text);
    if (news) {
      this.tell(news);
      return;
    }
    const result = readPuzzles(source.text, source.alphabet);
    const passOn = (): void => {
      if (this.draft.value === source.text) this.draft.value = undefined;
    };
    if (result.kind === "refused")
      navigation.go({ to: "mend", source, refusal: result.refusal }, passOn);
    else
      this.openPuzzles(this.underChosenRules(result.puzzles), source, () => {
        passOn();
        onOpened?.();
      });
  }

  async openFile(file: File): Promise<void> {
    if (file.size > maxBytes()) return this.tell(this.tooLarge("file"));
    const content = await this.needs.files.textOf(file);
    if (content === undefined) this.tell(text.refused("file", text.NOT_LOADED));
    else this.openText({ text: content, origin: "file", fileName: file.name });
  }

  openPuzzles(puzzles: Puzzle[], source: Source, onOpened?: () => void): void {
    const collection =
      puzzles.length > 1 ? new Collection(puzzles, this.pool, this.needs.files) : undefined;
    this.open({ source, puzzles, collection, index: 0 }, onOpened);
  }

  /** Opens another puzzle of the list on show. */
  pick(index: number): void {
    if (this.current.value) this.open({ ...this.current.value, index });
  }

  closeList(): void {
    if (this.latest.value) this.latest.value = { ...this.latest.value, collection: undefined };
  }

  tell(news: Message): void {
    this.needs.navigation.closeDialog();
    this.needs.notices.show(news);
  }

  private open(opened: Omit<Opened, "kept">, onOpened?: () => void): void {
    const { board, games } = this.needs;
    const { index, puzzles, source } = opened;
    const puzzle = puzzles[index];
    if (!puzzle) return;
    const name = source.fileName && text.nameInFile(source.fileName, index, puzzles.length);
    const kept = games.gameFor(puzzle.grid, puzzle.alphabet, name);
    games.open(kept, () => {
      // A link resumes a game as it was left, but text is shown as it was written.
      if (source.origin !== "link") board.setAlphabet(puzzle.alphabet);
      // Typed text is no longer the only copy of its puzzle.
      const origin = source.origin === "typed" ? "paste" : source.origin;
      this.latest.value = { ...opened, source: { ...source, origin }, kept };
      onOpened?.();
    });
  }

  /** Text says nothing of rules, so it takes those that were chosen for an empty board. */
  private underChosenRules(puzzles: Puzzle[]): Puzzle[] {
    const view = this.needs.board.view.value;
    if (view.clueCount > 0 || isClassic(view)) return puzzles;
    return puzzles.map((puzzle) =>
      puzzle.side === view.side
        ? { ...puzzle, grid: withRules(puzzle.grid, view.rules, view.regions) }
        : puzzle,
    );
  }

  private tooLarge(origin: Source["origin"]): Message {
    return text.refused(origin, text.tooLarge(maxBytes()));
  }
}
