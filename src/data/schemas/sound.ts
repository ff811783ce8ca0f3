import * as z from "zod/mini";
import { id } from "./fields.ts";

export const sound = z.strictObject({ id });
export type Sound = z.output<typeof sound>;
