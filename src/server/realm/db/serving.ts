import { statfs } from "node:fs/promises";
import type { Logger } from "pino";
import { cannotOpen } from "../faults.ts";
import type { HealthCheck } from "../health.ts";
import type { RealmOptions } from "../options.ts";
import { claimStore, type Claim } from "./claim.ts";
import { newId } from "./ids.ts";
import { migrate } from "./migrate.ts";
import { openRealmDatabase } from "./open.ts";
import type { Db } from "./tables.ts";

/** A small write can succeed where a player's has just failed, so a failure counts against health for this long. */
const FAILURE_COUNTS_MS = 5000;
/** A disk with less than this free counts as full. */
const LEAST_FREE_BYTES = 1024 * 1024;

/** The database as the serving process holds it: claimed, migrated and watched. */
export interface ServedStore {
  readonly db: Db;
  readonly checks: readonly HealthCheck[];
  close(): Promise<void>;
}

/** Commits a real write, which leaves no row behind. A read would succeed on a database that is locked or full. */
export async function takesWrites(db: Db): Promise<boolean> {
  const id = newId();
  await db.transaction().execute(async (trx) => {
    await trx.insertInto("server_log").values({ id, at: 0, level: "warn", message: "", fields: "" }).execute();
    await trx.deleteFrom("server_log").where("id", "=", id).execute();
  });
  return true;
}

/** SQLite reuses its log, so it goes on taking writes for a while on a disk that is full. */
async function hasFreeSpace(folder: string): Promise<boolean> {
  const { blocks, bavail, bsize } = await statfs(folder);
  // Some network file systems report no size at all.
  return blocks === 0 || bavail * bsize >= LEAST_FREE_BYTES;
}

/** A migration may take longer than the serving process allows a statement, so it has a connection of its own. */
async function claimAndMigrate(options: RealmOptions, onLost: () => void): Promise<Claim> {
  const db = openRealmDatabase(options);
  let claim: Claim | undefined;
  try {
    claim = await claimStore(options, options.redisUrl !== undefined, onLost);
    await migrate(db);
    return claim;
  } catch (error) {
    await claim?.release();
    throw error;
  } finally {
    await db.destroy();
  }
}

/** Throws `Refusal`, and then leaves nothing open. `onLost` is called if another realm has taken the database. */
export async function serveStore(options: RealmOptions, log: Logger, onLost: () => void): Promise<ServedStore> {
  const claim = await claimAndMigrate(options, onLost).catch((error: unknown) => {
    throw cannotOpen(options, error);
  });
  let failedMs = -Infinity;
  const db = openRealmDatabase(options, {
    isServing: true,
    onError(err) {
      failedMs = performance.now();
      log.error({ err }, "the database failed");
    },
  });
  return {
    db,
    checks: [
      () => claim.isHeld,
      () => performance.now() - failedMs > FAILURE_COUNTS_MS,
      () => takesWrites(db),
      ...(options.databaseUrl ? [] : [() => hasFreeSpace(options.data)]),
    ],
    close: () => db.destroy().finally(() => claim.release()),
  };
}
