import type { Presence } from "@colyseus/core";
import type { Details } from "../../net/api/endpoint.ts";
import type { Push } from "../../net/api/pushes.ts";
import type { Contest } from "../../net/shard/fights.ts";

/** Heroes, by their ids. */
export type Audience = { readonly only: readonly string[] } | { readonly allBut: readonly string[] };

/** Every room hears each order, and acts on those that concern it. Send one after its transaction has committed. */
export type RoomOrder =
  | { readonly type: "push"; readonly to: Audience; readonly push: Push }
  /** There is new mail for these heroes. */
  | { readonly type: "mail"; readonly to: Audience }
  /** Stores and unseats whoever has this id, and tells him why. */
  | {
      readonly type: "kick";
      readonly whose: "account" | "session" | "hero";
      readonly id: string;
      readonly reason: string;
      readonly details?: Details;
    }
  | { readonly type: "teleport"; readonly heroId: string; readonly region: string }
  /** Edited items or started events have changed. */
  | { readonly type: "overrides" }
  /** The party or the guild of these heroes has changed. */
  | { readonly type: "company"; readonly heroIds: readonly string[] }
  /** That room opens the fight, and summons its heroes. */
  | { readonly type: "contest"; readonly room: string; readonly contest: Contest; readonly by: string | null };

const TOPIC = "castle-war:orders";

/** How the routes reach the rooms, in this process or in another. */
export class Bus {
  readonly #presence: Presence;

  constructor(presence: Presence) {
    this.#presence = presence;
  }

  send(order: RoomOrder): void {
    this.#presence.publish(TOPIC, order);
  }

  push(heroIds: readonly string[], push: Push): void {
    this.send({ type: "push", to: { only: heroIds }, push });
  }

  /** Gives the way to stop listening. */
  async listen(listener: (order: RoomOrder) => void): Promise<() => void> {
    await this.#presence.subscribe(TOPIC, listener);
    return () => void this.#presence.unsubscribe(TOPIC, listener);
  }
}
