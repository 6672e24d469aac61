// Scripts that run in the page or its worker, so that no test depends on the machine's speed.

/**
 * The page ignores a stray second tap within half a second of the first (`www/ui/secondTap.ts`).
 * This dates each press a second after the last, unless `stopTime` is in force.
 */
export function spaceOutTaps() {
  let time = 0;
  const advance = () => {
    if (!window.restartTime) time += 1000;
  };
  addEventListener("pointerdown", advance, { capture: true });
  const stamps = new WeakMap();
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get() {
      if (!stamps.has(this)) stamps.set(this, time);
      return stamps.get(this);
    },
  });
}

/** Until `restartTime` is called, the page takes all taps to be at the same moment. */
export function stopTime() {
  const { now } = performance;
  const time = performance.now();
  performance.now = () => time;
  window.restartTime = () => {
    performance.now = now;
    delete window.restartTime;
  };
}

/** Runs in a worker. Once an unfinished job of this kind has reported this field, it says no more. */
export function stallJob(kind, field) {
  const post = self.postMessage.bind(self);
  let stalled;
  self.postMessage = (message) => {
    const { id, update } = message;
    if (update && id === stalled) return;
    if (update?.report.kind === kind && update.report[field] && !update.done) {
      stalled = id;
      // The page discards a worker that falls silent.
      setInterval(() => post({ type: "ready" }), 500);
    }
    post(message);
  };
}
