import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import ar from "../../data/locales/realm-account.ar.json" with { type: "json" };
import en from "../../data/locales/realm-account.en.json" with { type: "json" };
import { accountNamed } from "../../server/realm/accounts/accounts.ts";
import { setKeys } from "../../server/realm/accounts/operator.ts";
import { Passwords } from "../../server/realm/accounts/passwords.ts";
import { kickSessions } from "../../server/realm/accounts/sessions.ts";
import { Bus } from "../../server/realm/bus.ts";
import { writeBackup, type Engine } from "../../server/realm/db/backup.ts";
import { claimStore } from "../../server/realm/db/claim.ts";
import { migrate, migrationsIn } from "../../server/realm/db/migrate.ts";
import { openRealmDatabase, sqliteFileIn, type Store } from "../../server/realm/db/open.ts";
import { restoreBackup } from "../../server/realm/db/restore.ts";
import type { Db } from "../../server/realm/db/tables.ts";
import { cannotOpen, causeOf } from "../../server/realm/faults.ts";
import { openLog } from "../../server/realm/log.ts";
import { openPresence } from "../../server/realm/presence.ts";
import { Refused } from "../../net/api/endpoint.ts";
import { readName } from "../../net/api/names.ts";
import { Refusal } from "../../sim/errors.ts";
import type { Terminal } from "../terminal.ts";
import { askPassword } from "./password.ts";
import { readStore, type RealmFlags } from "./settings.ts";

function inWords({ reason, details }: Refused): Refusal {
  const word = (texts: Record<string, string>): string =>
    (texts[reason] ?? reason).replace(/\{\{(\w+)\}\}/g, (_, key: string) => String(details[key]));
  return new Refusal({ ar: word(ar.refusals), en: word(en.refusals) });
}

function noRealm({ data, databaseUrl }: Store): Refusal {
  const place = databaseUrl ? "DATABASE_URL" : data;
  return new Refusal({ ar: `لا توجد مملكة في ${place}.`, en: `There is no realm in ${place}.` });
}

/** Unless `mayBeNew`, a mistyped folder is refused and not made. */
async function withDatabase<T>(
  store: Store,
  mayBeNew: boolean,
  use: (db: Db, engine: Engine) => Promise<T>,
): Promise<T> {
  if (!mayBeNew && !store.databaseUrl && !existsSync(sqliteFileIn(store.data))) throw noRealm(store);
  let db: Db | undefined;
  try {
    db = openRealmDatabase(store);
    if ((await migrationsIn(db)).length === 0 && !mayBeNew) throw noRealm(store);
    return await use(db, store.databaseUrl ? "postgres" : "sqlite");
  } catch (error) {
    throw error instanceof Refused ? inWords(error) : cannotOpen(store, error);
  } finally {
    await db?.destroy();
  }
}

/** Only Redis lets a command reach the rooms of a realm that runs. */
async function unseat(terminal: Terminal, redisUrl: string | undefined, sessionIds: string[]): Promise<void> {
  if (!redisUrl || sessionIds.length === 0) return;
  const presence = await openPresence(redisUrl, openLog("error", terminal.streams.stderr));
  kickSessions({ bus: new Bus(presence) }, sessionIds);
  // Redis answers in order, so by then it has the orders.
  await presence.exists("castle-war");
  presence.shutdown();
}

export async function setPassword(
  terminal: Terminal,
  typed: string,
  asAdmin: boolean,
  flags: RealmFlags,
): Promise<void> {
  const store = readStore(flags, process.env);
  await withDatabase(store, asAdmin, async (db) => {
    await migrate(db);
    const known = await accountNamed(db, typed);
    if (!known && !asAdmin) throw new Refusal({ ar: `لا حساب باسم ${typed}.`, en: `No account is named ${typed}.` });
    const name = known?.name ?? readName(typed);
    const ended = await setKeys(db, Date.now(), new Passwords(), {
      name,
      password: await askPassword(terminal),
      asAdmin,
    });
    if (known) {
      terminal.tell({
        ar: `تغيّرت كلمة مرور ${name} وانتهت جلساته.`,
        en: `${name} has a new password, and is signed out everywhere.`,
      });
    }
    if (asAdmin) terminal.tell({ ar: `صار ${name} مديرًا للمملكة.`, en: `${name} is an admin of the realm.` });
    await unseat(terminal, store.redisUrl, ended);
  });
}

export async function backUp(terminal: Terminal, file: string, flags: RealmFlags): Promise<void> {
  const store = readStore(flags, process.env);
  if (dirname(resolve(file)) === store.data && /realm\.(sqlite(-wal|-shm)?|lock)$/i.test(file)) {
    throw new Refusal({
      ar: `${file} من ملفات المملكة نفسها. اختر اسمًا آخر.`,
      en: `${file} is one of the realm's own files. Choose another name.`,
    });
  }
  const rows = await withDatabase(store, false, (db, engine) =>
    writeBackup(db, engine, file).catch((error: unknown) => {
      throw new Refusal({
        ar: `تعذّرت كتابة ${file}: ${causeOf(error)}`,
        en: `Cannot write ${file}: ${causeOf(error)}`,
      });
    }),
  );
  terminal.tell({ ar: `حُفظت المملكة في ${file}. عدد الصفوف: ${rows}.`, en: `Saved ${rows} rows in ${file}.` });
}

export async function restore(terminal: Terminal, file: string, flags: RealmFlags): Promise<void> {
  const store = readStore(flags, process.env);
  if (!existsSync(file)) throw new Refusal({ ar: `لا يوجد ملف باسم ${file}.`, en: `There is no file ${file}.` });
  const rows = await withDatabase(store, true, async (db, engine) => {
    const claim = await claimStore(store, false);
    return restoreBackup(db, engine, file).finally(() => claim.release());
  });
  terminal.tell({ ar: `استُعيدت المملكة من ${file}. عدد الصفوف: ${rows}.`, en: `Restored ${rows} rows from ${file}.` });
}
