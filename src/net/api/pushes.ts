import type { Text } from "../../data/schemas/fields.ts";
import type { FightKind } from "../codec/messages.ts";
import type { ChatLine } from "./chat.ts";

/** A fight that waits for a hero, in the room that holds it. */
export interface Summons {
  readonly fight: string;
  readonly kind: FightKind;
  readonly room: string;
  /** The name of the hero who began it. */
  readonly by: string | null;
  /** Whom a party fights. */
  readonly boss?: Text;
}

/** What a realm tells a player unasked, besides his world. */
export type Push =
  | ({ readonly type: "summons" } & Summons)
  | { readonly type: "chat"; readonly line: ChatLine }
  /** The client's copy of it is out of date. */
  | { readonly type: "changed"; readonly what: "party" | "guild" | "arena" | "mail" };
