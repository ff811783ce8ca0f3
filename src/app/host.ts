import { HOST_FILE } from "../net/api/host.ts";

/** What the server of this page says of itself. Offline it says nothing. */
export const host: Promise<{ readonly origin?: unknown }> = fetch(HOST_FILE)
  .then((response) => response.json() as Promise<object | null>)
  .catch(() => null)
  .then((said) => said ?? {});
