// How each kind of body is jointed and posed. Start here, with the list.
import type { Rig } from "../animate.ts";
import { ARMED } from "./armed.ts";
import { BEASTS } from "./beasts.ts";
import { FIGURES } from "./figures.ts";

/** By a model's `rig`, or by the piece that a hero holds. */
export const RIGS: ReadonlyMap<string, Rig> = new Map(Object.entries({ ...ARMED, ...BEASTS, ...FIGURES }));
