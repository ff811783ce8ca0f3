// The picture of a real fight: warnings, missiles, auras, fields and debris. Start here. `reactions.ts` turns events
// into bursts, the `draw…` modules paint what lasts, and both look a move's cue up in the content's effects.
import { effectContent } from "virtual:effects";
import type { EffectContent } from "../../data/kinds.ts";
import type { WorldEvent } from "../../world/events.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import { levelOf } from "../../world/level/level.ts";
import type { WorldView } from "../../world/state.ts";
import { drapeOn, type Brushes } from "../effects/brushes.ts";
import type { Feedback } from "../effects/feedback.ts";
import type { Cast, FrameTime } from "../fighters/cast.ts";
import { RIGS } from "../fighters/rigs/rigs.ts";
import type { Life } from "../scenery/life.ts";
import { Cheers } from "./cheers.ts";
import { drawFields } from "./fields.ts";
import { drawBraziers, drawFloor } from "./floor.ts";
import { GuideMarks } from "./guide.ts";
import { drawMissiles } from "./missiles.ts";
import { Reactions } from "./reactions.ts";
import { drawMove } from "./skills.ts";
import { drawWarnings } from "./warnings.ts";

/** All of the picture that only a real fight needs. It is downloaded when the first one starts. */
export class FightEffects {
  readonly cheers: Cheers;
  private readonly world: WorldView;
  private readonly cast: Cast;
  private readonly life: Life;
  private readonly reactions: Reactions;
  private readonly guide: GuideMarks;

  constructor(world: WorldView, cast: Cast, feedback: Feedback, life: Life) {
    this.world = world;
    this.cast = cast;
    cast.rigs = RIGS;
    this.life = life;
    this.cheers = new Cheers(world, cast, feedback.bursts);
    this.guide = new GuideMarks(world);
    this.reactions = new Reactions(world, cast, feedback);
  }

  step(events: readonly WorldEvent[]): void {
    this.reactions.step(events);
    this.guide.step();
  }

  /** What lies under the fighters' shadows. */
  drawUnder(brushes: Brushes, frame: FrameTime): void {
    drapeOn(brushes, levelOf(this.world));
    drawFloor(brushes, this.world, frame);
    drawFields(brushes, this.world, this.cast, frame);
    drawBraziers(brushes, this.world, this.life, frame);
  }

  drawOver(brushes: Brushes, frame: FrameTime): void {
    this.guide.draw(brushes, this.cast.actorOf(heroOf(this.world)).at, frame.timeS);
    drawWarnings(brushes, this.world, frame.tick);
    for (const actor of this.cast.actors.values()) drawMove(brushes, actor, frame);
    drawMissiles(brushes, this.world, this.cast, frame.tick);
    this.reactions.debris.draw(brushes, frame.blend, frame.tick);
    this.cheers.draw(brushes, frame.tick);
  }
}

export type StartFight = (world: WorldView, cast: Cast, feedback: Feedback, life: Life) => FightEffects;

/** `drafted` effects, as a trial from the studio brings, take the place of the game's own. */
export function fightStarter(drafted: EffectContent["effects"] | undefined): StartFight {
  return (world, cast, feedback, life) => {
    cast.effects = { ...effectContent.effects, ...drafted };
    return new FightEffects(world, cast, feedback, life);
  };
}
