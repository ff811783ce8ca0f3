import { missingFrom } from "../game/room-link.ts";
import type { Room } from "../game/room.ts";
import type { AppModel, RoomPurpose } from "../ui/model.ts";
import type { RoomDriver } from "./room-driver.ts";

const KEY = "castle-war-dev-room";

interface NotedRoom {
  room: Room;
  purpose: RoomPurpose;
}

/** Under the dev server, a saved file reloads the page. Notes the room before each reload, and gives the last one noted. */
export function roomAcrossReloads(model: AppModel, driver: RoomDriver): NotedRoom | undefined {
  import.meta.hot?.on("vite:beforeFullReload", () => {
    const purpose = model.activeRoom.value?.purpose;
    if (purpose) sessionStorage.setItem(KEY, JSON.stringify({ room: driver.session.room, purpose }));
  });
  const noted = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as NotedRoom | null;
  sessionStorage.removeItem(KEY);
  return noted && missingFrom(model.content, noted.room) === undefined ? noted : undefined;
}
