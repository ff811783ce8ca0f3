import { resolve } from "node:path";
import type { Text } from "../../data/schemas/fields.ts";
import { readNumeral } from "../../data/typed-text.ts";
import type { Store } from "../../server/realm/db/open.ts";
import type { RealmOptions } from "../../server/realm/options.ts";
import { LOOPBACK } from "../../server/static-server.ts";
import { Refusal } from "../../sim/errors.ts";

/** Clear of the ports that `play` tries: the two would share a service worker and a save. */
const DEFAULT_PORT = "8700";
const MOST_NAME_LENGTH = 40;

/** The command line's options, as typed. */
export type RealmFlags = {
  readonly [Flag in Exclude<keyof RealmOptions, "databaseUrl" | "redisUrl">]?: string;
};

function refuse(setting: string, wanted: Text, typed?: string): never {
  const [ar, en] = typed === undefined ? ["", ""] : [`، وليست "${typed}"`, `, not "${typed}"`];
  throw new Refusal({ ar: `قيمة ${setting} ${wanted.ar}${ar}.`, en: `${setting} must be ${wanted.en}${en}.` });
}

function whole(flag: string, typed: string, least: number, most: number): number {
  const value = readNumeral(typed) ?? NaN;
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(flag, { ar: `عدد صحيح من ${least} إلى ${most}`, en: `a whole number from ${least} to ${most}` }, typed);
}

/** The refusal does not repeat it, since it may hold a password. */
function url(setting: string, typed: string | undefined, schemes: RegExp, example: string): string | undefined {
  if (!typed) return undefined;
  if (schemes.test(typed) && URL.canParse(typed)) return typed;
  return refuse(setting, { ar: `عنوان مثل ${example}`, en: `a URL such as ${example}` });
}

function zone(typed: string | undefined): string {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: typed }).resolvedOptions().timeZone;
  } catch {
    return refuse("--time-zone", { ar: "منطقة زمنية مثل Asia/Riyadh", en: "a zone such as Asia/Riyadh" }, typed);
  }
}

function text(flag: string, typed: string, most: number): string {
  if (typed.trim() !== "" && Array.from(typed).length <= most) return typed;
  return refuse(flag, { ar: `نصّ طوله من 1 إلى ${most}`, en: `1 to ${most} characters` }, typed);
}

/** Throws `Refusal`. */
export function readStore(flags: RealmFlags, env: NodeJS.ProcessEnv): Store & Pick<RealmOptions, "redisUrl"> {
  const databaseUrl = url(
    "DATABASE_URL",
    env.DATABASE_URL,
    /^postgres(ql)?:\/\//,
    "postgres://user:password@host/realm",
  );
  const redisUrl = url("REDIS_URL", env.REDIS_URL, /^rediss?:\/\//, "redis://host:6379");
  if (redisUrl && !databaseUrl) {
    throw new Refusal({
      ar: "يحتاج REDIS_URL إلى DATABASE_URL أيضًا: لا تتشارك عدّة عمليات ملف SQLite واحدًا.",
      en: "REDIS_URL needs DATABASE_URL too: several processes cannot share one SQLite file.",
    });
  }
  return { data: resolve(text("--data", flags.data ?? "realm-data", 4096)), databaseUrl, redisUrl };
}

/** Throws `Refusal`. */
export function readOptions(flags: RealmFlags, env: NodeJS.ProcessEnv): RealmOptions {
  return {
    ...readStore(flags, env),
    name: text("--name", flags.name ?? "حرب القلاع", MOST_NAME_LENGTH),
    port: whole("--port", flags.port ?? DEFAULT_PORT, 0, 65535),
    // Node would take an empty one for every address.
    host: text("--host", flags.host ?? LOOPBACK, 253),
    publicAddress: url("--public-address", flags.publicAddress, /^https?:\/\//, "https://example.org/one/"),
    timeZone: zone(flags.timeZone),
    proxies: whole("--proxies", flags.proxies ?? "0", 0, 9),
    crowd: whole("--crowd", flags.crowd ?? "1", 1, 10_000),
    logLevel: flags.logLevel ?? "info",
  };
}
