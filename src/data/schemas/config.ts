import * as z from "zod/mini";
import { about, id, option, positive, text } from "./fields.ts";

export const config = z.strictObject({
  id,
  title: text,
  K: about("How soon more defence stops paying: DEF_eff = K · ln(1 + DEF / K).", positive()),
  objective: option(["kill_boss", "survive_T", "clear_all"]),
  T_s: z.optional(about("How long to survive, for survive_T.", positive(3600))),
});
export type Config = z.output<typeof config>;
