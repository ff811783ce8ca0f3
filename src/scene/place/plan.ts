export { isKeep, SCAFFOLD_M } from "../scenery/plan.ts";
