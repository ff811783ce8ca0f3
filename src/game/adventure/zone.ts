import type { AdventureContent } from "../../data/kinds.ts";
import { isThere } from "../../data/levels.ts";
import { need } from "../../data/lookup.ts";
import type { RegionStage } from "../../data/schemas/level.ts";
import type { Region, SetPiece } from "../../data/schemas/region.ts";
import type { Occurrence } from "../../progress/hero/events.ts";
import { createWorld } from "../../world/create.ts";
import { fighterById, livingOfRole } from "../../world/fighters/fighters.ts";
import { dismiss, spawnFighter } from "../../world/fighters/spawning.ts";
import { endFight } from "../../world/rulesets/objective.ts";
import { pitchCamps, tendCamps, type CampPost } from "../../world/rulesets/region/camps.ts";
import { rest } from "../../world/rulesets/region/rest.ts";
import { runScene, startScene } from "../../world/rulesets/region/scenes.ts";
import type { Scene } from "../../world/rulesets/region/set-piece.ts";
import type { Fighter, Setup } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import type { World } from "../../world/world.ts";
import { npcCardId, type Arrival } from "./setups.ts";

/** One coming of an event's boss. */
export interface EventBoss {
  readonly event: string;
  readonly occurrence: number;
  /** Once he has fallen: when he is back for those whom he has not paid. */
  backTick?: number;
}

/** A region in one stage, alive: its camps, its NPCs, its set piece and the bosses of events. It knows no hero's progress. */
export class Zone {
  readonly world: World;
  readonly region: Region;
  readonly stage: RegionStage;
  readonly posts: readonly CampPost[];
  /** The fighter of each NPC. */
  readonly npcIds = new Map<string, number>();
  /** The set piece under way. */
  scene: Scene | null = null;
  /** The heroes who take part in it: those whose quests ask for it. */
  readonly players = new Set<Fighter>();
  /** The one that ended in the last step. */
  ended: Scene | null = null;
  /** By the boss's fighter. One who has fallen stays here until he is due back. */
  readonly raids = new Map<number, EventBoss>();
  readonly #content: AdventureContent;
  readonly #shared: boolean;

  /** A zone that is `shared` goes on when its heroes fall. */
  constructor(content: AdventureContent, { region, stage }: Arrival, setup: Setup, shared: boolean) {
    this.#shared = shared;
    this.#content = content;
    this.region = region;
    this.stage = stage;
    this.world = createWorld(setup);
    this.world.ownRules = () => this.#runRules();
    for (const { npc, at } of region.npcs.filter((each) => isThere(each, stage))) {
      const placing = { at, side: "neutral", role: "npc", tint: need(content.npcs, npc).tint } as const;
      const fighter = spawnFighter(this.world, need(setup.cards, npcCardId(npc)), placing);
      if (fighter) this.npcIds.set(npc, fighter.id);
    }
    this.posts = pitchCamps(
      this.world,
      region.camps.filter((camp) => isThere(camp, stage)),
    );
  }

  sceneOf(hero: Fighter): Scene | null {
    return this.players.has(hero) ? this.scene : null;
  }

  /** False while another is under way. */
  start(piece: SetPiece): boolean {
    if (this.scene) return false;
    this.players.clear();
    this.scene = startScene(this.world, piece);
    return true;
  }

  /** Brings the bosses of these raids who are due, and sends away the others, unless they are fighting. */
  holdRaids(running: readonly Occurrence[]): void {
    const wanted = running.map(({ event, occurrence }) => ({ event: event.id, boss: event.boss, occurrence }));
    const isSame = (a: EventBoss) => (b: EventBoss) => a.event === b.event && a.occurrence === b.occurrence;
    const { tick } = this.world.state;
    for (const [id, raid] of this.raids) {
      const boss = fighterById(this.world.state, id);
      if (!boss || boss.hp <= 0) raid.backTick ??= tick + toSteps(this.#content.roaming.boss_return_s);
      const isDueBack = tick >= (raid.backTick ?? Infinity);
      if (!isDueBack && (wanted.some(isSame(raid)) || boss?.aiState === "chase")) continue;
      dismiss(this.world, boss ? [boss] : []);
      this.raids.delete(id);
    }
    for (const { boss, ...raid } of wanted) {
      if (boss?.region !== this.region.id || [...this.raids.values()].some(isSame(raid))) continue;
      const fighter = spawnFighter(this.world, need(this.world.setup.cards, boss.card), {
        at: boss.at,
        side: "enemy",
        patrol: [],
      });
      if (fighter) this.raids.set(fighter.id, raid);
    }
  }

  #runRules(): void {
    const { world, scene } = this;
    const { roaming } = this.#content;
    this.ended = null;
    if (world.state.status !== "running") return;
    tendCamps(world, this.posts, roaming.elbow_room_m);
    rest(world, roaming.rest);
    if (scene) runScene(world, scene, [...this.players], roaming);
    if (scene?.outcome) [this.ended, this.scene] = [scene, null];
    if (!this.#shared && livingOfRole(world.state, "hero").length === 0) endFight(world, "lost");
  }
}
