import { sql, type Kysely, type Migration } from "kysely";
import { foldForSearch } from "../../../data/typed-text.ts";
import { FOREVER } from "../../../net/api/accounts.ts";
import { skeletonOf } from "../accounts/look-alikes.ts";

/** A migration must not depend on the tables' types, which follow the latest version. */
type AnyDb = Kysely<Record<string, Record<string, string | number | null>>>;

const ROWS_AT_ONCE = 500;

/** Adds a text column, and fills it with what `derive` makes of each row's `sources`. */
async function addDerivedColumn(
  db: AnyDb,
  table: string,
  column: string,
  sources: readonly string[],
  derive: (text: string) => string,
): Promise<void> {
  await db.schema.alterTable(table).addColumn(column, "text").execute();
  const page = db
    .selectFrom(table)
    .select(["id", ...sources])
    .orderBy("id")
    .limit(ROWS_AT_ONCE);
  for (let rows = await page.execute(); rows.length > 0;) {
    const values = rows.map((row) => sql`(${row.id}, ${derive(sources.map((source) => row[source]).join("\n"))})`);
    await sql`update ${sql.table(table)} set ${sql.ref(column)} = derived.column2
      from (values ${sql.join(values)}) as derived where id = derived.column1`.execute(db);
    rows = await page.where("id", ">", rows.at(-1)?.id ?? "").execute();
  }
}

/** Names that turn out to share a skeleton are numbered, so that each stays and is found by its own key as before. */
async function addSkeletons(db: AnyDb, table: string): Promise<void> {
  await addDerivedColumn(db, table, "name_skeleton", ["name"], skeletonOf);
  await db.schema
    .alterTable(table)
    .addColumn("name_twin", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await sql`update ${sql.table(table)} set name_twin = numbered.twin from (
      select id as row_id, row_number() over (partition by name_skeleton order by created_at, id) - 1 as twin
      from ${sql.table(table)}
    ) as numbered where id = numbered.row_id and numbered.twin > 0`.execute(db);
  await db.schema
    .createIndex(`${table}_by_skeleton`)
    .on(table)
    .columns(["name_skeleton", "name_twin"])
    .unique()
    .execute();
}

/** SQLite cannot change a foreign key, so the lines move to a new table. */
async function letChatOutlastItsSpeakers(db: AnyDb): Promise<void> {
  await db.schema
    .createTable("chat_lines_2")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("channel", "text", (column) => column.notNull())
    .addColumn("scope", "text", (column) => column.notNull())
    .addColumn("guild_name", "text")
    .addColumn("turn", "bigint", (column) => column.notNull())
    .addColumn("hero_id", "text", (column) => column.references("heroes.id").onDelete("set null"))
    .addColumn("account_id", "text", (column) => column.references("accounts.id").onDelete("set null"))
    .addColumn("hero_name", "text", (column) => column.notNull())
    .addColumn("hero_name_key", "text", (column) => column.notNull())
    .addColumn("staff", "integer", (column) => column.notNull())
    .addColumn("text", "text", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .execute();
  await sql`insert into chat_lines_2
    select line.id, channel, scope, guilds.name, turn, hero_id, account_id, heroes.name, heroes.name_key, staff, text,
      line.created_at
    from chat_lines as line join heroes on heroes.id = hero_id left join guilds on guilds.id = scope`.execute(db);
  await db.schema.dropTable("chat_lines").execute();
  await db.schema.alterTable("chat_lines_2").renameTo("chat_lines").execute();
  for (const columns of [["scope", "turn"], ["hero_id"], ["account_id"], ["created_at"]]) {
    await db.schema
      .createIndex(["chat_lines_by", ...columns].join("_"))
      .on("chat_lines")
      .columns(columns)
      .execute();
  }
}

/** Version 1 left a guild in the hands of a leader who was banned for good. */
async function replaceBannedLeaders(db: AnyDb): Promise<void> {
  const members = sql`guild_members join heroes on heroes.id = hero_id join accounts on accounts.id = account_id`;
  const { rows: leaders } = await sql<{ hero_id: string; guild_id: string }>`select hero_id, guild_id from ${members}
    where rank = 'leader' and banned_until >= ${FOREVER}`.execute(db);
  for (const leader of leaders) {
    const { rows } = await sql<{ hero_id: string }>`select hero_id from ${members}
      where guild_id = ${leader.guild_id} and (banned_until is null or banned_until < ${FOREVER})
      order by case rank when 'officer' then 0 else 1 end, joined_at, hero_id limit 1`.execute(db);
    const [successor] = rows;
    if (!successor) continue;
    await db.updateTable("guild_members").set({ rank: "member" }).where("hero_id", "=", leader.hero_id).execute();
    await db.updateTable("guild_members").set({ rank: "leader" }).where("hero_id", "=", successor.hero_id).execute();
  }
}

export const version2Migration: Migration = {
  async up(db: AnyDb) {
    for (const table of ["accounts", "heroes", "guilds"]) await addSkeletons(db, table);
    await letChatOutlastItsSpeakers(db);
    const searched = {
      chat_lines: ["text"],
      reports: ["hero_name", "text"],
      audit: ["actor", "target"],
      codes: ["note"],
    };
    for (const [table, sources] of Object.entries(searched)) {
      await addDerivedColumn(db, table, "search_text", sources, foldForSearch);
    }
    await db.schema.alterTable("blocks").addColumn("line_id", "text").execute();
    await db.schema
      .createTable("receipts")
      .addColumn("id", "text", (column) => column.notNull().primaryKey())
      .addColumn("answer", "text", (column) => column.notNull())
      .addColumn("created_at", "bigint", (column) => column.notNull())
      .execute();
    await replaceBannedLeaders(db);
  },
};
