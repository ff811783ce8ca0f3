import type { Content } from "../data/kinds.ts";
import { LINK_KEYS, linkQuery, readLink } from "../game/room-link.ts";
import type { Room } from "../game/room.ts";
import { t } from "../ui/i18n.ts";
import { notify, type AppModel } from "../ui/model.ts";
import { host } from "./host.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$|\.localhost$/;

/** The room that the page's address names. A link that cannot be used says why, and gives none. */
export function linkedRoom(model: AppModel): Room | undefined {
  const link = readLink(model.content, new URLSearchParams(location.search));
  if (link.kind === "none") return undefined;
  if (link.kind === "room") {
    if (!link.sameContent) notify(model, { text: () => t("link.differs"), tone: "warning" });
    return link.room;
  }
  const text = (): string =>
    link.kind === "unknown" ? t("link.unknown", { id: link.id.slice(0, 64) }) : t(`link.${link.kind}`);
  notify(model, { text, tone: "warning" });
  forgetLink();
  return undefined;
}

/** Takes the link out of the address, so that a reload does not lead back into its room. */
export function forgetLink(): void {
  const address = new URL(location.href);
  if (!LINK_KEYS.some((key) => address.searchParams.has(key))) return;
  for (const key of LINK_KEYS) address.searchParams.delete(key);
  history.replaceState(null, "", address);
}

/** Where other devices reach the game, when this one plays on loopback and its server knows better. */
async function sharedOrigin(): Promise<string | undefined> {
  if (!LOOPBACK.test(location.hostname)) return undefined;
  try {
    const answer = await host;
    return typeof answer.origin === "string" ? new URL(answer.origin).origin : undefined;
  } catch {
    return undefined;
  }
}

export function roomAddress(content: Content, room: Room, origin = location.origin): URL {
  const address = new URL(origin);
  address.pathname = location.pathname;
  address.search = new URLSearchParams(linkQuery(content, room)).toString();
  return address;
}

/** The address is asked for at once, because Safari allows the clipboard only in the very moment of a press. */
export function linkCopier(model: AppModel): (room: Room) => Promise<void> {
  let origin = location.origin;
  void sharedOrigin().then((shared) => (origin = shared ?? origin));
  return async (room) => {
    const address = roomAddress(model.content, room, origin);
    const local = LOOPBACK.test(address.hostname);
    try {
      await navigator.clipboard.writeText(address.href);
      notify(model, {
        text: () => (local ? `${t("link.copied")} ${t("link.thisDevice")}` : t("link.copied")),
        tone: "info",
      });
    } catch {
      if (model.screen.value.name === "play") model.screen.value = { name: "pause" };
      model.overlay.value = { name: "link", link: address.href, local };
    }
  };
}
