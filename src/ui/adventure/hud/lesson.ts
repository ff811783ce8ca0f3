import { heldOf } from "../../../progress/hero/bag.ts";
import { isRegion } from "../../../game/adventure/region-view.ts";
import { heroOf } from "../../../world/fighters/fighters.ts";
import type { TextLine } from "../../hud/tips.ts";
import { t } from "../../i18n.ts";
import type { InputAction } from "../../input/bindings.ts";
import type { Controls } from "../../input/controls.ts";
import type { AdventureViewModel } from "../view-model/view-model.ts";
import { storyProgress } from "../quests/quest-facts.ts";

/** Past this level the hero is taught nothing more. */
const PUPIL_LEVEL = 6;
const HURT_SHARE = 0.5;

/** Each lesson, and the control that it points to. */
export const LESSONS = {
  quest: "quest",
  fight: "strike",
  drink: "potion1",
  points: "menu",
  equip: "menu",
} as const satisfies Record<string, InputAction>;
export type Lesson = keyof typeof LESSONS;

export function lessonLine(lesson: Lesson, controls: Controls): TextLine {
  const how = controls.device.value === "touch" ? "touch" : "keys";
  return () => t(`adventure.lesson.${lesson}.${how}`, { key: controls.hint([LESSONS[lesson]]) });
}

/** What a new hero should be told now. It follows from how he stands, so it goes as soon as he has done it. */
export function lessonFor(viewModel: AdventureViewModel): Lesson | null {
  const hero = viewModel.hero.peek();
  const world = viewModel.world.peek();
  if (hero.level > PUPIL_LEVEL || !isRegion(world) || world.state.status !== "running") return null;
  const { hp, card, id } = heroOf(world);
  const [potion] = hero.belt;
  const auto = viewModel.auto.peek();
  const beginner = storyProgress(viewModel.content, hero).done === 0;
  const mayDrink = potion && heldOf(hero, potion) > 0 && viewModel.potionWaits.peek()[0] === 0;
  if (!auto && mayDrink && hp < card.stats.hp_max * HURT_SHARE) return "drink";
  if (world.state.fighters.some((foe) => foe.side === "enemy" && foe.hp > 0 && foe.targetId === id))
    return beginner && !auto ? "fight" : null;
  if (viewModel.walk.peek()) return null;
  if (viewModel.waiting.peek().includes("sheet")) return "points";
  if (viewModel.hasBetterGear.peek()) return "equip";
  // Beside whom he was sent to, the button that has appeared is the next step.
  return beginner && !viewModel.near.peek()?.mark ? "quest" : null;
}
