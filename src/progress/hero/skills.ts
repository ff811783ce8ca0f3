import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import type { Act } from "./commands.ts";
import type { Hero } from "./hero.ts";
import { pay, valueAtLevel, type HeroTransaction, type CommandVerdict } from "./turn.ts";
import { vipOf } from "./vip.ts";

export function skillSlots(content: AdventureContent, hero: Hero): number {
  return content.game.skill_slots + (vipOf(content, hero)?.skill_slots ?? 0);
}

function learnedSkills({ adventure }: AdventureContent, hero: Hero): string[] {
  return adventure.skills.learned.filter(({ level }) => hero.level >= level).map(({ skill }) => skill);
}

/** In slot order: those he chose, then the others that he has learned. */
export function slottedSkills(content: AdventureContent, hero: Hero): string[] {
  const learned = learnedSkills(content, hero);
  const chosen = hero.skills.filter((id) => learned.includes(id));
  return [...new Set([...chosen, ...learned])].slice(0, skillSlots(content, hero));
}

export function skillRank(hero: Hero, skillId: string): number {
  return find(hero.skillRanks, skillId) ?? 1;
}

/** What the next rank asks for. Null at the last, and for what is not a skill. */
export function nextRank(
  content: AdventureContent,
  hero: Hero,
  skillId: string,
): { level: number; mana_stones: number } | null {
  const { learned, most_rank, levels_per_rank, mana_stones } = content.adventure.skills;
  const first = learned.find(({ skill }) => skill === skillId);
  const rank = skillRank(hero, skillId);
  if (!first || rank >= most_rank) return null;
  return { level: first.level + (rank - 1) * levels_per_rank, mana_stones: valueAtLevel(mana_stones, rank - 1) };
}

function refuseUnlearned({ content, hero }: HeroTransaction, id: string): CommandVerdict {
  const need = content.adventure.skills.learned.find(({ skill }) => skill === id)?.level;
  if (need === undefined) return { reason: "unknown", id };
  return hero.level < need ? { reason: "level_too_low", need, have: hero.level } : undefined;
}

export function raiseSkill(turn: HeroTransaction, { skill }: Act<"raise_skill">): CommandVerdict {
  const { content, hero, news } = turn;
  const next = nextRank(content, hero, skill);
  if (!next) return refuseUnlearned(turn, skill) ?? { reason: "at_most" };
  if (hero.level < next.level) return { reason: "level_too_low", need: next.level, have: hero.level };
  const rank = skillRank(hero, skill) + 1;
  hero.skillRanks[skill] = rank;
  news.push({ type: "skill_raised", skill, rank });
  return pay(turn, next);
}

export function setSkills(turn: HeroTransaction, { skills }: Act<"set_skills">): CommandVerdict {
  const { content, hero } = turn;
  const slots = skillSlots(content, hero);
  hero.skills = [...new Set(skills)];
  if (hero.skills.length > slots) return { reason: "too_many_skills", slots };
  return skills.map((id) => refuseUnlearned(turn, id)).find(Boolean);
}
