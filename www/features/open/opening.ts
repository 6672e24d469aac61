import {
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import { Activity } from "../../engine/activity";
import { inlineRunner } from "../../engine/readers";
import {
  fileKind,
  type GameName,
  maxBytes,
  type Place,
  type ReadSummary,
  tellingBytes,
} from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Drafts } from "../../game/drafts";
import type { Games } from "../../game/games";
import type { KeptGame } from "../../game/library/keptGame";
import type { Library } from "../../game/library/library";
import type { Navigation, Source } from "../../game/navigation";
import type { Notices } from "../../game/notices";
import type { Files } from "../../platform/files";
import type { Status } from "../../ui/status";
import { msg } from "../../wording";
import { Collection } from "./collection";
import { followGames } from "./followGames";
import { receiveGame } from "./handover";
import { type Contents, ListDraft } from "./listDraft";
import { isPuzzle } from "./places";
import { refused } from "./refused";
import { watchLinkIn } from "./watchLink";

/** So many characters take a few milliseconds. A longer text is read in a worker. */
const LONGEST_READ_AT_ONCE = 50_000;
export const OPEN_DRAFT = "open";
const ONE_FILE_AT_A_TIME: Status = {
  tone: "bad",
  headline: msg("open-one-file"),
  detail: msg("open-board-unchanged"),
};

interface Needs {
  board: Board;
  drafts: Drafts;
  files: Files;
  games: Games;
  library: Library;
  navigation: Navigation;
  notices: Notices;
}

/** A text, and which of its puzzles became which game. After a reload, only a list is known. */
export interface Opened extends Contents {
  /** For a text with several places, until the player closes the list. */
  collection: Collection | undefined;
  index: number;
  kept?: KeptGame | undefined;
  /**
   * The game's number of moves just after opening. It is not 0 for a position or a resumed game.
   */
  movesMade?: number | undefined;
}

/** Puzzles that come from outside the board. */
export class Opening {
  /** What is typed in the Open dialog, until a game or the mend screen takes it over. */
  readonly draft: Signal<string | undefined>;
  private readonly latest = signal<Opened | undefined>();
  /** The latest text that had several places. A single puzzle does not replace it. */
  private readonly list = signal<Opened | undefined>();
  readonly listDraft: ListDraft;
  /** The latest text, for as long as the board shows one of its games. */
  readonly current: ReadonlySignal<Opened | undefined> = computed(() => {
    const [latest, list, kept] = [this.latest.value, this.list.value, this.needs.board.kept.value];
    if (latest?.kept === kept) return latest;
    const index = list?.collection?.rowOfGame(kept.key.value);
    return list && index !== undefined ? { ...list, index, kept, movesMade: undefined } : undefined;
  });

  /** Whether the player has yet to make a move since that text was opened. */
  readonly isUntouched: ReadonlySignal<boolean> = computed(
    () => this.current.value?.movesMade === this.needs.board.view.value.movesMade,
  );

  /** `importGames` gives undefined for a text that is not an export of games. */
  constructor(
    private readonly needs: Needs,
    private readonly pool: Activity<"batch">[],
    private readonly importGames: (text: string) => Status | undefined,
  ) {
    this.draft = needs.drafts.named(OPEN_DRAFT);
    this.listDraft = new ListDraft(needs.drafts);
    this.keepList();
    followGames(needs, this.current);
    // The pool works only for the list on show. Answers are not stored, but found again.
    const collection = computed(() => this.current.value?.collection);
    effect(() => {
      const shown = collection.value;
      untracked(() => shown?.work.value.wantsAnswers && shown.solveAll());
      return () => untracked(() => shown?.pause());
    });
  }

  /** Opens the first puzzle and lists any others. A refused text goes to be mended. */
  openText(source: Source, onOpened?: () => void): void {
    const { navigation, notices } = this.needs;
    const news =
      source.text.length > maxBytes()
        ? this.tooLarge(source.origin)
        : this.importGames(source.text);
    const link = watchLinkIn(source.text);
    if (news) this.tell(news);
    else if (link) navigation.go({ to: "watch", input: { link } }, () => this.passOn(source));
    else if (source.text.length > LONGEST_READ_AT_ONCE)
      navigation.go({ to: "read", input: source, onOpened });
    else this.read(new Activity(inlineRunner, (loss) => notices.showLoss(loss)), source, onOpened);
  }

  /** To open only the first of several would lose the others without a word. */
  async openFiles([file, ...others]: File[]): Promise<void> {
    if (others.length > 0) this.tell(ONE_FILE_AT_A_TIME);
    else if (file) await this.openFile(file);
  }

  async openFile(file: File): Promise<void> {
    const { files, navigation } = this.needs;
    const start = await files.startOf(file, tellingBytes());
    const kind = start && fileKind(start);
    if (kind?.kind === "picture" || kind?.kind === "pdf")
      return navigation.go({ to: "scan", picture: { file, kind: kind.kind } });
    if (file.size > maxBytes()) return this.tell(this.tooLarge("file"));
    if (kind?.kind === "other") return this.tell(refused("file", kind.message));
    if (kind?.kind === "workbook") return navigation.go({ to: "read", input: file });
    const content = kind && (await files.textOf(file));
    if (content === undefined) this.tell(refused("file", msg("open-not-loaded")));
    else this.openText({ text: content, origin: "file", fileName: file.name });
  }

