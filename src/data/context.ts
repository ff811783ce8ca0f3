/** The built-in inputs that choose a bundle. The first value of each list is its default. */
export const TIMES_OF_DAY = ["day", "night", "eclipse"] as const;
export const REGION_STATES = ["intact", "besieged", "ruined"] as const;
export const MODES = ["normal", "cursed"] as const;

export interface Context {
  time_of_day: (typeof TIMES_OF_DAY)[number];
  region_state: (typeof REGION_STATES)[number];
  mode: (typeof MODES)[number];
  liberated: boolean;
  /** One more for each of the resolver's `axes`. */
  [axis: string]: string | boolean;
}

/** The bundle that must always exist: every fallback lands on it. */
export const BASE_BUNDLE = "base";
