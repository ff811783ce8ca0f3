/** Every host of the game has this file beside the page, so asking for it never fails. A realm marks its own. */
export const HOST_FILE = "./share-address.json";

export function isRealmHost(hostFile: unknown): boolean {
  return (hostFile as { realm?: unknown } | null)?.realm === true;
}
