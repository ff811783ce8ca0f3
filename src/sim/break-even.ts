import { NUMBER_LIMIT } from "../data/schemas/fields.ts";
import { LimitError } from "./errors.ts";
import { turned, turnedOrRefused, type Knob } from "./knob.ts";
import { FORMAT_VERSION, type Method, type Result } from "./output.ts";
import type { Scenario } from "./scenario.ts";
import { simulate } from "./simulate.ts";

const MILLIONTHS = 1e6;
/** A range that the user gives is tried at this many places before it is narrowed. */
const RANGE_PROBES = 32;

interface Trial {
  value: number;
  state: Result["state"];
  t_decide_s: number;
}

export interface BreakEven {
  path: string;
  /** The winning value next to the turn, to a millionth or a whole number. Null when no turn was found. */
  value: number | null;
  /** On which side of the turn the player wins. */
  wins: "above" | "below" | "always" | "never";
  /** The two neighbouring battles on either side of the turn. Without one, the lowest and the highest tried. */
  below: Trial;
  above: Trial;
  runs: number;
  format_version: number;
}

export interface SearchOptions {
  from?: number | undefined;
  to?: number | undefined;
  method?: Method | undefined;
  /** Called before each battle. Throw to cancel. */
  onTrial?: (value: number) => void;
}

/** The last of the whole numbers from `good` to `bad` for which `holds` is true. */
function lastThat(holds: (at: number) => boolean, good: number, bad: number): number {
  while (Math.abs(bad - good) > 1) {
    const middle = good + Math.trunc((bad - good) / 2);
    if (holds(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** Ever longer strides away from `start`, as far as `end`. */
function stridesTo(start: number, end: number, first: number): number[] {
  const places: number[] = [];
  for (let stride = first; stride < Math.abs(end - start); stride *= 2)
    places.push(start + stride * Math.sign(end - start));
  return end === start ? places : [...places, end];
}

/**
 * Finds where the battle turns between a win and anything else: outwards from the scenario's own value, or upwards
 * through `from`..`to`. Where it turns more than once, this is the first turn met. Throws `Refusal`.
 */
export function findBreakEven(scenario: Scenario, knob: Knob, options: SearchOptions = {}): BreakEven {
  // The search counts in whole grains, so that its answer is a short decimal that was itself tried.
  const grains = knob.whole ? 1 : MILLIONTHS;
  const trials = new Map<number, Trial>();
  const trialAt = (at: number): Trial => {
    const known = trials.get(at);
    if (known) return known;
    const value = at / grains;
    options.onTrial?.(value);
    const { result } = simulate(turnedOrRefused(scenario, [[knob, value]]), { log: false, method: options.method });
    const trial = { value, state: result.state, t_decide_s: result.t_decide_s };
    trials.set(at, trial);
    return trial;
  };
  const isAllowed = (at: number): boolean => turned(scenario, [[knob, at / grains]]).ok;
  const rounded = Math.round(knob.value * grains);
  const own = isAllowed(rounded) ? rounded : Math.ceil(knob.value * grains);
  const endAt = (given: number | undefined, sign: number): number => {
    if (given === undefined) return lastThat(isAllowed, own, sign * (NUMBER_LIMIT * grains + 1));
    turnedOrRefused(scenario, [[knob, given]]);
    return Math.round(given * grains);
  };
  const [low, high] = [endAt(options.from, -1), endAt(options.to, 1)].sort((a, b) => a - b) as [number, number];

  const ranged = options.from !== undefined && options.to !== undefined;
  const start = ranged ? low : Math.min(high, Math.max(low, own));
  const firstStride = Math.ceil(Math.abs(start || grains) / 64);
  const routes = ranged
    ? [
        Array.from(
          { length: RANGE_PROBES },
          (_, index) => low + Math.round(((high - low) * (index + 1)) / RANGE_PROBES),
        ),
      ]
    : [stridesTo(start, high, firstStride), stridesTo(start, low, firstStride)];
  const startsWon = trialAt(start).state === "win";
  const isAsAtStart = (at: number): boolean => (trialAt(at).state === "win") === startsWon;
  const answer = (value: number | null, wins: BreakEven["wins"], below: Trial, above: Trial): BreakEven => {
    return { path: knob.name, value, wins, below, above, runs: trials.size, format_version: FORMAT_VERSION };
  };

  for (let leg = 0; routes.some((route) => leg < route.length); leg++) {
    for (const route of routes) {
      const at = route[leg];
      try {
        if (at === undefined || isAsAtStart(at)) continue;
      } catch (error) {
        if (!(error instanceof LimitError)) throw error;
        // Battles further this way only grow larger.
        route.length = leg;
        continue;
      }
      const last = lastThat(isAsAtStart, route[leg - 1] ?? start, at);
      const lower = at > start ? last : last - 1;
      const [below, above] = [trialAt(lower), trialAt(lower + 1)];
      return above.state === "win"
        ? answer(above.value, "above", below, above)
        : answer(below.value, "below", below, above);
    }
  }
  const tried = [...trials.keys()];
  return answer(null, startsWon ? "always" : "never", trialAt(Math.min(...tried)), trialAt(Math.max(...tried)));
}
