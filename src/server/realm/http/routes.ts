// The realm's HTTP side: routing, rate limits and shutting down. Start here.
import type * as z from "zod/mini";
import { ROLES, type Role } from "../../../net/api/accounts.ts";
import { Refused, type Endpoint } from "../../../net/api/endpoint.ts";
import { callerWith, type Caller } from "../accounts/sessions.ts";
import type { Realm } from "../realm.ts";
import { Limiter, type Rate } from "./limiter.ts";
import type { RequestInfo } from "./visit.ts";

/** Over all endpoints. */
export const REQUEST_RATES = { address: { most: 1200, perS: 60 }, account: { most: 600, perS: 60 } } as const;

export interface AccountCaller extends Caller {
  readonly visit: RequestInfo;
}

export interface HeroCaller extends AccountCaller {
  readonly hero: { readonly id: string; readonly name: string };
}

type Handler<Input extends z.ZodMiniType, Answer, Who> = (
  input: z.output<Input>,
  who: Who,
) => NoInfer<Answer> | Promise<NoInfer<Answer>>;

export interface Route {
  /** The least that a caller must be. */
  readonly access: "open" | Role;
  /** The body is read only once the caller is let in. */
  answer(readBody: () => Promise<unknown>, visit: RequestInfo): Promise<unknown>;
}

function parse<Input extends z.ZodMiniType>(schema: Input, body: unknown): z.output<Input> {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const path = [...(issue?.path ?? []), ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  throw new Refused("bad_request", { field: path.join(".").slice(0, 100) || "body" });
}

/** The endpoints of a realm, each behind its checks. A rate counts by account, or by address on an open route. */
export class Routes {
  readonly #all = new Map<string, Route>();
  readonly #limiter = new Limiter();
  readonly #realm: Realm;
  readonly #crowd: number;

  constructor(realm: Realm, crowd: number) {
    this.#realm = realm;
    this.#crowd = crowd;
  }

  get all(): ReadonlyMap<string, Route> {
    return this.#all;
  }

  open<Input extends z.ZodMiniType, Answer>(
    { name, input }: Endpoint<Input, Answer>,
    handler: Handler<Input, Answer, RequestInfo>,
    rate?: Rate,
  ): void {
    this.#add(name, {
      access: "open",
      answer: async (readBody, visit) => {
        if (rate) this.limitAddress(name, visit, rate);
        return handler(parse(input, await readBody()), visit);
      },
    });
  }

  /** For the account's own affairs, which a ban leaves open. */
  owner<Input extends z.ZodMiniType, Answer>(
    endpoint: Endpoint<Input, Answer>,
    handler: Handler<Input, Answer, AccountCaller>,
    rate?: Rate,
  ): void {
    this.#guard({ role: "player", despiteBan: true }, endpoint, handler, rate);
  }

  account<Input extends z.ZodMiniType, Answer>(
    endpoint: Endpoint<Input, Answer>,
    handler: Handler<Input, Answer, AccountCaller>,
    rate?: Rate,
  ): void {
    this.staff("player", endpoint, handler, rate);
  }

  /** For an input whose `heroId` must be one of the caller's. */
  hero<Input extends z.ZodMiniType<{ heroId: string }>, Answer>(
    endpoint: Endpoint<Input, Answer>,
    handler: Handler<Input, Answer, HeroCaller>,
    rate?: Rate,
  ): void {
    const withHero: Handler<Input, Answer, AccountCaller> = async (input, caller) => {
      const hero = await this.#realm.db
        .selectFrom("heroes")
        .select(["id", "name"])
        .where("id", "=", input.heroId)
        .where("account_id", "=", caller.account.id)
        .executeTakeFirst();
      if (!hero) throw new Refused("no_such_hero");
      return handler(input, { ...caller, hero });
    };
    this.account(endpoint, withHero, rate);
  }

  staff<Input extends z.ZodMiniType, Answer>(
    role: Role,
    endpoint: Endpoint<Input, Answer>,
    handler: Handler<Input, Answer, AccountCaller>,
    rate?: Rate,
  ): void {
    this.#guard({ role, despiteBan: false }, endpoint, handler, rate);
  }

  #guard<Input extends z.ZodMiniType, Answer>(
    { role, despiteBan }: { role: Role; despiteBan: boolean },
    { name, input }: Endpoint<Input, Answer>,
    handler: Handler<Input, Answer, AccountCaller>,
    rate?: Rate,
  ): void {
    this.#add(name, {
      access: role,
      answer: async (readBody, visit) => {
        const caller = await this.callerOf(visit);
        if (!caller) throw new Refused("signed_out");
        const { account } = caller;
        this.limit(account.id, REQUEST_RATES.account);
        if (account.ban && !despiteBan) throw new Refused("banned", account.ban);
        if (ROLES.indexOf(account.role) < ROLES.indexOf(role)) throw new Refused("forbidden");
        if (rate) this.limit(`${name} ${account.id}`, rate);
        return handler(parse(input, await readBody()), { ...caller, visit });
      },
    });
  }

  async callerOf({ token }: RequestInfo): Promise<Caller | null> {
    return token ? callerWith(this.#realm, token) : null;
  }

  /** Counts one use of `key`, or throws `Refused`. Gives the way to take the use back. */
  limit(key: string, rate: Rate): () => void {
    return this.#limiter.take(key, rate, this.#realm.uptimeMs());
  }

  limitAddress(what: string, { address }: RequestInfo, { most, perS }: Rate): void {
    this.limit(`${what} ${address}`, { most: most * this.#crowd, perS });
  }

  #add(name: string, route: Route): void {
    if (this.#all.has(name)) throw new Error(`Two endpoints are named ${name}.`);
    this.#all.set(name, route);
  }
}
