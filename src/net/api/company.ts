import * as z from "zod/mini";
import type { RegionStage } from "../../data/schemas/level.ts";

export const someId = z.string().check(z.regex(/^[\w-]{1,128}$/));
/** Far more than any rule allows, so that the rule itself gets to say what is wrong. */
export const typed = z.string().check(z.maxLength(8000));

/** A request by one of the caller's heroes. */
export function byHero<Shape extends z.core.$ZodShape>(
  shape: Shape,
): z.ZodMiniObject<{ heroId: typeof someId } & Shape, z.core.$strict> {
  return z.strictObject({ heroId: someId, ...shape });
}

/** A hero as other players may see him. */
export interface Someone {
  readonly heroId: string;
  readonly name: string;
  readonly level: number;
}

/** A hero as his party and his guild see him. */
export interface GroupMember extends Someone {
  readonly team: string;
  readonly region: string;
  /** Of that region in his own story. Heroes meet only in the same one. */
  readonly stage: RegionStage;
  readonly online: boolean;
}
