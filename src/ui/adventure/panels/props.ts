import type { ComponentChildren } from "preact";
import type { AdventureContent } from "../../../data/kinds.ts";
import type { Now } from "../../../progress/hero/clock.ts";
import type { PlayerCommand } from "../../../progress/hero/commands.ts";
import type { Hero } from "../../../progress/hero/hero.ts";
import type { Question } from "../view-model/questions.ts";

export interface PanelProps {
  readonly content: AdventureContent;
  readonly hero: Hero;
  readonly now: Now;
  readonly order: (command: PlayerCommand) => void;
  readonly ask: (question: Question) => void;
  /** Says what the last order has done. */
  readonly receipt: ComponentChildren;
}

export interface NpcPanelProps extends PanelProps {
  readonly npc: string;
}
