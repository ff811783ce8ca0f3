export type { Life } from "../scenery/life.ts";
