import { signal } from "@preact/signals";
import { render } from "preact";
import type { LedgerRow } from "../combat/hit.ts";
import type { FrameStats } from "../scene/contract.ts";
import type { Adventure } from "../game/adventure/contract.ts";
import type { Room } from "../game/room.ts";
import { wholeSave, type Save } from "../game/save/save.ts";
import { DebugPanel, type DebugFigures } from "../ui/hud/debug-panel.tsx";
import { botCommand } from "../world/ai/bot/bot.ts";
import type { WorldEvent } from "../world/events.ts";
import { bossOf, heroOf, opponentsOf } from "../world/fighters/fighters.ts";
import { toSeconds } from "../world/time.ts";
import type { FrameLoop } from "./frame-loop.ts";
import type { AppParts } from "./parts.ts";

const LEDGER_ROWS = 5;
const PANEL_EVERY_MS = 250;

interface Snapshot {
  /** `menu` at the start screen. */
  mode: string;
  tick: number;
  bundleId: string;
  coins: number;
  hero: { x: number; y: number; z: number; hp: number };
  enemies: { x: number; z: number; hp: number }[];
}

/** What `?debug` offers as `window.castleWar`. */
export interface DebugApi {
  pause(): void;
  resume(): void;
  /** Steps on the keys and touches now held or just pressed, then draws one frame. */
  step(steps?: number): void;
  /** As `step`, with the bot at the controls. It stops early at an event of the type `until`. */
  autoplay(steps: number, until?: WorldEvent["type"]): void;
  /** Phases count from 1. */
  skipToPhase(phase: number): void;
  snapshot(): Snapshot;
  room(): Room;
  /** The loaded save as a backup would hold it, without the replays. It is a copy. */
  save(): Save;
  /** Null outside the adventure. */
  adventure(): Pick<Adventure, "hero" | "near" | "walk" | "auto"> | null;
  /** Null while the picture is loading or lost. */
  frame(): FrameStats | null;
}

declare global {
  interface Window {
    castleWar?: DebugApi;
  }
}

function snapshotOf({ model, play, roomDriver: { session } }: AppParts): Snapshot {
  const world = model.adventure.value ? play.world : session;
  const { setup, state } = world;
  const { x, y, z, hp, side } = heroOf(world);
  return {
    mode: model.adventure.value ? "adventure" : model.activeRoom.value ? session.room.mode : "menu",
    tick: state.tick,
    bundleId: setup.bundle.id,
    coins: state.coins,
    hero: { x, y, z, hp },
    enemies: opponentsOf(state, side).map((enemy) => ({ x: enemy.x, z: enemy.z, hp: enemy.hp })),
  };
}

export function startDebugging(parts: AppParts, loop: FrameLoop): void {
  const { model, play, roomDriver, picture } = parts;
  const figures = signal<DebugFigures>({ frameMs: 0, drawCalls: 0, triangles: 0, rows: [], phases: 0 });
  let rows: LedgerRow[] = [];
  let latest: readonly WorldEvent[] = [];
  let unshownMs = Infinity;
  const panel = document.body.appendChild(document.createElement("aside"));
  const showFigures = (): void => {
    unshownMs = 0;
    // One who measures the game hides it, and must not be charged for it.
    if (panel.hidden) return;
    const { drawCalls = 0, triangles = 0 } = picture.stage()?.stats() ?? {};
    const phases = bossOf(roomDriver.session.state)?.card.phases.length ?? 0;
    figures.value = { frameMs: loop.frameMs, drawCalls, triangles, rows, phases };
  };
  model.activeRoom.subscribe(() => (rows = []));
  roomDriver.onStep((events) => {
    latest = events;
    for (const event of events) if (event.type === "hit") rows = [...rows.slice(1 - LEDGER_ROWS), event.row];
  });
  loop.onDrawn = () => {
    unshownMs += loop.frameMs;
    if (loop.held || unshownMs > PANEL_EVERY_MS) showFigures();
  };

  // The adventure stands still under a dialog, and while the next region is built.
  const mayStep = (): boolean =>
    model.adventure.value
      ? model.screen.value.name === "play" && picture.stage() !== undefined
      : model.activeRoom.value !== null;
  const run = (steps: number, takeStep: () => void, until?: WorldEvent["type"]): void => {
    if (!Number.isInteger(steps) || steps < 0) throw new RangeError(`The number of steps must be whole, not ${steps}`);
    play.look(toSeconds(steps));
    for (let step = 0; step < steps && mayStep(); step++) {
      takeStep();
      if (latest.some(({ type }) => type === until)) break;
    }
    play.draw(1, toSeconds(steps));
    showFigures();
  };
  const skipToPhase = (phase: number): void => {
    roomDriver.session.skipToPhase(phase - 1);
    run(0, () => play.advance());
  };
  window.castleWar = {
    pause: () => void (loop.held = true),
    resume: () => void (loop.held = false),
    step: (steps = 1) => run(steps, () => play.advance()),
    autoplay: (steps, until) => run(steps, () => play.step(botCommand(play.world)), until),
    skipToPhase,
    snapshot: () => snapshotOf(parts),
    room: () => roomDriver.session.room,
    save: () => JSON.parse(JSON.stringify(wholeSave(model.save.value))) as Save,
    adventure() {
      const { session } = play.driver;
      if (!("hero" in session)) return null;
      const { hero, near, walk, auto } = session as Adventure;
      return { hero, near, walk, auto };
    },
    frame: () => picture.stage()?.stats() ?? null,
  };
  render(<DebugPanel figures={figures} skipToPhase={skipToPhase} />, panel);
}
