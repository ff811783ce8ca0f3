import { RedisDriver } from "@colyseus/redis-driver";
import { withSilenceLimit } from "../presence.ts";

/** Colyseus's list of every process's rooms, in Redis, made to outlast an outage. */
export class RoomList extends RedisDriver {
  constructor(redisUrl: string) {
    super(withSilenceLimit(redisUrl));
    // The presence logs an outage. Left alone, this client would print it too, outside the log.
    (this as unknown as { _client: NodeJS.EventEmitter })._client.on("error", () => undefined);
  }

  override async query(...terms: Parameters<RedisDriver["query"]>): ReturnType<RedisDriver["query"]> {
    try {
      return await super.query(...terms);
    } catch (error) {
      // The driver shares one request among its callers, and would give a failed one to all that come later.
      Object.assign(this, { _concurrentRoomCacheRequest: undefined, _roomCacheRequestByName: {} });
      throw error;
    }
  }
}
