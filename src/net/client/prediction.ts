import { IDLE } from "../../world/command.ts";
import { createWorld, FIRST_FIGHTER_ID } from "../../world/create.ts";
import type { WorldEvent } from "../../world/events.ts";
import { heroOf, isEngaged } from "../../world/fighters/fighters.ts";
import { skillsOfKit } from "../../world/fighters/refit.ts";
import type { Action, Command, Fighter, Setup, WorldView } from "../../world/state.ts";
import { predictHero } from "../../world/step.ts";
import { toSeconds } from "../../world/time.ts";
import { distance } from "../../world/vectors.ts";
import type { World } from "../../world/world.ts";
import type { Own } from "../codec/tables.ts";

/** Those further away neither stand in his way nor draw his aim. */
const NEAR_M = 20;

function laterAction(action: Action, by: number): Action {
  const { startTick, strikeTick, recoverTick, endTick } = action;
  return {
    ...action,
    startTick: startTick + by,
    strikeTick: strikeTick + by,
    recoverTick: recoverTick + by,
    endTick: endTick + by,
  };
}

/** The hero's waits on a clock that reads `by` ticks more. */
export function laterWaits(
  own: Pick<Own, "moveReadyTicks" | "readyAtS">,
  by: number,
): Pick<Fighter, "moveReadyTicks" | "readyAtS"> {
  return {
    moveReadyTicks: Object.fromEntries(own.moveReadyTicks.map(({ move, tick }) => [move, tick + by])),
    readyAtS: own.readyAtS.map((atS) => atS + toSeconds(by)),
  };
}

/**
 * Plays the player's commands on his hero at once, with the server's own rules, so that he does not wait for the round
 * trip. Its clock counts his commands.
 */
export class Prediction {
  readonly #world: World;
  #shown: { readonly of: Action; readonly by: number; readonly action: Action } | undefined;

  constructor(setup: Setup) {
    this.#world = createWorld({
      ...setup,
      ruleset: { kind: "courtyard" },
      heroId: FIRST_FIGHTER_ID,
      encounter: { ...setup.encounter, enemies: [], allies: [] },
    });
  }

  get hero(): Fighter {
    return heroOf(this.#world);
  }

  /** Starts again from what the server said at `serverTick`, and plays the commands that it had not taken by then. */
  correct({ taken, ...own }: Own, serverTick: number, seen: WorldView, untaken: readonly Command[]): void {
    const by = taken - serverTick;
    const { action, knock, bufferedInput, chain } = own;
    Object.assign(this.hero, own, laterWaits(own, by), {
      action: action && laterAction(action, by),
      knock: knock && { ...knock, endTick: knock.endTick + by },
      bufferedInput: bufferedInput && { ...bufferedInput, untilTick: bufferedInput.untilTick + by },
      chain: { ...chain, untilTick: chain.untilTick + by },
      jumpsUntilTick: own.jumpsUntilTick + by,
      jumpWantedUntilTick: own.jumpWantedUntilTick + by,
      staggeredUntilTick: own.staggeredUntilTick + by,
      safeUntilTick: own.safeUntilTick + by,
    });
    this.#world.state.tick = taken;
    this.#look(seen);
    for (const command of untaken) predictHero(this.#world, command);
  }

  step(command: Command, seen: WorldView): WorldEvent[] {
    this.#look(seen);
    return predictHero(this.#world, heroOf(seen).hp > 0 ? command : IDLE);
  }

  /** Puts the predicted hero in the seen one's place, and gives his events as the seen one's. */
  showOn(seen: WorldView, events: readonly WorldEvent[]): WorldEvent[] {
    const [own, shown] = [this.hero, heroOf(seen)];
    const by = seen.state.tick - this.#world.state.tick;
    const { x, y, z, vx, vy, vz, faceX, faceZ, grounded, climbing, mana, readyAtS } = own;
    const moveReadyTicks = Object.entries(own.moveReadyTicks).map(([move, tick]) => ({ move, tick }));
    Object.assign(
      shown,
      { x, y, z, vx, vy, vz, faceX, faceZ, grounded, climbing, mana },
      laterWaits({ moveReadyTicks, readyAtS }, by),
    );
    shown.action = own.action && this.#actionOnClock(own.action, by);
    shown.safeUntilTick = own.safeUntilTick + by;
    return events.flatMap((event): WorldEvent[] => {
      if (event.type === "refused") return [event];
      if (!("fighter" in event) || event.fighter !== own) return [];
      if ("action" in event) return [{ ...event, fighter: shown, action: this.#actionOnClock(event.action, by) }];
      return event.type === "jump" || event.type === "land" ? [{ type: event.type, fighter: shown }] : [];
    });
  }

  /** The same object for as long as it is the same blow, whatever corrections come. */
  #actionOnClock(of: Action, by: number): Action {
    const last = this.#shown;
    const same = last?.of.move.id === of.move.id && last.of.startTick === of.startTick && last.by === by;
    return (this.#shown = same ? last : { of, by, action: laterAction(of, by) }).action;
  }

  #look(seen: WorldView): void {
    const { fighters, fallenStructures } = seen.state;
    const me = heroOf(seen);
    const others = fighters.filter((fighter) => fighter !== me);
    const { hero } = this;
    if (hero.card !== me.card) Object.assign(hero, { card: me.card, body: me.body, skills: skillsOfKit(me.card) });
    hero.slow = me.slow;
    const near = others.filter(
      (other) => (isEngaged(other) && distance(other, hero) < NEAR_M) || other.structure !== null,
    );
    // Ids from 2 on, since the predicted hero has 1.
    const standIns = near.map((other, index) => ({
      ...other,
      id: index + 2,
      role: "bystander",
      action: null,
      knock: null,
      vy: 0,
    }));
    this.#world.state.fighters = [hero, ...standIns];
    this.#world.state.fallenStructures = fallenStructures;
  }
}
