import { LocalPresence, type Presence } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { once } from "node:events";
import type { Logger } from "pino";
import { cannotReachRedis } from "./faults.ts";

/** What the processes of a realm speak through. */
export interface Line extends Presence {
  readonly isUp: boolean;
}

class LocalLine extends LocalPresence implements Line {
  readonly isUp = true;
}

/** It outlasts an outage of Redis: the client connects again by itself, and an order that is lost is logged. */
class RedisLine extends RedisPresence implements Line {
  readonly #log: Logger;

  constructor(url: string, log: Logger) {
    super(url);
    this.#log = log;
  }

  get isUp(): boolean {
    return this.pub.status === "ready" && this.sub.status === "ready";
  }

  async connect(): Promise<void> {
    const clients = [this.pub, this.sub];
    for (const client of clients) client.on("error", () => undefined);
    await Promise.all(clients.map((client) => once(client, "ready")));
    this.pub.on("error", (err: Error) => this.#log.error({ err }, "Redis does not answer"));
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch((err: unknown) => this.#log.error({ err }, "an order was lost"));
  }

  override shutdown(): void {
    this.pub.disconnect();
    this.sub.disconnect();
  }
}

/** Throws `Refusal` if Redis cannot be reached. */
export async function openPresence(redisUrl: string | undefined, log: Logger): Promise<Line> {
  if (!redisUrl) return new LocalLine();
  const line = new RedisLine(redisUrl, log);
  try {
    await line.connect();
    return line;
  } catch (error) {
    line.shutdown();
    throw cannotReachRedis(redisUrl, error);
  }
}
