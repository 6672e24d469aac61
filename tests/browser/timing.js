// Scripts that run in the page or its worker, so that no test depends on the machine's speed.

/**
 * The page ignores a stray second tap within half a second of the first (`www/ui/secondTap.ts`).
 * This dates each press a second after the last, unless `stopTime` is in force.
 */
export function spaceOutTaps() {
  let time = 0;
  const date = (event) => {
    if (event.type === "pointerdown" && !window.restartTime) time += 1000;
    Object.defineProperty(event, "timeStamp", { value: time });
  };
  for (const type of ["pointerdown", "click"]) addEventListener(type, date, { capture: true });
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
