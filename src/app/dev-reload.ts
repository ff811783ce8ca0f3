import { missingFrom } from "../game/room-link.ts";
import type { Room } from "../game/room.ts";
import type { AppModel, RoomPurpose } from "../ui/model.ts";
import type { Play } from "./play.ts";

const KEY = "castle-war-dev-room";

interface Place {
  room: Room;
  purpose: RoomPurpose;
}

/** Under the dev server, a saved file reloads the page. Notes the room before each reload, and gives the last one noted. */
export function roomAcrossReloads(model: AppModel, play: Play): Place | undefined {
  import.meta.hot?.on("vite:beforeFullReload", () => {
    const purpose = model.activeRoom.value?.purpose;
    if (purpose) sessionStorage.setItem(KEY, JSON.stringify({ room: play.session.room, purpose }));
  });
  const place = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Place | null;
  sessionStorage.removeItem(KEY);
  return place && missingFrom(model.content, place.room) === undefined ? place : undefined;
}
