// The screens, the HUD and the input devices. Start here: the model is all that they show, and the actions are all
// that they can ask for.
import { signal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Context } from "../data/context.ts";
import type { Content } from "../data/kinds.ts";
import { find, need } from "../data/lookup.ts";
import type { Team } from "../data/schemas/mode.ts";
import type { Grant } from "../progress/progress.ts";
import type { NewRecord } from "../progress/records.ts";
import type { FightChoice } from "../game/entry.ts";
import { fitName } from "../game/save/player-name.ts";
import type { FightReport } from "../game/report.ts";
import type { Room } from "../game/room.ts";
import { NEW_SAVE, type Save, type SaveHealth } from "../game/save/save.ts";
import type { Settings } from "../game/save/settings.ts";
import type { Setup } from "../world/state.ts";
import type { Backups } from "./saves/backups.ts";
import { inLanguage } from "./i18n.ts";

/** Why the player is in a room: to practise, under a locked entry, or as a link's guest. */
export type RoomPurpose =
  | { readonly kind: "practice" | "linked" }
  /** A battle from the studio. `mark` says so on screen. */
  | { readonly kind: "trial"; readonly mark: () => string }
  | { readonly kind: "entry"; readonly entryId: string; readonly attempt: number };

export interface ActiveRoom {
  readonly setup: Setup;
  readonly purpose: RoomPurpose;
}

/** What closing an entry has brought. */
export interface Earnings {
  readonly granted: readonly Grant[];
  readonly record: NewRecord | null;
}

export interface FightResult {
  readonly room: Room;
  readonly report: FightReport;
  /** Null when this fight closed no entry. */
  readonly earnings: Earnings | null;
}

/** `back` is where closing a screen leads. */
export type Screen =
  | { readonly name: "start" | "play" | "pause" }
  | { readonly name: "challenges"; readonly fight: FightChoice | null; readonly back: Screen }
  | { readonly name: "gate"; readonly fight: FightChoice; readonly context: Context; readonly back: Screen }
  | { readonly name: "upgrade"; readonly offer: readonly string[]; readonly taken: readonly string[] }
  /** The question before a run, an entry or a record is given up. */
  | { readonly name: "question"; readonly view: JSX.Element; readonly back: Screen }
  | ({ readonly name: "result" } & FightResult);

/** What lies over a screen. */
export type Overlay =
  | { readonly name: "settings" }
  /** The replays, the adventure's heroes, a realm's lobby or the guide to installing, whose code is fetched with them. */
  | { readonly name: "replay" | "heroes" | "realm" | "install"; readonly view: JSX.Element }
  | { readonly name: "skills"; readonly room: Room }
  | { readonly name: "link"; readonly link: string; readonly local: boolean };

/** While the adventure is played, its screens stand in for a room's, and its hero's colour for the player's. */
export interface AdventureUi {
  readonly view: JSX.Element;
  readonly colour: string;
  /** It is played in a realm, whose time nothing stops or slows. */
  readonly shared?: true;
}

export type PictureStatus = "loading" | "ready" | "lost" | "noWebgl" | "failed";

export interface Notice {
  /** A function, so that it follows the language. */
  readonly text: () => string;
  readonly tone: "info" | "warning";
  readonly action?: { readonly label: () => string; readonly run: () => void };
}

/** All that the screens show. The app writes it; components only read. */
export interface AppModel {
  readonly content: Content;
  readonly save: Signal<Save>;
  readonly saveHealth: Signal<SaveHealth>;
  /** The browser refused to promise that the save stays. */
  readonly evictable: Signal<boolean>;
  readonly screen: Signal<Screen>;
  readonly overlay: Signal<Overlay | null>;
  readonly activeRoom: Signal<ActiveRoom | null>;
  readonly adventure: Signal<AdventureUi | null>;
  /** The adventure on screen has a fight that can be watched. */
  readonly hasReplay: Signal<boolean>;
  /** The room of a link whose fight was left unfinished. */
  readonly linkedFight: Signal<Room | null>;
  /** A realm serves this page. */
  readonly hasRealm: Signal<boolean>;
  readonly picture: Signal<PictureStatus>;
  readonly notices: Signal<readonly Notice[]>;
  readonly applyUpdate: Signal<(() => void) | null>;
  readonly install: Signal<(() => void) | null>;
  /** On iOS, where the installed game has a storage of its own: whether this page is that game or a browser's tab. */
  readonly iosHome: Signal<"browser" | "installed" | null>;
}

export interface ReplayActions {
  /** Shows the fight that has just been played. */
  readonly watchReplay: () => void;
  /** Saves the fight so far as a file. */
  readonly reportFight: () => void;
  readonly openReplays: () => void;
}

/** All that the screens can ask for. */
export interface Actions extends ReplayActions {
  readonly setProfile: (profile: Partial<Pick<Save, "name" | "team" | "difficulty" | "skills">>) => void;
  readonly setSettings: (settings: Partial<Settings>) => void;
  readonly enterCourtyard: () => void;
  readonly openAdventure: () => void;
  readonly openRealm: () => void;
  readonly continueGame: () => void;
  readonly enterLinked: (room: Room) => void;
  readonly goHome: () => void;
  readonly pause: () => void;
  readonly resume: () => void;
  /** Closes the gate or the map. */
  readonly back: () => void;
  readonly openGate: () => void;
  readonly openChallenges: (fight: FightChoice | null) => void;
  readonly openChallengeGate: (fight: FightChoice) => void;
  readonly chooseUpgrade: (index: number) => void;
  readonly turnRunes: (context: Context) => void;
  readonly enterGate: () => void;
  readonly retry: () => void;
  readonly leaveEntry: () => void;
  readonly copyLink: () => void;
  /** Fetches the code for backups and earlier saves. */
  readonly openBackups: () => Promise<Backups>;
  /** In place of a save that cannot be read. */
  readonly replaceSave: (save: Save) => void;
}

export interface ScreenProps {
  readonly model: AppModel;
  readonly actions: Actions;
}

export function createModel(content: Content): AppModel {
  return {
    content,
    save: signal(NEW_SAVE),
    saveHealth: signal<SaveHealth>({ kind: "ok" }),
    evictable: signal(false),
    screen: signal<Screen>({ name: "start" }),
    overlay: signal<Overlay | null>(null),
    activeRoom: signal<ActiveRoom | null>(null),
    adventure: signal<AdventureUi | null>(null),
    hasReplay: signal(false),
    linkedFight: signal<Room | null>(null),
    hasRealm: signal(false),
    picture: signal<PictureStatus>("loading"),
    notices: signal<readonly Notice[]>([]),
    applyUpdate: signal<(() => void) | null>(null),
    install: signal<(() => void) | null>(null),
    iosHome: signal<"browser" | "installed" | null>(null),
  };
}

export function playerName(content: Content, save: Pick<Save, "name">): string {
  return fitName(save.name ?? "").trim() || inLanguage(content.game.start.name);
}

export function playerTeam(content: Content, save: Save): Team {
  return find(content.teams, save.team ?? "") ?? need(content.teams, content.game.start.team);
}

export function prefersReducedMotion(settings: Settings): boolean {
  return settings.reducedMotion ?? matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** News takes the place of earlier news. A warning stays beside it, but is not shown twice. */
export function notify({ notices }: AppModel, notice: Notice): void {
  const kept = notices
    .peek()
    .filter((other) => (other.tone === "warning" || other.action) && other.text() !== notice.text());
  notices.value = [...kept, notice];
}
