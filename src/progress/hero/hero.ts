import * as z from "zod/mini";
import type { AdventureContent } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import { DAY_MIN } from "../../data/schemas/adventure.ts";
import { CURRENCIES } from "../../data/schemas/goods.ts";
import { ATTRIBUTES, MOST_LEVEL, MOST_STEPS, type Attributes } from "../../data/schemas/hero.ts";
import { SLOTS } from "../../data/schemas/item.ts";
import { STAGES } from "../../data/schemas/level.ts";
import { gateLock } from "../gate-lock.ts";

export const HERO_FORMAT = "castle-war-hero";
export const HERO_VERSION = 1;
export const BELT_SLOTS = 2;
export const NO_POINTS: Attributes = { strength: 0, vitality: 0, agility: 0, intelligence: 0, luck: 0 };

const count = z.int().check(z.gte(0));
const some = z.int().check(z.gte(1));
const steps = count.check(z.lte(MOST_STEPS));
/** To the end of the year 9999. */
const MOST_DAYS = 2_932_897;
/** Days since 1970 on the player's own calendar. */
const day = z.int().check(z.gte(-MOST_DAYS), z.lte(MOST_DAYS));
const minute = z.int().check(z.gte(-MOST_DAYS * DAY_MIN), z.lte(MOST_DAYS * DAY_MIN));

/** Screens draw a row for each member. */
function listOf<T extends z.ZodMiniType>(member: T): z.ZodMiniArray<T> {
  return z.array(member).check(z.maxLength(5000));
}
const ids = listOf(z.string());

/** `plus` counts its upgrades. */
const piece = z.strictObject({ item: z.string(), plus: steps });
export type Piece = z.output<typeof piece>;
const stack = z.strictObject({ ...piece.shape, count: some });
export type Stack = z.output<typeof stack>;

/** Ids are plain text here, so that a hero who names what the content no longer has still opens whole. */
export const hero = z.strictObject({
  format: z.literal(HERO_FORMAT),
  version: z.literal(HERO_VERSION),
  id: z.string().check(z.minLength(1)),
  name: z.string(),
  team: z.string(),
  level: some.check(z.lte(MOST_LEVEL)),
  /** Towards the next level. */
  exp: count,
  /** The free points that are spent. */
  points: z.record(z.enum(ATTRIBUTES), count),
  purse: z.record(z.enum(CURRENCIES), count),
  random: gateLock.shape.seed,

  worn: z.partialRecord(z.enum(SLOTS), piece),
  bag: listOf(stack),
  /** What a full bag could not hold. It moves in as soon as there is room. */
  waiting: listOf(stack),
  /** How often more bag space was bought. */
  bagSteps: steps,
  belt: z.array(z.nullable(z.string())).check(z.length(BELT_SLOTS)),
  /** The seconds of play that are left to each item whose effects last. */
  boosts: z._default(z.record(z.string(), z.number().check(z.gt(0))), () => ({})),
  /** The latest sales, newest first, with what each brought in all. */
  sold: listOf(z.strictObject({ ...stack.shape, gold: count })),
  outfits: ids,
  outfit: z.nullable(z.string()),
  /** In slot order. Learned skills fill the slots that it leaves. */
  skills: ids,
  /** Those above the first. */
  skillRanks: z.record(z.string(), some.check(z.lte(MOST_STEPS))),

  region: z.string(),
  stages: z.record(z.string(), z.enum(STAGES)),
  chests: ids,
  /** In the order taken, with a count for each goal that has begun. */
  active: listOf(z.strictObject({ quest: z.string(), counts: z.record(z.string(), count) })),
  /** The day on which each quest was last handed in. */
  done: z.record(z.string(), day),
  tracked: z.nullable(z.string()),
  /** The lock on a boss's gate. */
  entry: z.nullable(z.extend(gateLock, { region: z.string() })),
  entries: count,

  vipPoints: count,
  checkInDay: z.nullable(day),
  gifts: count,
  giftDay: z.nullable(day),
  /** The last occurrence of each boss event that has paid. */
  beaten: z.record(z.string(), z.int()),
  /** The latest minute that the player's clock has shown. */
  latestMin: z.nullable(minute),
  playedDays: z.array(day),
  /** Days that were played before the clock was put right. They give nothing again. */
  spentDays: z.array(day),
});
export type Hero = z.output<typeof hero>;

export function newHero(
  content: AdventureContent,
  { id, name, team, seed }: { id: string; name: string; team: string; seed: number },
): Hero {
  const { region, goods, worn, belt } = content.adventure.start;
  const { gold, mana_stones, jewels, keys } = goods;
  const pieces = worn.flatMap((item) => {
    const slot = need(content.items, item).wear?.slot;
    return slot ? [[slot, { item, plus: 0 }] as const] : [];
  });
  return {
    format: HERO_FORMAT,
    version: HERO_VERSION,
    id,
    name,
    team,
    level: 1,
    exp: 0,
    points: { ...NO_POINTS },
    purse: { gold, mana_stones, jewels, keys },
    random: seed >>> 0,
    worn: Object.fromEntries(pieces),
    bag: goods.items.map(({ item, count }) => ({ item, plus: 0, count })),
    waiting: [],
    bagSteps: 0,
    belt: Array.from({ length: BELT_SLOTS }, (_, slot) => belt[slot] ?? null),
    boosts: {},
    sold: [],
    outfits: [],
    outfit: null,
    skills: [],
    skillRanks: {},
    region,
    stages: {},
    chests: [],
    active: [],
    done: {},
    tracked: null,
    entry: null,
    entries: 0,
    vipPoints: 0,
    checkInDay: null,
    gifts: 0,
    giftDay: null,
    beaten: {},
    latestMin: null,
    playedDays: [],
    spentDays: [],
  };
}

/** Where he is, or the start if the content no longer has that region. */
export function regionIdOf(content: AdventureContent, { region }: Hero): string {
  return find(content.regions, region)?.id ?? content.adventure.start.region;
}
