import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Diagram, GameView, LinkDiagram, Spot } from "../../engine/wasm";
import type { Cursor } from "../../game/cursor";
import type { Scope } from "../../game/scope";
import type { Action } from "../../game/screen";
import { areaAround } from "../../ui/board/area";
import { type Layer, layer } from "../../ui/board/looks";
import type { Area, Zoom } from "../../ui/board/zoom";
import type { KeyPress } from "../../ui/keyPress";
import type { Status } from "../../ui/status";
import { cellAt, msg, type Value } from "../../wording";
import { includes } from "./byHand";
import { Evidence } from "./Evidence";
import { type Scene, sceneAt } from "./scene";
import { type Subject, subjectOfConclusion, subjectOfLink } from "./subject";

/** How much of a step is told. */
export type Depth = "where" | "technique" | "reason";

interface Telling {
  step: Diagram | undefined;
  depth: Depth;
  /** The link on show. After the last comes the conclusion, which has none. */
  link: LinkDiagram | undefined;
  /** The links whose inner chains are unfolded. */
  opened: LinkDiagram[];
}

interface Needs {
  cursor: Cursor;
  view: ReadonlySignal<GameView>;
  zoom: Zoom;
}

/** One step on show: how much of it is told, its status, and its evidence on the board. */
export class Lesson {
  private readonly latest = signal<Telling | undefined>();
  private readonly telling = computed((): Telling => {
    const [step, latest] = [this.step.value, this.latest.value];
    if (latest && latest.step === step) return latest;
    return { step, depth: this.firstDepth, link: step?.links[0], opened: [] };
  });
  readonly depth: ReadonlySignal<Depth> = computed(() => this.telling.value.depth);
  /** The step, once its reason is being told. */
  readonly told: ReadonlySignal<Diagram | undefined> = computed(() =>
    this.depth.value === "reason" ? this.step.value : undefined,
  );
  readonly link: ReadonlySignal<LinkDiagram | undefined> = computed(
    () => this.told.value && this.telling.value.link,
  );
  /** The links that are not folded away. */
  readonly links: ReadonlySignal<LinkDiagram[]> = computed(() =>
    (this.told.value?.links ?? []).flatMap((link) => [
      link,
      ...(this.isOpen(link) ? link.inner : []),
    ]),
  );
  /** The index in `links` of the link on show. At the conclusion it is `links.length`. */
  readonly place: ReadonlySignal<number> = computed(() => {
    const [links, link] = [this.links.value, this.link.value];
    return link ? links.indexOf(link) : links.length;
  });
  readonly scene: ReadonlySignal<Scene | undefined> = computed(() => {
    const [told, link] = [this.told.value, this.link.value];
    return told && (link ? sceneAt(told.links, link) : this.conclusionOf(told));
  });
  /** The player's marks, without those that the steps before this one have ruled out. */
  private readonly marks = computed(() =>
    this.needs.view.value.cells.map(
      ({ marks }, cell) => marks & (this.told.value?.candidates[cell] ?? 0),
    ),
  );

  constructor(
    readonly needs: Needs,
    readonly scope: Scope,
    readonly step: ReadonlySignal<Diagram | undefined>,
    private readonly firstDepth: Depth,
  ) {
    scope.effect(() => {
      const subject = this.subject();
      untracked(() => this.lookAt(subject));
    });
    scope.onEnd(() => this.lookAt(undefined));
  }

  tellMore(): void {
    const depth = this.depth.value;
    if (depth === "reason") this.goToLink(this.place.value + 1);
    else this.change({ depth: depth === "where" ? "technique" : "reason" });
  }

  conclude(): void {
    this.change({ depth: "reason", link: undefined });
  }

  goToLink(place: number): void {
    this.change({ link: this.links.value[Math.max(place, 0)] });
  }

  isOpen(fold: LinkDiagram): boolean {
    return this.telling.value.opened.includes(fold);
  }

  toggle(fold: LinkDiagram): void {
    const others = this.telling.value.opened.filter((each) => each !== fold);
    if (this.isOpen(fold)) this.change({ opened: others, link: fold });
    else this.change({ opened: [...others, fold], link: fold.inner[0] });
  }

