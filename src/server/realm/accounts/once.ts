import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { Refused } from "../../../net/api/endpoint.ts";
import { REQUEST_KEY } from "../../../net/api/host.ts";
import type { Db } from "../db/tables.ts";
import type { Realm } from "../realm.ts";
import type { AccountCaller } from "../http/routes.ts";

/** How long a request may be repeated without being carried out again. */
export const RECEIPT_MS = 24 * 3_600_000;
const CIPHER = "aes-256-gcm";
const [ID_BYTES, KEY_BYTES, NONCE_BYTES, TAG_BYTES] = [16, 32, 12, 16];
const VALID_KEY = /^[!-~]{16,200}$/;

/** Runs a request's work inside its transaction, or gives the answer of the time when it was run. */
export type Once = <T>(trx: Db, work: () => Promise<T>) => Promise<T>;

/** For work that nobody can repeat by mistake. */
export const everyTime: Once = (_, work) => work();

interface Receipt {
  readonly id: string;
  seal(answer: unknown): string;
  open(sealed: string): unknown;
}

/**
 * An answer may hold recharge codes or a password, which the database must not. So it is encrypted with a secret that
 * comes from the request's key, and only the client keeps that key.
 */
function receiptOf(requestKey: string, request: string): Receipt {
  const bytes = Buffer.from(hkdfSync("sha256", requestKey, request, "receipt", ID_BYTES + KEY_BYTES));
  const key = bytes.subarray(ID_BYTES);
  return {
    id: bytes.toString("hex", 0, ID_BYTES),
    seal(answer) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, key, nonce);
      const text = JSON.stringify(answer ?? null);
      return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString("base64");
    },
    open(sealed) {
      const data = Buffer.from(sealed, "base64");
      const decipher = createDecipheriv(CIPHER, key, data.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(data.subarray(-TAG_BYTES));
      const parts = [decipher.update(data.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()];
      return JSON.parse(Buffer.concat(parts).toString()) as unknown;
    },
  };
}

/**
 * Makes a request safe to repeat after its answer was lost. It is the same request if its account, route, input and
 * `Idempotency-Key` are. A refusal takes the receipt back with its transaction, so a refused request is tried afresh.
 */
export function onceFor(realm: Realm, { account, visit }: AccountCaller, input: unknown): Once {
  const { requestKey, path } = visit;
  if (requestKey === undefined) return everyTime;
  if (!VALID_KEY.test(requestKey)) throw new Refused("bad_request", { field: REQUEST_KEY });
  const receipt = receiptOf(requestKey, JSON.stringify([account.id, path, input]));
  const { id } = receipt;
  return async <T>(trx: Db, work: () => Promise<T>): Promise<T> => {
    // A repeat that arrives while the first is still at work waits here for its commit.
    const isFirst = await trx
      .insertInto("receipts")
      .values({ id, answer: "", created_at: realm.now().ms })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!isFirst) {
      const kept = await trx.selectFrom("receipts").select("answer").where("id", "=", id).executeTakeFirstOrThrow();
      return receipt.open(kept.answer) as T;
    }
    const answer = await work();
    await trx
      .updateTable("receipts")
      .set({ answer: receipt.seal(answer) })
      .where("id", "=", id)
      .execute();
    return answer;
  };
}
