export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. */
  date(): number;
  /** Milliseconds that only go forward, as `nextFrame` gives them. */
  now(): number;
  after(millis: number, action: () => void): Cancel;
  every(millis: number, action: () => void): void;
  nextFrame(action: (now: number) => void): Cancel;
}

export const browserClock: Clock = {
  date: () => Date.now(),
  now: () => performance.now(),
  after(millis, action) {
    const timer = setTimeout(action, millis);
    return () => clearTimeout(timer);
  },
  every: (millis, action) => void setInterval(action, millis),
  nextFrame(action) {
    const request = requestAnimationFrame(action);
    return () => cancelAnimationFrame(request);
  },
};
