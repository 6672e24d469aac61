// Stand-ins for the browser's services and workers, which a test drives by hand.

import { signal } from "@preact/signals";
import { Job } from "../../www/engine/wasm";

export class FakeStore {
  items = new Map();
  /** While set, every write fails with it. */
  trouble;
  listeners = [];
  wasAskedToPersist = false;

  read = (key) => this.items.get(key);
  keys = () => [...this.items.keys()];
  remove = (key) => void this.items.delete(key);
  onChange = (listener) => this.listeners.push(listener);

  write(key, text) {
    if (!this.trouble) this.items.set(key, text);
    return this.trouble;
  }

  askToPersist() {
    this.wasAskedToPersist = true;
  }
}

export class FakeClock {
  time = 0;
  timers = new Set();

  /** A change to `start` is a sleep: the date moves, and no timer runs. */
  constructor(start = new Date(2026, 2, 1, 12).getTime()) {
    this.start = start;
  }

  now = () => this.time;
  date = () => this.start + this.time;
  nextFrame = (action) => this.after(16, () => action(this.time));

  after(millis, action) {
    const timer = { due: this.time + millis, action };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  every(millis, action) {
    this.after(millis, () => {
      this.every(millis, action);
      action();
    });
  }

  advance(millis) {
    const end = this.time + millis;
    for (;;) {
      const [next] = [...this.timers].sort((one, other) => one.due - other.due);
      if (!next || next.due > end) break;
      this.timers.delete(next);
      this.time = next.due;
      next.action();
    }
    this.time = end;
  }
}

export class FakeAddress {
  constructor(fragment, key) {
    this.replace(fragment, key);
  }

  fragment = () => this.hash;
  gameKey = () => this.key;
  linkTo = (fragment) => `index.html#${fragment}`;
  onChange() {}

  setOverlays(names) {
    this.overlays = names;
  }

  onOverlays(listener) {
    this.travel = listener;
  }

  back() {
    this.travel(this.overlays.slice(0, -1));
  }

  replace(hash, key) {
    Object.assign(this, { hash, key });
  }
}

export function fakeDevice() {
  return {
    isCompact: signal(false),
    prefersReducedMotion: signal(false),
    languages: () => ["en"],
    isVisible: () => true,
    hasFocus: () => true,
    onHide() {},
    print() {},
    onPrint() {},
  };
}

/** Runs the real engine on this thread, but only when told to. */
export class FakeRunner {
  jobs = new Set();

  start(request, listener) {
    const entry = { job: new Job(request), listener };
    this.jobs.add(entry);
    return () => this.jobs.delete(entry);
  }

  /** Gives each job this much time, and delivers its report. */
  work(millis) {
    for (const entry of [...this.jobs]) {
      if (!this.jobs.has(entry)) continue;
      const { job, listener } = entry;
      const update = job.run(millis, true);
      if (update?.done) this.jobs.delete(entry);
      if (update) listener.onUpdate(update);
    }
  }

  crash() {
    const orphans = [...this.jobs];
    this.jobs.clear();
    for (const { listener } of orphans) listener.onLoss("crashed");
  }
}

/** Keeps each request for a drawing or a reading, for the test to settle. */
export class FakePictures {
  tasks = [];

  draw = (_source, page, signal) => this.ask({ page, signal });
  read = (_pixels, request, onFraction, signal) => this.ask({ request, onFraction, signal });

  ask(task) {
    task.promise = new Promise((resolve, reject) => Object.assign(task, { resolve, reject }));
    this.tasks.push(task);
    return task.promise;
  }
}
