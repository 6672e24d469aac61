import type { Device } from "../../platform/device";

/** The worker's share of one frame at 60 a second. */
const FRAME_WORK_MILLIS = 6;
const LATE_MILLIS = 25;
const REST_MILLIS = 60;
const REDUCED_MOTION_MILLIS = 1000;

/** The least time between two drawings of a moving watch. */
export function leastGap(device: Device): number {
  return device.prefersReducedMotion.value ? REDUCED_MOTION_MILLIS : 0;
}

/** When a running watch draws, and how far it goes each time. */
export class Pace {
  /** The first move comes at once. */
  private owed = 1;
  private sharedAt = -Infinity;
  private tickedAt = Infinity;
  private restUntil = 0;

  constructor(
    private readonly device: Device,
    private countedAt: number,
  ) {}

  /** A machine that falls behind skips some drawing, so that the page itself stays smooth. */
  isResting(now: number): boolean {
    const drewLastTime = this.tickedAt >= this.restUntil;
    if (drewLastTime && now - this.tickedAt > LATE_MILLIS) this.restUntil = now + REST_MILLIS;
    this.tickedAt = now;
    return now < this.restUntil;
  }

  /** The moves that are due at this speed, if any, and the time that they may take. */
  share(now: number, speed: number): { moves: number; millis: number } | undefined {
    // No more than a second is ever owed, so that a hidden tab does not come back in a rush.
    this.owed = Math.min(this.owed + (speed * Math.max(0, now - this.countedAt)) / 1000, speed);
    this.countedAt = now;
    const gap = leastGap(this.device);
    if (this.owed < 1 || now - this.sharedAt < gap) return undefined;
    const moves = Math.floor(this.owed);
    this.owed -= moves;
    this.sharedAt = now;
    return { moves, millis: gap || FRAME_WORK_MILLIS };
  }
}
