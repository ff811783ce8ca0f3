import { Refusal } from "../../sim/errors.ts";
import type { Store } from "./db/open.ts";

/** Node gives a refused connection to `localhost` a code and no message. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || (code ?? String(error));
}

/** Without its password. */
function shownUrl(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

export function cannotOpen({ data, databaseUrl }: Store, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const place = databaseUrl ? `${shownUrl(databaseUrl)} (DATABASE_URL)` : data;
  return new Refusal({
    ar: `تعذّر فتح قاعدة البيانات في ${place}: ${causeOf(error)}`,
    en: `Cannot open the database in ${place}: ${causeOf(error)}`,
  });
}

export function cannotReachRedis(url: string, error: unknown): Refusal {
  return new Refusal({
    ar: `تعذّر الوصول إلى ${shownUrl(url)} (REDIS_URL): ${causeOf(error)}`,
    en: `Cannot reach ${shownUrl(url)} (REDIS_URL): ${causeOf(error)}`,
  });
}
