import {
  batch,
  computed,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import type { Activity } from "../../engine/activity";
import type { Alphabet, Frame, Landmark, Searched, Trip } from "../../engine/wasm";
import type { Scope } from "../../game/scope";
import type { Cancel, Clock } from "../../platform/clock";
import type { Device } from "../../platform/device";
import type { Moment } from "./link";
import { type Namer, withNames } from "./naming";
import { leastGap, Pace } from "./pace";
import type { WatchSettings } from "./settings";

/** Moves a second. */
export const SPEEDS: number[] = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000, Infinity];
/** Faster than this, highlights that come and go would flash. */
const FASTEST_HIGHLIGHTED = 2;
/** More moves or solutions than any run reaches, and still exact as a number. */
export const UNLIMITED = 2 ** 48;
const READING_MILLIS = 125;

export const START: Moment = { step: 0, tick: 0 };

export interface WatchingNeeds {
  clock: Clock;
  device: Device;
}

/** The watched search. The page pulls one frame at a time, so the worker never runs ahead of it. */
export class Watching {
  readonly job: Activity<"watch">;
  readonly frame: Signal<Frame | undefined> = signal();
  /** The frame for text and figures. While playing, it changes slowly enough to be read. */
  readonly readFrame: Signal<Frame | undefined> = signal();
  readonly isPlaying: Signal<boolean> = signal(false);
  readonly isRushing: ReadonlySignal<boolean> = computed(() =>
    this.isPlaying.value ? this.settings.speed.value > FASTEST_HIGHLIGHTED : this.job.isSlow.value,
  );
  /** The moment that a link to Watch names: where it last paused, or where it is heading. */
  readonly resting: Signal<Moment> = signal(START);
  /** The step that a link asks for, while the search is on its way there. */
  readonly goal: ReadonlySignal<number | undefined> = computed(() => {
    const { step } = this.resting.value;
    return this.job.isSlow.value && step > (this.frame.value?.step ?? 0) ? step : undefined;
  });
  /** The request that the worker has yet to answer. Further presses add their moves to it. */
  private pressed: Pick<Trip, "step" | "tick" | "moves"> | undefined;
  /** Where to start the next search. */
  private opening: Moment | undefined;
  private readonly openings = signal(0);
  private cancelFrame: Cancel | undefined;
  private readAt = 0;
  /** While playing, a frame waits here to be drawn as the worker finds the next. */
  private arrived: Frame | undefined;

  constructor(
    private readonly needs: WatchingNeeds,
    scope: Scope,
    /** Undefined while there is nothing to watch. */
    private readonly searched: ReadonlySignal<Searched | undefined>,
    private readonly alphabet: ReadonlySignal<Alphabet>,
    readonly settings: WatchSettings,
    private readonly nameOf: Namer,
  ) {
    this.job = scope.job(() => this.pause());
    let shown: Searched | undefined;
    scope.effect(() => {
      const wanted = searched.value;
      // A change of alphabet or grain asks for the same moment again, in new words.
      void [alphabet.value, settings.grain.value, this.openings.value];
      untracked(() => {
        // Space may have been pressed before there was anything to run.
        const isWaitingToPlay = this.isPlaying.value && !this.frame.value;
        if (wanted !== shown) this.frame.value = undefined;
        const moment = this.opening ?? (wanted === shown ? this.here() : START);
        shown = wanted;
        if (wanted) this.opening = undefined;
        this.goTo(moment);
        if (isWaitingToPlay) this.play();
      });
    });
    scope.onEnd(() => this.pause());
  }

  /** Sets where the next search starts. Call it in the same batch that chooses that search. */
  open(moment: Moment): void {
    this.opening = moment;
    this.openings.value++;
  }

  goTo({ step, tick }: Moment): void {
    this.pause();
    this.resting.value = { step, tick };
    this.move({ step, tick, moves: 0 });
  }

  stepBy(moves: number): void {
    const trip = this.pressed ?? { ...this.here(), moves: 0 };
    this.pause();
    this.move({ ...trip, moves: trip.moves + moves });
  }

  runTo(until: Landmark | undefined): void {
    this.pause();
    // A finished run has no next guess or dead end, so it starts again.
    const from = until && this.frame.peek()?.line === "end" ? START : this.here();
    this.send({ ...from, moves: UNLIMITED, grain: "placement", until });
  }

  play(): void {
    this.pause();
    this.isPlaying.value = true;
    // Playing a finished run starts it again.
    if (this.frame.value?.line === "end") this.move({ ...START, moves: 0 });
    const { clock, device } = this.needs;
    const pace = new Pace(device, clock.now());
    const tick = (now: number): void => {
      this.cancelFrame = clock.nextFrame(tick);
      if (pace.isResting(now)) return;
      if (this.arrived) this.show(this.arrived);
      if (!this.isPlaying.value || this.job.isActive.value) return;
      const share = pace.share(now, Math.min(this.settings.speed.value, UNLIMITED));
      if (share)
        this.send(
          { ...this.here(), moves: share.moves, grain: this.settings.grain.value },
          share.millis,
        );
    };
    this.cancelFrame = clock.nextFrame(tick);
  }

  /** Answers at once: whatever the worker is doing is dropped, and the frame on show stands. */
  pause(): void {
    this.cancelFrame?.();
    this.arrived = this.pressed = undefined;
    batch(() => {
      this.job.reset();
      this.isPlaying.value = false;
      this.readFrame.value = this.frame.peek();
      this.resting.value = this.here();
    });
  }

  toggle(): void {
    if (this.isPlaying.value || this.job.isSlow.value) this.pause();
    else this.play();
  }

  private here(): Moment {
    const { step, tick } = this.frame.peek() ?? this.resting.peek();
    return { step, tick };
  }

  private move(trip: Pick<Trip, "step" | "tick" | "moves">): void {
    this.pressed = trip;
    this.send({ ...trip, grain: this.settings.grain.peek() });
  }

  private send(trip: Trip, millis?: number): void {
    const [searched, alphabet] = [this.searched.peek(), this.alphabet.peek()];
    if (!searched) return;
    const ask = { searched, alphabet, trip, millis };
    this.job.start({ kind: "watch", ask }, ({ report: { frame }, done }) => {
      // Unfinished frames are shown while running to a guess, a dead end or the end, or to a step
      // that is still to be reached, but not on the way back to an earlier one.
      const isLongRun = trip.moves === UNLIMITED && millis === undefined && frame.step >= trip.step;
      const isFar = frame.step < trip.step && frame.step === frame.furthest;
      if (!done && !isLongRun && !isFar) return;
      if (!done && this.needs.clock.now() - this.readAt < leastGap(this.needs.device)) return;
      if (this.isPlaying.value) this.arrived = frame;
      else this.show(frame);
    });
  }

  private show(bare: Frame): void {
    const frame = withNames(bare, this.nameOf);
    this.arrived = this.pressed = undefined;
    this.frame.value = frame;
    if (!this.isPlaying.value || this.needs.clock.now() - this.readAt > READING_MILLIS) {
      this.readFrame.value = frame;
      this.readAt = this.needs.clock.now();
    }
    if (!this.isPlaying.value && !this.job.isActive.value) this.resting.value = this.here();
    if (frame.line === "end") this.pause();
  }
}
