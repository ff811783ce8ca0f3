import { sameValue } from "../../data/same-value.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Position } from "../../data/schemas/fields.ts";
import type { WorldEvent } from "../../world/events.ts";
import { skillsOfKit } from "../../world/fighters/refit.ts";
import { dismiss, spawnHero } from "../../world/fighters/spawning.ts";
import { regionOf } from "../../world/rulesets/region/state.ts";
import type { Fighter, Side } from "../../world/state.ts";
import { direction } from "../../world/vectors.ts";
import type { World } from "../../world/world.ts";
import { packText } from "../codec/bytes.ts";
import { SnapshotEncoder } from "../codec/encoder.ts";
import { stockProps } from "../codec/layout.ts";
import { FRAME_STEPS, type Neighbour, type StagedRegion } from "../codec/messages.ts";
import { SHARED, type Shared } from "../codec/tables.ts";
import type { SharedFight } from "./fights.ts";
import type { Seat } from "./seat.ts";

/** A world that players share: a copy of a region, or a fight, with those who are in it and what they have yet to be sent. */
export class WorldInstance {
  readonly world: World;
  /** Null in a fight. */
  readonly region: StagedRegion | null;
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

  constructor(world: World, fight: SharedFight | null = null) {
    this.world = world;
    const rules = fight ? null : regionOf(world).setup;
    this.region = rules && { id: rules.region.id, stage: rules.stage };
    this.fight = fight;
    this.frameSteps = FRAME_STEPS[this.region ? "region" : "fight"];
    this.packedSetup = packText(JSON.stringify(world.setup));
    this.encoder = new SnapshotEncoder(SHARED, stockProps(world.setup));
  }

  admit(seat: Seat, card: Card, at: Position, side: Side): Fighter {
    const hero = spawnHero(
      this.world,
      card,
      skillsOfKit(card),
      { at, side, tint: seat.colour },
      this.fight ? this.seats.size : 0,
    );
    if (this.fight) ({ x: hero.faceX, z: hero.faceZ } = direction(at, { x: 0, z: 0 }));
    this.seats.set(seat, hero);
    return hero;
  }

  /** Sends everyone here the steps since the last frame. */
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
    this.seats.delete(seat);
  }
}
