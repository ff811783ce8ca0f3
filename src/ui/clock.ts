import { signal, type ReadonlySignal } from "@preact/signals";

const MINUTE_MS = 60_000;
/** The clock is polled, because a timer aimed at the next minute is late after sleep or a change of the clock. */
const POLL_MS = 250;

function minuteNow(): number {
  return Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
}

let timer: ReturnType<typeof setInterval> | undefined;
const refresh = (): void => void (minute.value = minuteNow());
const minute = signal(minuteNow(), {
  watched() {
    queueMicrotask(refresh);
    timer = setInterval(refresh, POLL_MS);
  },
  unwatched: () => clearInterval(timer),
});

/**
 * The start of the current minute on the device's clock, in milliseconds since 1970. A component that reads it is
 * redrawn each minute. It moves only while something watches it, so other code asks `Date` for the time.
 */
export const currentMinute: ReadonlySignal<number> = minute;
