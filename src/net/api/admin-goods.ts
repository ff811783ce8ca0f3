import * as z from "zod/mini";
import type { Problem } from "../../data/read/problem.ts";
import { rowId } from "./accounts.ts";
import { numberBetween, listed, note, type Page } from "./admin.ts";
import { endpoint } from "./endpoint.ts";

export const MOST_GIVEN = 1_000_000;
export const MOST_OF_AN_ITEM = 999;
export const MOST_GIFT_ITEMS = 10;
export const MOST_RECIPIENTS = 100;
export const MOST_CODES = 500;
export const MOST_CODE_DAYS = 3650;
export const ITEM_TEXT_LIMIT = 6000;

const amount = z.prefault(numberBetween(0, MOST_GIVEN), 0);

/** "All" are the heroes that exist now. A gift that is sent again with the same `giftId` is not given twice. */
export const sendGift = endpoint<{ heroes: number }>()(
  "admin/gifts/send",
  z.strictObject({
    giftId: z.optional(rowId),
    to: z.union([z.literal("all"), z.array(rowId).check(z.minLength(1), z.maxLength(MOST_RECIPIENTS))]),
    note,
    goods: z.strictObject({
      exp: amount,
      gold: amount,
      mana_stones: amount,
      jewels: amount,
      keys: amount,
      items: z.prefault(
        z
          .array(z.strictObject({ item: rowId, count: numberBetween(1, MOST_OF_AN_ITEM) }))
          .check(z.maxLength(MOST_GIFT_ITEMS)),
        [],
      ),
    }),
  }),
);

export interface ItemEdit {
  readonly id: string;
  /** The whole item, as JSON. */
  readonly text: string;
  readonly at: number;
  readonly by: string | null;
  /** False if this release no longer accepts it, so that players get the shipped item. */
  readonly applied: boolean;
}

export const listItemEdits = endpoint<readonly ItemEdit[]>()("admin/items/edits", z.strictObject({}));
/** Nothing is stored unless `saved`. */
export const editItem = endpoint<{ saved: boolean; problems: readonly Problem[] }>()(
  "admin/items/edit",
  z.strictObject({ id: rowId, text: z.string().check(z.maxLength(ITEM_TEXT_LIMIT)) }),
);
export const resetItem = endpoint()("admin/items/reset", z.strictObject({ id: rowId }));

export const CODE_STATES = ["unused", "redeemed", "expired", "revoked"] as const;
export type CodeState = (typeof CODE_STATES)[number];

export interface CodeTerms {
  readonly batch: string;
  readonly jewels: number;
  readonly vipPoints: number;
  readonly note: string;
  readonly expiresAt: number | null;
}

export interface IssuedBatch extends CodeTerms {
  /** Sent only this once: the realm keeps only their hashes. */
  readonly codes: readonly string[];
}

export const issueBatch = endpoint<IssuedBatch>()(
  "admin/codes/issue",
  z.strictObject({
    count: numberBetween(1, MOST_CODES),
    jewels: amount,
    vipPoints: amount,
    note,
    days: z.nullable(numberBetween(1, MOST_CODE_DAYS)),
  }),
);

export interface CodeRow extends CodeTerms {
  readonly id: string;
  /** Its last letters. */
  readonly hint: string;
  readonly createdAt: number;
  readonly state: CodeState;
}

/** `search` is in the note and the hint, or is a whole code or a batch's id. */
export const listCodes = endpoint<Page<CodeRow>>()(
  "admin/codes/list",
  z.strictObject({ ...listed, state: z.optional(z.enum(CODE_STATES)) }),
);
/** One code, or all of a batch that are not redeemed. */
export const revokeCodes = endpoint<{ revoked: number }>()(
  "admin/codes/revoke",
  z.strictObject({ by: z.enum(["id", "batch"]), id: rowId }),
);

export interface CurrencyLedgerRow {
  readonly id: string;
  readonly at: number;
  readonly hint: string;
  readonly note: string;
  /** Null once deleted. */
  readonly account: string | null;
  readonly hero: string | null;
  readonly jewels: number;
  readonly vipPoints: number;
}

export interface Ledger extends Page<CurrencyLedgerRow> {
  /** Of every page. */
  readonly totals: { readonly codes: number; readonly jewels: number; readonly vipPoints: number };
}

export const listLedger = endpoint<Ledger>()("admin/codes/ledger", z.strictObject(listed));
