import { LocalPresence, type Presence } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { once } from "node:events";
import type { Logger } from "pino";
import { cannotReachRedis } from "./faults.ts";

/** A connection to Redis that has owed an answer for this long is closed, and made again. */
const SILENCE_MS = 5000;
/** A connection that only listens would never owe one, so it is asked this often. */
const PING_MS = 5000;

/** The URL with the client's setting that limits a silence. */
function withSilenceLimit(redisUrl: string): string {
  const url = new URL(redisUrl);
  url.searchParams.set("socketTimeout", String(SILENCE_MS));
  return url.href;
}

/** What the processes of a realm speak through. */
export interface PushConnection extends Presence {
  /** Whether an order would get through now. It may be slow to say no. */
  answers(): Promise<boolean>;
  /** Calls `listener` after each outage, during which orders may have been missed. */
  onReturn(listener: () => void): void;
}

class LocalConnection extends LocalPresence implements PushConnection {
  answers(): Promise<boolean> {
    return Promise.resolve(true);
  }

  onReturn(): void {
    // It is never away.
  }
}

/** It outlasts an outage of Redis: the client connects again by itself, and an order that is lost is logged. */
class RedisConnection extends RedisPresence implements PushConnection {
  readonly #log: Logger;
  #pings: NodeJS.Timeout | undefined;

  constructor(url: string, log: Logger) {
    super(withSilenceLimit(url));
    this.#log = log;
  }

  async answers(): Promise<boolean> {
    const clients = [this.pub, this.sub];
    if (clients.some(({ status }) => status !== "ready")) return false;
    return Promise.all(clients.map((client) => client.ping())).then(Boolean, () => false);
  }

  onReturn(listener: () => void): void {
    // Redis answers in order, so after the ping the client has its subscriptions again.
    this.sub.on("ready", () => void this.sub.ping().then(listener, () => undefined));
  }

  async connect(): Promise<void> {
    const clients = [this.pub, this.sub];
    for (const client of clients) client.on("error", () => undefined);
    await Promise.all(clients.map((client) => once(client, "ready")));
    this.pub.on("error", (err: Error) => this.#log.error({ err }, "Redis does not answer"));
    this.#pings = setInterval(() => void this.answers(), PING_MS).unref();
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch((err: unknown) => this.#log.error({ err }, "an order was lost"));
  }

  override shutdown(): void {
    clearInterval(this.#pings);
    this.pub.disconnect();
    this.sub.disconnect();
  }
}

/** Throws `Refusal` if Redis cannot be reached. */
export async function openPresence(redisUrl: string | undefined, log: Logger): Promise<PushConnection> {
  if (!redisUrl) return new LocalConnection();
  const connection = new RedisConnection(redisUrl, log);
  try {
    await connection.connect();
    return connection;
  } catch (error) {
    connection.shutdown();
    throw cannotReachRedis(redisUrl, error);
  }
}
