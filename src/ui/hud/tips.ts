import type { HitEvent, WorldEvent } from "../../world/events.ts";
import { fighterById, heroOf } from "../../world/fighters/fighters.ts";
import { distance } from "../../world/vectors.ts";
import type { Attack, WorldView } from "../../world/state.ts";
import { inLanguage, t } from "../i18n.ts";
import { MOVES, SKILLS, type InputAction } from "../input/bindings.ts";
import type { Controls } from "../input/controls.ts";

export type TextLine = () => string;

export interface Tip {
  /** The save counts how often it was said under this name. */
  readonly id: string;
  readonly line: TextLine;
  readonly seconds: number;
  /** `now` is about this very moment, and is dropped if cut off. `soon` is taken up again. `idle` waits for a silence. */
  readonly urgency: "now" | "soon" | "idle";
  /** While this holds the tip would mislead: it is not begun, and is dropped if it was. */
  readonly isWrong?: () => boolean;
}

/** A mark further off than this is not the hero's business. */
const NEAR_M = 6;
const TAUGHT_KEYS = {
  move: MOVES,
  strike: ["strike"],
  jump: ["jump"],
  look: [],
  dodge: ["dodge"],
  skill: SKILLS,
} satisfies Record<string, readonly InputAction[]>;

/** How to do something, on whichever device and keys are in use when it is read. */
export function howTo(lesson: keyof typeof TAUGHT_KEYS, controls: Controls): TextLine {
  return () => t(`coach.${lesson}.${controls.device.value}`, { key: controls.hint(TAUGHT_KEYS[lesson]) });
}

function tipsForHit({ setup }: WorldView, { attacker, victim, blocked, capped }: HitEvent, controls: Controls): Tip[] {
  if (attacker.role !== "hero") return [];
  const cap = victim.card.core ? "capped" : "cappedWithoutCore";
  const tips: Tip[] = [];
  if (blocked) tips.push({ id: "guard", line: () => t("coach.guard"), seconds: 4, urgency: "soon" });
  if (capped)
    tips.push({ id: cap, line: () => t(`coach.${cap}`), seconds: 5, urgency: "soon", isWrong: () => victim.core.open });
  if (setup.skills.length > 0) tips.push({ id: "skill", line: howTo("skill", controls), seconds: 4, urgency: "idle" });
  return tips;
}

function tipsForMark({ setup, state }: WorldView, attack: Attack, controls: Controls): Tip[] {
  const maker = fighterById(state, attack.sourceId);
  if (!maker || attack.side === "player") return [];
  const { hint, id } = attack.move;
  const tips: Tip[] = [];
  const urgency = maker.boss ? "now" : "idle";
  if (hint) tips.push({ id: `${maker.card.id}.${id}`, line: () => inLanguage(hint), seconds: 2.2, urgency });
  if (setup.heroCard.kit && distance(attack, heroOf({ setup, state })) <= NEAR_M)
    tips.push({ id: "dodge", line: howTo("dodge", controls), seconds: 3.5, urgency: "idle" });
  return tips;
}

/** What there is to say about an event, the best first. */
export function tipsFor(world: WorldView, event: WorldEvent, controls: Controls): Tip[] {
  const { id, lesson } = world.setup.bundle;
  if (event.type === "mark") return tipsForMark(world, event.attack, controls);
  if (event.type === "core_opened") return [{ id: "core", line: () => t("coach.core"), seconds: 2.2, urgency: "now" }];
  if (event.type === "lesson" && lesson)
    return [{ id: `bundle ${id}`, line: () => inLanguage(lesson), seconds: 5.5, urgency: "soon" }];
  return event.type === "hit" ? tipsForHit(world, event, controls) : [];
}
