import * as z from "zod/mini";
import { Refused } from "../../../net/api/endpoint.ts";
import { clientMessage, type ClientMessage } from "../../../net/codec/messages.ts";

/** A client sends 20 messages of commands a second. The bursts are for a line that was held up. */
export const MESSAGE_LIMITS = { all: { perS: 60, burst: 600 }, orders: { perS: 15, burst: 150 } } as const;

const decoder = new TextDecoder("utf-8", { fatal: true });

type Kind = keyof typeof MESSAGE_LIMITS;

/** Checks the messages of one connection: how many come, and what they are. */
export class MessageGuard {
  readonly #left: Record<Kind, number> = { all: MESSAGE_LIMITS.all.burst, orders: MESSAGE_LIMITS.orders.burst };
  #lastMs: number | undefined;

  /** Throws `Refused`. */
  read(bytes: Uint8Array, nowMs: number): ClientMessage {
    const passedS = Math.max(0, nowMs - (this.#lastMs ?? nowMs)) / 1000;
    this.#lastMs = nowMs;
    for (const kind of ["all", "orders"] as const) {
      const { perS, burst } = MESSAGE_LIMITS[kind];
      this.#left[kind] = Math.min(burst, this.#left[kind] + passedS * perS);
    }
    this.#spend("all");
    const { data: message, error } = z.safeParse(clientMessage, parsed(bytes));
    if (!message) throw new Refused("bad_message", { field: error.issues[0]?.path.join(".").slice(0, 64) ?? "" });
    if (message.type !== "commands") this.#spend("orders");
    return message;
  }

  #spend(kind: Kind): void {
    if (this.#left[kind] < 1) throw new Refused("too_fast", { most: MESSAGE_LIMITS[kind].perS });
    this.#left[kind]--;
  }
}

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decoder.decode(bytes));
  } catch {
    return undefined;
  }
}
