import * as z from "zod/mini";
import { rowId } from "./accounts.ts";
import { endpoint } from "./endpoint.ts";

/** A Colyseus seat reservation. It opens one connection, soon. */
export interface Ticket {
  /** The URL of the room's process, if that is not the page's. */
  readonly address: string | null;
  readonly sessionId: string;
  readonly room: {
    readonly name: string;
    readonly roomId: string;
    readonly processId: string;
  };
}

/** Seats a hero, or finds the seat that he has. `content` is the hash of the client's content. */
export const play = endpoint<Ticket>()(
  "play",
  z.strictObject({ heroId: rowId, wire: z.int(), content: rowId, room: z.optional(rowId) }),
);
