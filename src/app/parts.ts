import type { SaveStore } from "../storage/save-store.ts";
import type { Controls } from "../ui/input/controls.ts";
import type { Actions, AppModel } from "../ui/model.ts";
import type { FightAutosave } from "./fight-autosave.ts";
import type { Play, Views } from "./play.ts";
import type { Replays } from "./replays.ts";
import type { RoomDriver } from "./room-driver.ts";

/** The parts of the page that every mode is played with. main.tsx makes them. */
export interface AppParts extends Views {
  readonly model: AppModel;
  readonly store: SaveStore;
  readonly play: Play;
  readonly roomDriver: RoomDriver;
  readonly fights: FightAutosave;
  readonly controls: Controls;
  readonly canvas: HTMLElement;
}

/** What the adventure and the realm are handed when their code has been fetched. */
export interface GamePage extends AppParts {
  readonly actions: Actions;
  readonly replays: Replays;
}
