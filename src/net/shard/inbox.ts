import { IDLE } from "../../world/command.ts";
import type { Command } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";

/** More than this many waiting commands are too old to be worth playing. */
const MOST_WAITING = 20;
/** While commands are late the hero keeps running, for no longer than this. */
const COASTING_STEPS = 10;
/** A reserve that has not been needed for this long is only delay, and one command of it goes. */
const TRIM_EVERY_STEPS = toSteps(0.5);

function merged(first: Command, second: Command): Command {
  const { jump, strike, dodge, skill } = first;
  return {
    ...second,
    jump: jump || second.jump,
    strike: strike || second.strike,
    dodge: dodge || second.dodge,
    skill: skill ?? second.skill,
  };
}

/** A player's commands on their way in. The world takes one a step however many are sent, so sending more gains nothing. */
export class Inbox {
  /** How many have been played or passed over. */
  taken = 0;
  readonly #waiting: Command[] = [];
  #last = IDLE;
  #coasted = 0;
  #steps = 0;
  #leastLeft = Infinity;

  put(commands: readonly Command[]): void {
    this.#waiting.push(...commands);
    while (this.#waiting.length > MOST_WAITING) this.#skip();
  }

  take(): Command {
    if (++this.#steps % TRIM_EVERY_STEPS === 0) {
      for (let spare = this.#leastLeft - 1; spare > 0 && this.#waiting.length > 1; spare -= 3) this.#skip();
      this.#leastLeft = Infinity;
    }
    const next = this.#waiting.shift();
    this.#leastLeft = Math.min(this.#leastLeft, this.#waiting.length);
    if (!next)
      return ++this.#coasted > COASTING_STEPS ? IDLE : { ...IDLE, moveX: this.#last.moveX, moveZ: this.#last.moveZ };
    this.taken++;
    this.#coasted = 0;
    return (this.#last = next);
  }

  /** Its presses go on with the next, so that none is lost. */
  #skip(): void {
    const [first = IDLE, second = IDLE] = this.#waiting.splice(0, 2);
    this.#waiting.unshift(merged(first, second));
    this.taken++;
  }
}
