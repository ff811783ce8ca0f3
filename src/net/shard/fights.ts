import { evenedCard } from "../../combat/card-changes.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Position } from "../../data/schemas/fields.ts";
import type { BossEntry } from "../../game/adventure/setups.ts";
import { cardsOf, NO_ASSISTS, presetCard, roomOfMode, setupOf } from "../../game/room.ts";
import { createWorld } from "../../world/create.ts";
import { bearingOf } from "../../world/level/solid.ts";
import { sideOfTeam, teamOfSide, turnoutOf } from "../../world/rulesets/match.ts";
import type { Setup, Side } from "../../world/state.ts";
import { toSeconds, toSteps } from "../../world/time.ts";
import type { World } from "../../world/world.ts";
import type { FightKind, FightStatus } from "../codec/messages.ts";

/** The team that has won, counted from 0. The enemies of a raid or a party are team 1. */
export type SharedFightResult = number | "draw" | "void";

/** A match or a raid, as the realm calls it. */
export interface Contest {
  readonly id: string;
  readonly kind: "match" | "raid";
  /** The ids of each team's heroes. */
  readonly sides: readonly (readonly string[])[];
}

function contestSetup(content: AdventureContent, { kind, sides }: Contest, seed: number): Setup {
  const { match, raid } = content.shard;
  const room = { ...roomOfMode(content, content.roaming.boss_mode, seed), encounter: content.shard[kind].encounter };
  const setup = setupOf(content, room, NO_ASSISTS);
  if (kind === "match") {
    const times = { gatherS: match.gather_s, countdownS: match.countdown_s, limitS: match.limit_s };
    return {
      ...setup,
      ruleset: { kind: "match", teamSizes: sides.map(({ length }) => length), ...times },
      encounter: { ...setup.encounter, name: match.name, enemies: [], allies: [], waves: [] },
      difficulty: { ...setup.difficulty, enemy_effects: [] },
      config: { ...setup.config, objective: "clear_all" },
      cards: cardsOf(
        content,
        setup.level.structures.map(({ card }) => card),
        NO_ASSISTS,
      ),
    };
  }
  const toughen = ([id, card]: [string, Card]): [string, Card] => [
    id,
    { ...card, stats: { ...card.stats, hp_max: card.stats.hp_max * raid.health_factor } },
  ];
  return {
    ...setup,
    ruleset: { kind: "encounter", timeLimit: { afterS: raid.limit_s, winner: "enemy" } },
    cards: Object.fromEntries(Object.entries(setup.cards).map(toughen)),
  };
}

/**
 * A fight that several players can enter, each once: behind a party's gate, a guild's raid, or a match. It knows who
 * may enter and on which team. Its clock and its verdict are its world's, which runs from when it is called.
 */
export class SharedFight {
  readonly id: string;
  readonly kind: FightKind;
  readonly world: World;
  /** What a party's gate has locked. */
  readonly entry: BossEntry | null;
  /** The ids of the heroes who have entered. */
  readonly came = new Set<string>();
  readonly #content: AdventureContent;
  readonly #sides: Contest["sides"] | null;

  constructor(
    content: AdventureContent,
    call: (Contest & { seed: number }) | { id: string; entry: BossEntry; setup: Setup },
  ) {
    this.#content = content;
    this.id = call.id;
    this.kind = "entry" in call ? "party" : call.kind;
    this.entry = "entry" in call ? call.entry : null;
    this.#sides = "entry" in call ? null : call.sides;
    this.world = createWorld({
      ...("entry" in call ? call.setup : contestSetup(content, call, call.seed)),
      heroId: null,
    });
  }

  get result(): SharedFightResult | null {
    const { status, winner } = this.world.state;
    if (status === "running") return null;
    if (winner !== null) return teamOfSide(winner);
    return turnoutOf(this.world).includes(0) ? "void" : "draw";
  }

  get waiting(): boolean {
    const { tick, startTick } = this.world.state;
    return tick < startTick;
  }

  /** For one who enters now. A fight that is under way does not wait while his picture loads. */
  get safeUntilTick(): number {
    const { tick } = this.world.state;
    const isUnderWay = this.kind === "raid" || (this.kind === "party" && tick > 0);
    return isUnderWay ? tick + toSteps(this.#content.shard.match.countdown_s) : 0;
  }

  isOpenTo(heroId: string): boolean {
    const late = this.kind === "match" && !this.waiting;
    return this.result === null && !late && !this.came.has(heroId) && (this.#sides?.flat().includes(heroId) ?? true);
  }

  /** The first team starts at the encounter's `hero_at`, and the others evenly round the centre from there. */
  startOf(heroId: string): { at: Position; side: Side } {
    const { x, y, z } = this.world.setup.encounter.hero_at;
    const team = this.#teamOf(heroId);
    const turn = bearingOf(90 + (360 * team) / (this.#sides?.length ?? 1));
    return { at: { x: x * turn.x - z * turn.z, y, z: x * turn.z + z * turn.x }, side: sideOfTeam(team) };
  }

  dress(card: Card): Card {
    const { even_preset, match } = this.#content.shard;
    if (this.kind === "party") return card;
    return evenedCard(card, presetCard(this.#content, even_preset), this.kind === "match" ? match.health_factor : 1);
  }

  statusFor(heroId: string): FightStatus {
    const { kind, result } = this;
    const { tick, startTick, endedTick } = this.world.state;
    const nowTick = endedTick ?? tick;
    const leftS = (untilTick: number): number => Math.max(0, Math.ceil(toSeconds(untilTick - nowTick)));
    const outcome = typeof result === "number" ? (result === this.#teamOf(heroId) ? "won" : "lost") : result;
    const secondsLeft =
      kind === "party" ? null : leftS(Math.min(nowTick, startTick) + toSteps(this.#content.shard[kind].limit_s));
    return { kind, startsInS: leftS(startTick), secondsLeft, outcome };
  }

  #teamOf(heroId: string): number {
    return Math.max(0, this.#sides?.findIndex((team) => team.includes(heroId)) ?? 0);
  }
}
