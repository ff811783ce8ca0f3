import { computed, effect } from "@preact/signals";

/** Takes the lock, takes it again whenever the browser has dropped it, and returns the function that lets it go. */
function holdWakeLock(): () => void {
  const holding = new AbortController();
  const { signal } = holding;
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  async function take(): Promise<void> {
    if (asking || document.hidden || lock?.released === false) return;
    asking = true;
    // A phone that saves power may refuse, and then its screen sleeps as usual.
    lock = await navigator.wakeLock.request().catch(() => undefined);
    asking = false;
    if (signal.aborted) await lock?.release();
  }
  // A hidden tab loses its lock, and Safari grants the first one only after a tap.
  for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, () => void take(), { signal });
  void take();
  return () => {
    holding.abort();
    void lock?.release();
  };
}

/** Keeps the screen from sleeping while `wanted`, which reads signals, is true. Returns the function that ends this. */
export function keepAwakeWhile(wanted: () => boolean): () => void {
  const isWanted = computed(wanted);
  // Browsers offer the lock only over HTTPS.
  return effect(() => (isWanted.value && "wakeLock" in navigator ? holdWakeLock() : undefined));
}
