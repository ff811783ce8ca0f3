import type { Goods } from "../../data/schemas/goods.ts";
import { byHero, typed } from "./company.ts";
import { endpoint, type Details } from "./endpoint.ts";

export interface Letter {
  readonly id: string;
  readonly kind: string;
  /** What staff wrote, or the details for the text of its kind. */
  readonly note: string | Details;
  readonly goods: Goods;
  readonly vipPoints: number;
  readonly at: number;
  readonly claimed: boolean;
}

export interface TopUp {
  readonly jewels: number;
  readonly vipPoints: number;
  readonly at: number;
  /** The end of its code. */
  readonly hint: string;
  /** Null once that hero is deleted. */
  readonly hero: string | null;
}

/** Those that wait first, then the latest that were claimed. */
export const getMail = endpoint<Letter[]>()("mail/get", byHero({}));
/** Of the whole account, the latest first. */
export const getTopUps = endpoint<TopUp[]>()("top-up/get", byHero({}));
export const redeemCode = endpoint<TopUp>()("top-up/redeem", byHero({ code: typed }));
