// All calls share one time slice, so that many calls, at once or in a row, cannot block the thread.

const SLICE_MILLIS = 10;

let sliceEnd = 0;
let lastInLine: Promise<void> = Promise.resolve();

/** Gives the time until which the caller may work. Those that must wait are served in order. */
export async function takeTurn(): Promise<number> {
  if (performance.now() >= sliceEnd) {
    lastInLine = lastInLine.then(nextTask);
    await lastInLine;
    sliceEnd = performance.now() + SLICE_MILLIS;
  }
  return sliceEnd;
}

/**
 * Yields to the event loop. Awaiting a promise would not, and timers have a minimum delay. The port
 * is closed because an open one keeps Node running.
 */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
