// All calls share one slice of time, so that neither many at once nor many in a row hold up the thread.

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

/** A promise alone would let no event in, and timers are clamped. An open port would keep Node alive. */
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
