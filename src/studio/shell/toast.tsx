import { signal } from "@preact/signals";
import type { JSX } from "preact";

const SHOWN_MS = 5000;

const message = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says for a moment what has just happened. */
export function announce(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (message.value = null), SHOWN_MS);
}

export function Toast(): JSX.Element {
  return (
    <div class="notices" role="status">
      {message.value && (
        <div class="toast passing">
          <p>{message.value}</p>
        </div>
      )}
    </div>
  );
}
