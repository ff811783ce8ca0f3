import { inspect } from "node:util";
import type { Logger } from "pino";
import type { ServerLogRow } from "../../../net/api/admin.ts";
import { newId } from "../db/ids.ts";
import type { Realm } from "../realm.ts";

export const KEPT_LINES = 1000;
/** A flood of errors must not become a flood of writes. The process's own log still has every line. */
const MOST_WAITING = 20;
const LONGEST = 4000;

function storable(text: string): string {
  return text.slice(0, LONGEST).replace(/[\0\p{Cs}]/gu, "\ufffd");
}

/** A logger that also stores its warnings and errors, so that the panel shows those of every process. */
export function keepingTroubles({ db, log, now }: Pick<Realm, "db" | "log" | "now">): Logger {
  let waiting = 0;
  async function store(level: ServerLogRow["level"], parts: readonly unknown[]): Promise<void> {
    const message = parts.find((part) => typeof part === "string") ?? "";
    const fields = typeof parts[0] === "object" ? inspect(parts[0], { depth: 3 }) : "";
    const row = { id: newId(), at: now().ms, level, message: storable(message), fields: storable(fields) };
    await db.insertInto("server_log").values(row).execute();
    const newest = db.selectFrom("server_log").select("id").orderBy("at", "desc").limit(KEPT_LINES);
    await db.deleteFrom("server_log").where("id", "not in", newest).execute();
  }

  const keeping = log.child({});
  for (const level of ["warn", "error"] as const) {
    keeping[level] = (...parts: readonly unknown[]): void => {
      Reflect.apply(log[level], log, parts);
      if (waiting >= MOST_WAITING) return;
      waiting++;
      // The trouble may be the database itself.
      void store(level, parts)
        .catch(() => undefined)
        .finally(() => waiting--);
    };
  }
  return keeping;
}
