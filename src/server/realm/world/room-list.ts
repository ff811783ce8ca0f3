import type { IRoomCache, MatchMakerDriver, Presence, RoomCache } from "@colyseus/core";

const LIST_KEY = "roomcaches";

interface ListingUpdate {
  readonly $set?: Partial<IRoomCache>;
  readonly $inc?: Readonly<Record<string, number>>;
}

/**
 * Colyseus's list of every process's rooms, kept through the presence's connection to Redis. Colyseus's own Redis
 * driver opens another connection that cannot be watched, and after an outage repeats its failure to every caller.
 */
export class RoomList implements MatchMakerDriver {
  readonly #presence: Presence;

  constructor(presence: Presence) {
    this.#presence = presence;
  }

  createInstance(values: Partial<IRoomCache>): RoomCache {
    const presence = this.#presence;
    let removed = false;
    const listing = {
      ...({ clients: 0, locked: false, private: false, unlisted: false, ...values } as IRoomCache),
      async save(): Promise<void> {
        if (!removed) await presence.hset(LIST_KEY, listing.roomId, JSON.stringify(listing));
      },
      updateOne({ $set, $inc = {} }: ListingUpdate): Promise<void> {
        const fields: Record<string, unknown> = Object.assign(listing, $set);
        for (const [field, more] of Object.entries($inc)) fields[field] = Number(fields[field]) + more;
        return listing.save();
      },
      async remove(): Promise<void> {
        removed = true;
        await presence.hdel(LIST_KEY, listing.roomId);
      },
    };
    return listing;
  }

  async has(roomId: string): Promise<boolean> {
    return (await this.#presence.hget(LIST_KEY, roomId)) !== null;
  }

  async query(conditions: Partial<IRoomCache>): Promise<RoomCache[]> {
    const stored = Object.values(await this.#presence.hgetall(LIST_KEY));
    return stored
      .map((text) => this.createInstance(JSON.parse(text) as IRoomCache))
      .filter((room) => Object.entries(conditions).every(([field, value]) => room[field] === value));
  }

  /** Colyseus's own drivers also give undefined for a room that is not listed, whatever the interface says. */
  async findOne(conditions: Partial<IRoomCache>): Promise<RoomCache> {
    return (await this.query(conditions))[0] as RoomCache;
  }

  /** Unlists the rooms of a process that has died. */
  async cleanup(processId: string): Promise<void> {
    for (const { roomId } of await this.query({ processId })) await this.#presence.hdel(LIST_KEY, roomId);
  }

  clear(): void {
    this.#presence.del(LIST_KEY);
  }

  shutdown(): void {
    // The connection is the presence's, which closes it.
  }
}
