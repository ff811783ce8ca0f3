import * as z from "zod/mini";
import type { Hero } from "../../progress/hero/hero.ts";
import { endpoint, type Details } from "./endpoint.ts";

/** Each may do all that those before it may. */
export const ROLES = ["player", "gm", "admin"] as const;
export type Role = (typeof ROLES)[number];

export const PASSWORD_LENGTH = { least: 8, most: 128 } as const;
export const MOST_HEROES = 6;
/** The end of a ban or a mute that has none: the last moment that a `Date` holds. */
export const FOREVER = 8_640_000_000_000_000;

/** The id of a row. */
export const rowId = z.string().check(z.minLength(1), z.maxLength(64));
/** Far beyond what is allowed, so that a name or a password that is too long gets a refusal of its own. */
const typed = z.string().check(z.maxLength(1000));
const nothing = z.strictObject({});
/** With `bearer` the answer has a token for the `Authorization` header, and no cookie is set. */
const credentials = z.strictObject({ name: typed, password: typed, bearer: z.optional(z.boolean()) });
export type Credentials = z.output<typeof credentials>;

export interface About {
  readonly name: string;
  readonly wireVersion: number;
  readonly contentHash: string;
}

export interface Account {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** Null unless he is muted now. */
  readonly mutedUntil: number | null;
  /** Null unless he is banned now: its `reason`, and `until` if it has an end. */
  readonly ban: Details | null;
}

export interface SignedIn {
  readonly account: Account;
  readonly token?: string;
}

export interface SessionRow {
  readonly id: string;
  /** Such as `Firefox, Android`; empty if the program did not say. */
  readonly device: string;
  readonly createdAt: number;
  readonly seenAt: number;
  readonly expiresAt: number;
  readonly current: boolean;
}

export interface HeroRow {
  readonly id: string;
  readonly name: string;
  readonly level: number;
  readonly online: boolean;
  /** As last stored. */
  readonly hero: Hero;
}

export interface AccountExport {
  readonly format: "castle-war-account";
  readonly version: 1;
  readonly [part: string]: unknown;
}

export const getAbout = endpoint<About>()("about", nothing);
export const register = endpoint<SignedIn>()("account/register", credentials);
export const signIn = endpoint<SignedIn>()("account/sign-in", credentials);
/** Null for a visitor who is not signed in. */
export const whoAmI = endpoint<Account | null>()("account/me", nothing);
/** Ends this session, or the one named, or all. */
export const signOut = endpoint()(
  "account/sign-out",
  z.strictObject({ sessionId: z.optional(rowId), all: z.optional(z.boolean()) }),
);
export const listSessions = endpoint<SessionRow[]>()("account/sessions", nothing);
/** Ends every other session. */
export const changePassword = endpoint()("account/password", z.strictObject({ password: typed, newPassword: typed }));
export const exportAccount = endpoint<AccountExport>()("account/export", nothing);
export const deleteAccount = endpoint()("account/delete", z.strictObject({ password: typed }));

export const listHeroes = endpoint<HeroRow[]>()("heroes/list", nothing);
export const createHero = endpoint<HeroRow>()("heroes/create", z.strictObject({ name: typed, team: rowId }));
export const deleteHero = endpoint()("heroes/delete", z.strictObject({ heroId: rowId }));
