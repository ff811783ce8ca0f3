import { evenedCard } from "../../combat/card-changes.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Point } from "../../data/schemas/fields.ts";
import { createWorld } from "../../world/create.ts";
import { livingOfRole } from "../../world/fighters/fighters.ts";
import { endFight } from "../../world/rulesets/objective.ts";
import type { Setup, Side } from "../../world/state.ts";
import { toSeconds, toSteps } from "../../world/time.ts";
import type { World } from "../../world/world.ts";
import type { BossEntry } from "../../game/adventure/setups.ts";
import { NO_ASSISTS, presetCard, roomOfMode, setupOf } from "../../game/room.ts";
import type { FightKind, FightStatus } from "../codec/messages.ts";

/** The side that has won, counted from 0. The enemies of a raid or a party are side 1. */
export type SharedFightResult = 0 | 1 | "draw" | "void";

/** A match or a raid, as the realm calls it. */
export interface Contest {
  readonly id: string;
  readonly kind: "match" | "raid";
  readonly sides: readonly [readonly string[], readonly string[]];
}

const SIDES: readonly [Side, Side] = ["player", "enemy"];

function contestSetup(content: AdventureContent, { kind }: Contest, seed: number): Setup {
  const { match, raid } = content.shard;
  const room = { ...roomOfMode(content, content.roaming.boss_mode, seed), encounter: content.shard[kind].encounter };
  const setup = setupOf(content, room, NO_ASSISTS);
  if (kind === "match") {
    const encounter = { ...setup.encounter, name: match.name, enemies: [], allies: [], waves: [] };
    const difficulty = { ...setup.difficulty, enemy_effects: [] };
    return { ...setup, encounter, difficulty, config: { ...setup.config, objective: "clear_all" }, cards: {} };
  }
  const toughen = ([id, card]: [string, Card]): [string, Card] => [
    id,
    { ...card, stats: { ...card.stats, hp_max: card.stats.hp_max * raid.health_factor } },
  ];
  return { ...setup, cards: Object.fromEntries(Object.entries(setup.cards).map(toughen)) };
}

/** A fight that several players can enter, each once: behind a party's gate, a guild's raid, or a match. */
export class SharedFight {
  readonly id: string;
  readonly kind: FightKind;
  readonly world: World;
  /** What a party's gate has locked. */
  readonly entry: BossEntry | null;
  /** The ids of the heroes who have entered. */
  readonly came = new Set<string>();
  result: SharedFightResult | null = null;
  readonly #content: AdventureContent;
  readonly #sides: Contest["sides"] | null;
  /** Counted from when it was called, whether or not anyone has come. */
  #steps = 0;
  #startStep: number;
  readonly #limitSteps: number;

  constructor(
    content: AdventureContent,
    call: (Contest & { seed: number }) | { id: string; entry: BossEntry; setup: Setup },
  ) {
    const { match, raid } = content.shard;
    this.#content = content;
    this.id = call.id;
    this.kind = "entry" in call ? "party" : call.kind;
    this.entry = "entry" in call ? call.entry : null;
    this.#sides = "entry" in call ? null : call.sides;
    this.world = createWorld("entry" in call ? call.setup : contestSetup(content, call, call.seed));
    this.#startStep = this.kind === "match" ? toSteps(match.gather_s) : 0;
    this.#limitSteps = toSteps({ match: match.limit_s, raid: raid.limit_s, party: Infinity }[this.kind]);
    // A match is judged in `tick`, since it runs out of time even while nobody is in it.
    if (this.kind === "match") this.world.ownRules = () => undefined;
  }

  get waiting(): boolean {
    return this.#steps < this.#startStep;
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

  startOf(heroId: string): { at: Point; side: Side } {
    const { x, z } = this.world.setup.encounter.hero_at;
    return this.#sideOf(heroId) === 0 ? { at: { x, z }, side: SIDES[0] } : { at: { x: -x, z: -z }, side: SIDES[1] };
  }

  dress(card: Card): Card {
    const { even_preset, match } = this.#content.shard;
    if (this.kind === "party") return card;
    return evenedCard(card, presetCard(this.#content, even_preset), this.kind === "match" ? match.health_factor : 1);
  }

  statusFor(heroId: string): FightStatus {
    const { kind, result } = this;
    const leftS = (step: number): number => Math.max(0, Math.ceil(toSeconds(step - this.#steps)));
    const outcome = typeof result === "number" ? (result === this.#sideOf(heroId) ? "won" : "lost") : result;
    const secondsLeft = kind === "party" ? null : leftS(Math.min(this.#steps, this.#startStep) + this.#limitSteps);
    return { kind, startsInS: leftS(this.#startStep), secondsLeft, outcome };
  }

  /** Once for each step of the shard, after the world's own if it had one. Tells whether the fight has just ended. */
  tick(): boolean {
    if (this.result !== null) return false;
    this.#steps++;
    if (this.waiting && this.came.size === this.#sides?.flat().length)
      this.#startStep = Math.min(this.#startStep, this.#steps + toSteps(this.#content.shard.match.countdown_s));
    this.result = this.waiting ? null : this.kind === "match" ? this.#judgeMatch() : this.#judgeBoss();
    if (this.result === null) return false;
    if (this.world.state.status === "running") endFight(this.world, this.result === 0 ? "won" : "lost");
    return true;
  }

  #sideOf(heroId: string): 0 | 1 {
    return this.#sides?.[1].includes(heroId) ? 1 : 0;
  }

  get #timeIsUp(): boolean {
    return this.#steps >= this.#startStep + this.#limitSteps;
  }

  #judgeBoss(): SharedFightResult | null {
    const { state } = this.world;
    if (state.status === "won") return 0;
    return this.#timeIsUp || (this.came.size > 0 && livingOfRole(state, "hero").length === 0) ? 1 : null;
  }

  /** One who has left counts as fallen. */
  #judgeMatch(): SharedFightResult | null {
    if (this.#sides?.some((side) => !side.some((id) => this.came.has(id)))) return "void";
    const heroes = livingOfRole(this.world.state, "hero");
    const [first = 0, second = 0] = SIDES.map((side) =>
      heroes.reduce((sum, hero) => (hero.side === side ? sum + hero.hp / hero.card.stats.hp_max : sum), 0),
    );
    if (first > 0 && second > 0 && !this.#timeIsUp) return null;
    return first === second ? "draw" : first > second ? 0 : 1;
  }
}
