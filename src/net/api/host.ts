import { callerOf, type Call, type PostRequest } from "./endpoint.ts";

/** Every host of the game has this file beside the page, so asking for it never fails. A realm marks its own. */
export const HOST_FILE = "./share-address.json";

/** The header by which a realm knows a request that it has carried out already. */
export const REQUEST_KEY = "Idempotency-Key";
/** The header by which the admin page asks for its own cookie, so that it leaves the game's session alone. */
export const PAGE_HEADER = "Castle-War-Page";

export function isRealmHost(hostFile: unknown): boolean {
  return (hostFile as { realm?: unknown } | null)?.realm === true;
}

/** What a caller needs of the browser. */
interface Browser {
  fetch(url: string, init: { method: string; headers: Record<string, string>; body: string }): ReturnType<PostRequest>;
  readonly crypto: { getRandomValues(array: Uint32Array<ArrayBuffer>): Uint32Array };
}

/** Storage that outlasts a reload of the page, such as `sessionStorage`. */
interface KeyStorage {
  getItem(name: string): string | null;
  setItem(name: string, key: string): void;
  removeItem(name: string): void;
}

/** 128 random bits. `randomUUID` would not do: a page that is served over plain HTTP lacks it. */
function newRequestKey(crypto: Browser["crypto"]): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");
}

/**
 * Asks the realm that serves the page. A request that is repeated after its answer was lost has the same key, and with
 * `storage` also after a reload. Only the key is stored, since a body may hold a password. That is enough, because the
 * realm takes the same key with another body for a new request.
 */
export function callerOfHost(browser: Browser, page: "game" | "admin", storage?: KeyStorage): Call {
  /** For each route, its latest request, until one succeeds. A refusal, such as `too_often`, says nothing of an earlier try. */
  const unanswered = new Map<string, { readonly body: string; readonly key: string }>();

  return async (endpoint, input) => {
    const { name } = endpoint;
    const body = JSON.stringify(input);
    const last = unanswered.get(name);
    const storedAs = `castle-war-request:${name}`;
    const keyBeforeReload = last ? undefined : storage?.getItem(storedAs);
    const request = last?.body === body ? last : { body, key: keyBeforeReload ?? newRequestKey(browser.crypto) };
    unanswered.set(name, request);
    storage?.setItem(storedAs, request.key);
    const headers = { "Content-Type": "application/json", [PAGE_HEADER]: page, [REQUEST_KEY]: request.key };
    const call = callerOf(() => browser.fetch(`./api/${name}`, { method: "POST", headers, body }));
    const answer = await call(endpoint, input);
    if (unanswered.get(name) === request) {
      unanswered.delete(name);
      storage?.removeItem(storedAs);
    }
    return answer;
  };
}
