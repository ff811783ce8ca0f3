// The modes of play. A ruleset starts a mode, steps what only that mode has, and judges it; all that it remembers is in
// the world's state, so every mode can be hashed, stored, resumed and served. To add one, start with `RULESETS` in
// rulesets.ts. The other files hold one ruleset each, or a part that several share, such as waves.
import type { Command, Fighter, Side, WorldView } from "../state.ts";
import type { World } from "../world.ts";
import type { MatchSetup } from "./match.ts";
import type { RegionSetup } from "./region/state.ts";

/** Which ruleset a world runs, with what that ruleset needs to know. Plain data, like the rest of a setup. */
export type RulesetSetup =
  | { readonly kind: "courtyard" | "endless" }
  | {
      readonly kind: "encounter";
      /** If it is undecided after this long, it goes to `winner`. Null there makes it a draw. */
      readonly timeLimit?: { readonly afterS: number; readonly winner: Side | null };
    }
  | RegionSetup
  | MatchSetup;

/** How a fight has ended. Without a winner it is a draw. */
export interface Verdict {
  readonly winner: Side | null;
}

export interface Ruleset {
  /** Sets the field, once the level's structures and the setup's hero are on it. */
  start(world: World): void;
  /** At the start of a step, before anyone moves. */
  beforeStep?(world: World, commandOf: (hero: Fighter) => Command): void;
  /** At the end of a step, while the fight goes on. */
  afterStep?(world: World): void;
  /** Null while the fight goes on. */
  judge(world: WorldView): Verdict | null;
  /** Heroes' commands are ignored while this holds. */
  holdsHeroes?(world: WorldView): boolean;
  /** A fallen boss stays on the field, for the report of his fight. */
  readonly keepsFallenBosses: boolean;
}
