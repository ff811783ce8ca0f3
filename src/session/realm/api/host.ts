import { callerOf, type Call, type Post } from "./endpoint.ts";

/** Every host of the game has this file beside the page, so asking for it never fails. A realm marks its own. */
export const HOST_FILE = "./share-address.json";

export function isRealmHost(hostFile: unknown): boolean {
  return (hostFile as { realm?: unknown } | null)?.realm === true;
}

type Fetch = (url: string, init: { method: string; headers: Record<string, string>; body: string }) => ReturnType<Post>;

/** Asks the realm that serves the page. */
export function callerOfHost(fetch: Fetch): Call {
  const headers = { "Content-Type": "application/json" };
  return callerOf((name, body) => fetch(`./api/${name}`, { method: "POST", headers, body }));
}