  /**
   * Reads the text with this job, and then opens it or sends it to be mended. If nothing can be done
   * with it, `explain` gets the reason.
   */
  read(
    job: Activity<"read">,
    source: Source,
    onOpened?: () => void,
    explain = (reason: Status): void => this.tell(reason),
  ): void {
    const { board, navigation } = this.needs;
    const { alphabet, hasMentionedRules, isWorkbook, keepsGoing = false } = source;
    const choices = { alphabet, hasMentionedRules, isWorkbook, keepsGoing };
    // Most text says nothing of rules, and takes those that were chosen for an empty board.
    const rulesOf = board.view.value.isEmpty ? board.puzzle.value : undefined;
    const passOn = (): void => this.passOn(source);
    const places: Place[] = [];
    let summary: ReadSummary | undefined;
    job.start(
      {
        kind: "read",
        ask: { text: source.text, ...choices, rulesOf, prefersProblem: navigation.showsProblem() },
      },
      ({ report, done }) => {
        places.push(...report.places);
        summary ??= report.summary;
        if (!done || !summary) return;
        if (summary.kind === "problem") this.openProblem(source.text);
        else if (summary.kind === "refused" && leavesNoChoice(summary))
          explain(refused(source.origin, summary.refusal.message));
        else if (summary.kind === "refused")
          navigation.go(
            { to: "mend", source, refusal: summary.refusal, readable: summary.readable },
            passOn,
          );
        else
          this.openPlaces({ source, places, passedOver: summary.passedOver }, () => {
            passOn();
            onOpened?.();
          });
      },
    );
  }

  /** The text stays in Open's draft, because the next problem that is opened replaces it in Watch. */
  openProblem(text: string): void {
    this.needs.navigation.go({ to: "watch", input: { text } });
  }

  openPlaces(contents: Contents, onOpened?: () => void): void {
    const { places } = contents;
    const collection =
      places.length > 1 ? new Collection(places, this.pool, this.needs.files) : undefined;
    this.open({ ...contents, collection, index: places.findIndex(isPuzzle) }, onOpened);
  }

  /** Opens another puzzle of the list on show, or says what is wrong with it. */
  pick(index: number): void {
    if (this.current.value) this.open({ ...this.current.value, index });
  }

  closeList(): void {
    if (this.current.value) this.latest.value = { ...this.current.value, collection: undefined };
    this.list.value = undefined;
  }

  tell(news: Status): void {
    this.needs.navigation.closeDialog();
    this.needs.notices.show(news);
  }

  /** Takes up the list that was open before a reload, and stores each one from now on. */
  private keepList(): void {
    const { list, listDraft, needs, pool } = this;
    const contents = listDraft.read();
    let stored =
      contents && new Collection(contents.places, pool, needs.files, listDraft.work.value);
    if (contents) list.value = { ...contents, collection: stored, index: 0 };
    effect(() => {
      const collection = list.value?.collection;
      if (collection !== stored) listDraft.write(list.value);
      listDraft.work.value = collection?.work.value;
      stored = collection;
    });
  }

  private open(opened: Opened, onOpened?: () => void): void {
    const { board, games, library, navigation, notices } = this.needs;
    const { collection, index, places, source } = opened;
    const puzzle = collection?.placeAt(index) ?? places[index];
    if (!isPuzzle(puzzle)) {
      const headline = msg("list-puzzle-refused", { number: index + 1 });
      if (puzzle) notices.show({ tone: "bad", headline, detail: puzzle.message });
      return;
    }
    const file = source.fileName;
    const name: GameName | undefined =
      file && places.length > 1 ? { kind: "inFile", file, number: index + 1 } : file;
    const known = library.withKey(collection?.gameKeyAt(index));
    const received = known ? undefined : receiveGame(library, puzzle);
    if (received && !received.kept) {
      this.tell(received.news);
      return;
    }
    const kept = known ?? received?.kept ?? games.gameFrom(puzzle, name);
    const { mode } = kept.about.peek();
    games.open(kept, () => {
      // A link resumes a game as it was left, but text is shown as it was written.
      if (source.origin !== "link" && !received) board.setAlphabet(puzzle.alphabet);
      // The puzzle is now a saved game, so the text no longer needs the protection that `typed`
      // gives.
      const origin = source.origin === "typed" ? "paste" : source.origin;
      const { movesMade } = board.view.value;
      this.latest.value = { ...opened, source: { ...source, origin }, kept, movesMade };
      if (collection) this.list.value = this.latest.value;
      if (received) navigation.go({ to: "game", mode }, () => notices.show(received.news));
      onOpened?.();
    });
  }

  /** Open's draft has found another home. */
  private passOn({ text }: Source): void {
    if (this.draft.value === text) this.draft.value = undefined;
  }

  private tooLarge(origin: Source["origin"]): Status {
    return refused(origin, msg("open-too-large", { mebibytes: maxBytes() / 2 ** 20 }));
  }
}

function leavesNoChoice({ refusal, readable }: ReadSummary & { kind: "refused" }): boolean {
  return refusal.isUnsupported && refusal.remedies.length === 0 && readable === 0;
}
