import {
  batch,
  computed,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import type { Activity } from "../../engine/activity";
import {
  describeItem,
  type Frame,
  type GameView,
  type ItemView,
  type Landmark,
  type WatchRequest,
} from "../../engine/wasm";
import type { Scope } from "../../game/scope";
import type { Cancel, Clock } from "../../platform/clock";
import type { Device } from "../../platform/device";
import { leastGap, Pace } from "./pace";
import type { WatchSettings } from "./settings";

/** Steps a second. */
export const SPEEDS: number[] = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000, Infinity];
/** Faster than this, highlights that come and go would flash. */
const FASTEST_HIGHLIGHTED = 2;
/** More steps than any run has, and still exact as a number. */
const ALL_STEPS = 2 ** 48;
const READING_MILLIS = 125;

type Move = Pick<WatchRequest, "from" | "steps" | "until" | "millis">;

export interface WatchingNeeds {
  clock: Clock;
  device: Device;
}

/** The watched search. The page pulls one frame at a time, so the worker never runs ahead of it. */
export class Watching {
  readonly job: Activity<"watch">;
  readonly frame: Signal<Frame | undefined> = signal();
  /** The frame, if its matrix is small enough to draw link by link. */
  readonly linkedFrame: ReadonlySignal<Frame | undefined> = computed(() =>
    this.frame.value?.links ? this.frame.value : undefined,
  );
  /** The frame for the panel, which nobody could read at sixty a second. */
  readonly readFrame: Signal<Frame | undefined> = signal();
  readonly isPlaying: Signal<boolean> = signal(false);
  readonly isRushing: ReadonlySignal<boolean> = computed(() =>
    this.isPlaying.value ? this.settings.speed.value > FASTEST_HIGHLIGHTED : this.job.isSlow.value,
  );
  readonly pointedItem: Signal<number | undefined> = signal();
  readonly pointed: ReadonlySignal<ItemView | undefined> = computed(() => {
    const item = this.pointedItem.value;
    const frame = item === undefined ? undefined : this.frame.value;
    if (item === undefined || !frame) return undefined;
    const { puzzle, alphabet } = this.view.value;
    return describeItem(
      puzzle,
      alphabet,
      new Uint32Array(frame.candidates),
      item,
      frame.optionsLeft[item] ?? -1,
    );
  });
  /** The step that is shown or on its way, so that quick presses add up. */
  private target = 0;
  private cancelFrame: Cancel | undefined;
  private readAt = 0;
  /** While playing, a frame waits here to be drawn as the worker finds the next. */
  private arrived: Frame | undefined;

  constructor(
    private readonly needs: WatchingNeeds,
    scope: Scope,
    readonly view: ReadonlySignal<GameView>,
    readonly settings: WatchSettings,
  ) {
    this.job = scope.job(() => this.pause());
    let run = "";
    scope.effect(() => {
      const wanted = `${settings.strategy.value} ${view.value.puzzle}`;
      untracked(() => {
        // Another alphabet only words the same step anew.
        if (wanted !== run) this.frame.value = this.pointedItem.value = undefined;
        run = wanted;
        this.goTo(this.shownStep());
      });
    });
    scope.onEnd(() => this.pause());
  }

  goTo(step: number): void {
    this.pause();
    this.target = Math.max(0, step);
    this.send({ from: this.target, steps: 0 });
  }

  stepBy(steps: number): void {
    this.goTo(this.target + steps);
  }

  runTo(until: Landmark | undefined): void {
    this.pause();
    this.send({ from: this.shownStep(), steps: ALL_STEPS, until });
  }

  play(): void {
    this.pause();
    this.isPlaying.value = true;
    // Playing a finished run starts it again.
    if (this.frame.value && this.frame.value.verdict !== "undecided")
      this.send({ from: 0, steps: 0 });
    const { clock, device } = this.needs;
    const pace = new Pace(device, clock.now());
    const tick = (now: number): void => {
      this.cancelFrame = clock.nextFrame(tick);
      if (pace.isResting(now)) return;
      if (this.arrived) this.show(this.arrived);
      if (!this.isPlaying.value || this.job.isActive.value) return;
      const share = pace.share(now, Math.min(this.settings.speed.value, ALL_STEPS));
      if (share) this.send({ from: this.shownStep(), ...share });
    };
    this.cancelFrame = clock.nextFrame(tick);
  }

  /** Answers at once: whatever the worker is doing is dropped, and the frame on show stands. */
  pause(): void {
    this.cancelFrame?.();
    this.arrived = undefined;
    batch(() => {
      this.job.reset();
      this.isPlaying.value = false;
      this.readFrame.value = this.frame.peek();
    });
    this.target = this.shownStep();
  }

  toggle(): void {
    if (this.isPlaying.value || this.job.isSlow.value) this.pause();
    else this.play();
  }

  private shownStep(): number {
    return this.frame.peek()?.step ?? 0;
  }

  private send(move: Move): void {
    const { puzzle, alphabet } = this.view.peek();
    const ask = { puzzle, alphabet, strategy: this.settings.strategy.peek(), ...move };
    this.job.start({ kind: "watch", ask }, ({ report: { frame }, done }) => {
      // Frames on the way to a distant step are of no interest, but those of a long run are.
      if (!done && (move.millis !== undefined || frame.step < move.from)) return;
      if (!done && this.needs.clock.now() - this.readAt < leastGap(this.needs.device)) return;
      if (this.isPlaying.value) this.arrived = frame;
      else this.show(frame);
    });
  }

  private show(frame: Frame): void {
    this.arrived = undefined;
    this.frame.value = frame;
    this.target = frame.step;
    if (!this.isPlaying.value || this.needs.clock.now() - this.readAt > READING_MILLIS) {
      this.readFrame.value = frame;
      this.readAt = this.needs.clock.now();
    }
    if (frame.verdict !== "undecided") this.pause();
  }
}
