import type * as api from "../../../net/api/chat.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { foldForSearch } from "../../../data/typed-text.ts";
import { newId } from "../db/ids.ts";
import type { Db } from "../db/tables.ts";

/** He may have left the guild or the party since, so knowing the line's id is what shows that he was told it. */
export async function fileReport(
  trx: Db,
  ms: number,
  reporterId: string,
  { lineId, reason }: { lineId: string; reason: api.ReportReason },
): Promise<void> {
  const line = await trx
    .selectFrom("chat_lines")
    .select(["account_id", "hero_id", "hero_name", "channel", "text", "created_at as said_at"])
    .where("id", "=", lineId)
    .executeTakeFirst();
  if (!line) throw new Refused("line_gone");
  if (line.account_id === reporterId) throw new Refused("yourself");
  const whose = { line_id: lineId, reporter_id: reporterId };
  const search_text = foldForSearch(`${line.hero_name}\n${line.text}`);
  const filed = await trx
    .insertInto("reports")
    .values({ ...line, ...whose, id: newId(), reason, search_text, created_at: ms })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (filed) return;
  const earlier = await trx
    .selectFrom("reports")
    .select("closed_at")
    .where((eb) => eb.and(whose))
    .executeTakeFirstOrThrow();
  throw new Refused(earlier.closed_at === null ? "report_waiting" : "report_reviewed");
}