  status(): Status | undefined {
    const [step, depth, link] = [this.step.value, this.depth.value, this.link.value];
    if (!step) return undefined;
    if (depth === "where") {
      const cell = cellAt(step.focus[0] ?? 0, this.needs.view.value.side);
      const [detail, spoken] = [msg("hinting-press-again"), msg("hinting-focus-starts", { cell })];
      return { tone: "plain", headline: step.whereToLook, detail, spoken };
    }
    const reason = link
      ? msg("hinting-link-of", { label: link.label, total: step.links.length })
      : step.finding;
    const [gist, technique] = [depth === "reason" ? reason : step.nudge, step.technique];
    // Singles are a beginner's first hints, and to a beginner a technique's name says nothing.
    return step.isSingle
      ? { tone: "plain", headline: gist, detail: msg("hinting-technique", { technique }) }
      : { tone: "plain", headline: technique, detail: gist };
  }

  /** All that is said of the step so far. */
  words(): (Value | undefined)[] {
    const [status, told, place] = [this.status(), this.told.value, this.place.value];
    const links = this.links.value.slice(0, place + 1).map(({ text }) => text);
    const ending = told && !this.link.value ? [...told.reasons, told.conclusion] : [];
    return [...links, ...ending, status?.headline, status?.detail];
  }

  layers(): Layer[] {
    const scene = this.scene.value;
    if (!scene) return [layer(this.step.value?.focus, { highlight: "base" })];
    return [
      layer(scene.bases, { highlight: "base" }),
      layer(scene.covers, { highlight: "cover" }),
      layer(this.told.value?.witnesses, { flag: "witness" }),
      // The evidence draws these cells' marks itself.
      scene.spots.map(({ cell }) => [cell, { marks: 0, limit: 0 }]),
      this.marks.value.map((marks, cell) => [cell, { marks }]),
    ];
  }

  evidence(): ComponentChildren {
    const [scene, view] = [this.scene.value, this.needs.view.value];
    return scene && <Evidence scene={scene} view={view} marks={this.marks.value} />;
  }

  keyAction({ key, isCommand }: KeyPress): Action | undefined {
    const by = { "<": -1, ">": 1 }[key];
    if (!by || isCommand || this.links.value.length === 0) return undefined;
    return () => this.goToLink(this.place.value + by);
  }

  /**
   * What the player has removed by hand turns grey, so that the rest stands out. Earlier removals
   * are left out where the player's marks already show them. Those are the last spots in the list,
   * so the indices that arrows use stay valid.
   */
  private conclusionOf({ drawing }: Diagram): Scene {
    const { cells, removed } = this.needs.view.value;
    const isNews = ({ cell, role }: Spot): boolean =>
      role !== "removedEarlier" || !cells[cell]?.marks;
    const spots = drawing.spots
      .filter(isNews)
      .map((spot) =>
        includes(removed, [spot.cell, spot.symbol])
          ? { ...spot, role: "removedEarlier" as const }
          : spot,
      );
    return { ...drawing, spots };
  }

  /** Before the reason is told it names no cell, for that would give the answer away. */
  private subject(): Subject | undefined {
    const { step, depth, link } = this.telling.value;
    if (!step) return undefined;
    if (depth !== "reason") return { cell: undefined, around: step.focus };
    return link ? subjectOfLink(link, this.needs.view.peek().side) : subjectOfConclusion(step);
  }

  /** The magnifier keeps to the place where the step said to look, while the subject lies in it. */
  private lookAt(subject: Subject | undefined): void {
    const { view, zoom } = this.needs;
    const areaOf = (cells: number[]): Area | undefined =>
      areaAround(view.value, cells, zoom.magnified.value);
    const cell = subject?.cell === undefined ? [] : [subject.cell];
    zoom.detour.value =
      subject && (areaOf([...cell, ...(this.step.value?.focus ?? [])]) ?? areaOf(cell));
    if (subject) zoom.reveal(subject.around, subject.cell);
  }

  private change(changes: Partial<Telling>): void {
    this.latest.value = { ...this.telling.value, ...changes };
  }
}
