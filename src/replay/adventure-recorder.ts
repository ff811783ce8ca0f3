import type { Text } from "../data/schemas/fields.ts";
import type { Adventure } from "../game/adventure/contract.ts";
import { isRegion } from "../game/adventure/region-view.ts";
import type { WorldEvent } from "../world/events.ts";
import { heroOf, opponentsOf } from "../world/fighters/fighters.ts";
import type { WorldView } from "../world/state.ts";
import { toSteps } from "../world/time.ts";
import type { Capture } from "./captures.ts";
import type { FightFacts, RawReplay } from "./input-log.ts";

/** A fall plays out, and a fight in a region is over when nobody has fought the hero for a while. */
const AFTER_END_TICKS = toSteps(2);
const CALM_TICKS = toSteps(4);
/** A skirmish that never lets up is recorded in stretches this long. */
const LONGEST_SKIRMISH_TICKS = toSteps(180);
/** Each skirmish takes the place of the last in the list, so that they never push the greater fights off it. */
const SKIRMISH_ID = "skirmish";

/** What is known of a fight besides its capture. It is plain data, so that a snapshot can hold it. */
export interface ClipFacts {
  readonly kind: "fight" | "set_piece" | "skirmish";
  readonly playedAtMs: number;
  readonly title?: Text | undefined;
  status: FightFacts["status"];
  usedAuto: boolean;
  calmTicks: number;
}

/** A fight that can be put in the list of replays. */
export interface ReplaySource {
  /** A replay takes the place of one with the same id. */
  readonly id: string;
  readonly ticks: number;
  /** The fight so far. */
  take(): RawReplay;
}

export class Clip<Captured extends Capture = Capture> implements ReplaySource {
  readonly id: string;
  readonly facts: ClipFacts;
  readonly capture: Captured;

  constructor(facts: ClipFacts, capture: Captured) {
    this.id = facts.kind === "skirmish" ? SKIRMISH_ID : `${facts.playedAtMs}-${facts.kind}`;
    this.facts = facts;
    this.capture = capture;
  }

  get ticks(): number {
    return this.capture.ticks;
  }

  take(): RawReplay {
    const { playedAtMs, title, status, usedAuto } = this.facts;
    return this.capture.take({ playedAtMs, title, status, usedAuto });
  }
}

export interface ClipHost<Captured extends Capture> {
  /** Starts to capture the adventure's present world. */
  capture(): Captured;
  nowMs(): number;
  onOpened(clip: Clip<Captured>): void;
  onClosed(clip: Clip<Captured>): void;
}

function isAttacked(world: WorldView): boolean {
  const hero = heroOf(world);
  return opponentsOf(world.state, hero.side).some(({ targetId }) => targetId === hero.id);
}

/** Cuts an adventure into its fights: each one behind a gate or in a realm's contest, each set piece, and each skirmish. */
export class AdventureRecorder<Captured extends Capture = Capture> {
  /** The fight under way. */
  open: Clip<Captured> | null = null;
  readonly #adventure: Adventure;
  readonly #host: ClipHost<Captured>;
  #world: WorldView;

  /** `resumed` is the fight that was under way when the present world was stored. */
  constructor(adventure: Adventure, host: ClipHost<Captured>, resumed?: Clip<Captured>) {
    this.#adventure = adventure;
    this.#host = host;
    this.#world = adventure.world;
    if (resumed) host.onOpened((this.open = resumed));
    this.follow();
  }

  /** Call it after each step, and before `follow`. */
  afterStep(events: readonly WorldEvent[]): void {
    if (!this.open) return;
    const { facts, capture } = this.open;
    const world = this.#world;
    const { status, winner, endedTick, tick } = world.state;
    const wentOn = capture.afterStep(events);
    facts.usedAuto ||= this.#adventure.auto;
    if (status !== "running") facts.status = facts.kind === "fight" && status === "lost" && !winner ? "draw" : status;
    else if (
      facts.kind === "skirmish" &&
      events.some((event) => event.type === "death" && event.fighter.side === "enemy")
    )
      facts.status = "won";
    const isFighting = !isRegion(world) || (facts.kind === "set_piece" ? world.setPiece !== null : isAttacked(world));
    facts.calmTicks = isFighting ? 0 : facts.calmTicks + 1;
    const isOver = endedTick === null ? facts.calmTicks >= CALM_TICKS : tick >= endedTick + AFTER_END_TICKS;
    const isTooLong = facts.kind === "skirmish" && endedTick === null && capture.ticks >= LONGEST_SKIRMISH_TICKS;
    if (isOver || isTooLong || !wentOn) this.close();
  }

  /** A realm's world does not tell how a set piece went, but the hero's news does. */
  noteSetPiece(outcome: "won" | "lost"): void {
    if (this.open?.facts.kind === "set_piece") this.open.facts.status = outcome;
  }

  /** Opens a clip if a fight has begun. Call it whenever the adventure may have changed. */
  follow(): void {
    const { world } = this.#adventure;
    const piece = isRegion(world) ? world.setPiece : null;
    const facts = this.open?.facts;
    const isNewPiece = piece !== null && (facts?.kind !== "set_piece" || facts.calmTicks > 0);
    if (world !== this.#world || isNewPiece) this.close();
    this.#world = world;
    if (this.open || world.state.status !== "running") return;
    const kind = !isRegion(world) ? "fight" : piece ? "set_piece" : isAttacked(world) ? "skirmish" : undefined;
    if (!kind) return;
    const fresh = { status: "running", usedAuto: false, calmTicks: 0 } as const;
    this.open = new Clip({ kind, playedAtMs: this.#host.nowMs(), title: piece?.name, ...fresh }, this.#host.capture());
    this.#host.onOpened(this.open);
  }

  close(): void {
    const clip = this.open;
    if (!clip) return;
    this.open = null;
    clip.capture.stop();
    this.#host.onClosed(clip);
  }
}
