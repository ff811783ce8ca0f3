import { sameValue } from "../../data/same-value.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { WorldEvent } from "../../world/events.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import { direction } from "../../world/vectors.ts";
import { skillsOfKit } from "../../world/fighters/refit.ts";
import { dismiss, spawnFighter } from "../../world/fighters/spawning.ts";
import type { Fighter, Side } from "../../world/state.ts";
import type { World } from "../../world/world.ts";
import type { Zone } from "../../game/adventure/zone.ts";
import { packText } from "../codec/bytes.ts";
import { stockProps } from "../codec/layout.ts";
import { FRAME_STEPS, type Neighbour } from "../codec/messages.ts";
import { SHARED, type Shared } from "../codec/tables.ts";
import { SnapshotEncoder } from "../codec/encoder.ts";
import type { SharedFight } from "./fights.ts";
import type { Seat } from "./seat.ts";

/** A world that players share: a zone or a fight, with those who are in it and what they have yet to be told. */
export class Place {
  readonly world: World;
  readonly zone: Zone | null;
  readonly fight: SharedFight | null;
  readonly seats = new Map<Seat, Fighter>();
  readonly packedSetup: Uint8Array;
  readonly frameSteps: number;
  readonly encoder: SnapshotEncoder<Shared>;
  /** The shard's steps that it has yet to take. */
  owedSteps = 0;
  unsentEvents: WorldEvent[] = [];
  /** All who are here, as a stranger sees them. The same list until one of them changes. */
  neighbours: readonly Neighbour[] = [];

  constructor(world: World, kind: { zone: Zone } | { fight: SharedFight }) {
    this.world = world;
    this.zone = "zone" in kind ? kind.zone : null;
    this.fight = "fight" in kind ? kind.fight : null;
    this.frameSteps = FRAME_STEPS[this.zone ? "zone" : "fight"];
    // A world is made with a hero of its own. Here heroes come and go by `admit` and `release`.
    dismiss(world, [heroOf(world.state)]);
    this.packedSetup = packText(JSON.stringify(world.setup));
    this.encoder = new SnapshotEncoder(SHARED, stockProps(world.setup));
  }

  admit(seat: Seat, card: Card, at: Point, side: Side): Fighter {
    const placing = { at, side, role: "hero", tint: seat.colour };
    const hero = spawnFighter(this.world, card, placing, this.fight ? this.seats.size : 0);
    if (!hero) throw new Error("The place is full");
    hero.skills = skillsOfKit(card);
    if (this.fight) ({ x: hero.faceX, z: hero.faceZ } = direction(at, { x: 0, z: 0 }));
    this.seats.set(seat, hero);
    return hero;
  }

  /** Tells everyone here of the steps since the last frame. */
  broadcast(): void {
    const { state } = this.world;
    const neighbours = [...this.seats].map(([{ heroId, heroStore, guild }, { id: fighterId }]): Neighbour => {
      const { name, level } = heroStore.hero();
      return { fighterId, heroId, name, level, guild, inParty: false };
    });
    if (!sameValue(neighbours, this.neighbours)) this.neighbours = neighbours;
    const frame = this.encoder.encode({ state, events: this.unsentEvents }, state.tick);
    this.unsentEvents = [];
    for (const seat of this.seats.keys()) seat.sendFrame(this, frame);
  }

  release(seat: Seat): void {
    const hero = this.seats.get(seat);
    if (!hero) return;
    dismiss(this.world, [hero]);
    this.zone?.players.delete(hero);
    this.seats.delete(seat);
  }
}
