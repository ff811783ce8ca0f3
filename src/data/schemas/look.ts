import * as z from "zod/mini";
import { colour, id } from "./fields.ts";

export const palette = z.record(id, colour);

export const look = z.strictObject({ id, sky: colour, fog: colour });
export type Look = z.output<typeof look>;
