import { distanceToFootprint, footprintOf } from "../../src/world/level/solid.ts";

/** Whether a place is on a prop's footprint, or within the margin of it. */
export const isWithin = (prop, { x, z }, marginM) =>
  distanceToFootprint(footprintOf({ turn_deg: 0, ...prop }), x, z) < marginM;
