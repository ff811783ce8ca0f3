import Papa from "papaparse";
import type { IssuedBatch } from "../net/api/admin-goods.ts";

/** Without it, Excel does not read Arabic as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
/** What a spreadsheet would run as a formula, also in the full-width forms that some turn into these. */
const FORMULA = /^\s*[=+\-@＝＋－＠\t\r]/;

export function codesCsv({ codes, jewels, vipPoints, expiresAt, note, batch }: IssuedBatch): string {
  const expires = expiresAt === null ? "" : new Date(expiresAt).toISOString();
  const table = {
    fields: ["code", "jewels", "vip_points", "expires_at", "note", "batch"],
    data: codes.map((code) => [code, jewels, vipPoints, expires, note, batch]),
  };
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { escapeFormulae: FORMULA, quotes: true })}\r\n`;
}
