import type { AdventureContent } from "../../data/kinds.ts";
import { need } from "../../data/lookup.ts";
import type { RegionView } from "../../game/adventure/region-view.ts";
import { withHero } from "../../game/adventure/setups.ts";
import type { WorldEvent } from "../../world/events.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import type { Command, Setup, WorldView } from "../../world/state.ts";
import { distance } from "../../world/vectors.ts";
import { unpackJson } from "../codec/bytes.ts";
import { SnapshotDecoder } from "../codec/decoder.ts";
import { FRAME_STEPS, type NetFrame, type SeatStatus, type ServerMessage } from "../codec/messages.ts";
import { OWN, type Own } from "../codec/tables.ts";
import { Interpolation } from "./interpolation.ts";
import { laterWaits, Prediction } from "./prediction.ts";

type Arrived = Extract<ServerMessage, { type: "enter_world" }>;

/** What is left of a correction after each step, so that the hero slides to his true place and never jumps. */
const EASE = 0.88;
/** A correction this large is no error, but the server moving him. */
const LEAP_M = 4;
const PREDICTED: readonly WorldEvent["type"][] = ["move", "release", "jump", "land"];

/** The player's hero in one of a realm's worlds: the others as the server sends them, and himself as his commands will make him. */
export class RemoteWorld {
  readonly view: WorldView | RegionView;
  status: SeatStatus;
  readonly #interpolation: Interpolation;
  readonly #prediction: Prediction;
  readonly #ownDecoder = new SnapshotDecoder(OWN, []);
  #own: { readonly state: Own; readonly tick: number };
  #corrected = false;
  #predicting = false;
  readonly #slip = { x: 0, z: 0 };
  #endedTick: number | null = null;

  constructor(content: AdventureContent, { setup: packed, region, fighterId, shared, own, status }: Arrived) {
    const setup = { ...(unpackJson(packed) as Setup), heroId: fighterId };
    this.status = status as SeatStatus;
    this.#interpolation = new Interpolation(setup, fighterId, shared, FRAME_STEPS[region ? "region" : "fight"]);
    this.#prediction = new Prediction(setup);
    this.#own = this.#decodeOwn(own);
    const { state } = this.#interpolation;
    this.view = { setup: withHero(setup, heroOf({ setup, state })), state };
    if (!region) return;
    const look = need(content.looks, setup.bundle.look);
    Object.assign(this.view, { region: need(content.regions, region.id), stage: region.stage, look, spots: [] });
    this.#showStatus();
  }

  /** How many of the player's commands the server has taken. */
  get taken(): number {
    return this.#own.state.taken;
  }

  receive({ shared, own, status }: NetFrame): void {
    this.#interpolation.receive(shared);
    this.#own = this.#decodeOwn(own);
    this.#corrected = false;
    if (!status) return;
    this.status = { ...this.status, ...status };
    this.#showStatus();
  }

  /** `untaken` ends with this step's command. Unless he is `predicted`, as in auto mode, the hero is shown like anyone else. */
  step(untaken: readonly Command[], command: Command, predicted: boolean): WorldEvent[] {
    const me = heroOf(this.view);
    const expected = { x: me.x - this.#slip.x, z: me.z - this.#slip.z };
    const received = this.#interpolation.step();
    if (me.card !== this.view.setup.heroCard) Object.assign(this.view, { setup: withHero(this.view.setup, me) });
    const predicting = predicted && me.hp > 0 && (this.status.fight?.startsInS ?? 0) === 0;
    let events = received;
    if (predicting) {
      if (!this.#corrected || !this.#predicting)
        this.#prediction.correct(this.#own.state, this.#own.tick, this.view, untaken.slice(0, -1));
      this.#corrected = true;
      this.#noteSlip(expected, this.#prediction.hero);
      const others = received.filter(
        (event) => !(PREDICTED.includes(event.type) && "fighter" in event && event.fighter === me),
      );
      events = [...others, ...this.#prediction.showOn(this.view, this.#prediction.step(command, this.view))];
    } else {
      if (this.#predicting) this.#noteSlip(expected, me);
      Object.assign(me, laterWaits(this.#own.state, 0));
    }
    this.#predicting = predicting;
    me.x += this.#slip.x *= EASE;
    me.z += this.#slip.z *= EASE;
    return this.#withOwnEnd(events);
  }

  #noteSlip(expected: { x: number; z: number }, real: { x: number; z: number }): void {
    const slip = { x: this.#slip.x + expected.x - real.x, z: this.#slip.z + expected.z - real.z };
    Object.assign(this.#slip, distance(slip, { x: 0, z: 0 }) > LEAP_M ? { x: 0, z: 0 } : slip);
  }

  /** A shared world ends for each player in his own way: with his fall in a region, and by his side in a fight. */
  #withOwnEnd(events: readonly WorldEvent[]): WorldEvent[] {
    const { state } = this.#interpolation;
    const { fight } = this.status;
    const over = fight ? state.status !== "running" && fight.outcome !== null : heroOf(this.view).hp <= 0;
    const status = fight?.outcome === "won" ? "won" : "lost";
    const ending = over && this.#endedTick === null;
    if (ending) this.#endedTick = state.tick;
    Object.assign(state, { status: over ? status : "running", endedTick: this.#endedTick });
    return [...events.filter(({ type }) => type !== "ended"), ...(ending ? [{ type: "ended", status } as const] : [])];
  }

  #decodeOwn(bytes: Uint8Array): { state: Own; tick: number } {
    const decoded = this.#ownDecoder.decode(bytes);
    return { state: this.#ownDecoder.show(decoded, undefined, decoded.tick), tick: decoded.tick };
  }

  #showStatus(): void {
    const { spots, route, setPiece } = this.status;
    if ("spots" in this.view) Object.assign(this.view, { spots, route, setPiece });
  }
}
