import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, Migration } from "kysely";

type Rule = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
type Column = readonly [type: "text" | "integer" | "bigint", rule: Rule];

const needed: Rule = (column) => column.notNull();
const free: Rule = (column) => column;

const ID: Column = ["text", (column) => column.notNull().primaryKey()];
const TEXT: Column = ["text", needed];
const UNIQUE: Column = ["text", (column) => column.notNull().unique()];
const COUNT: Column = ["integer", needed];
const TIME: Column = ["bigint", needed];
const MAYBE_TIME: Column = ["bigint", free];

/** The row goes when what it names goes. */
function partOf(table: string, rule: Rule = needed): Column {
  return ["text", (column) => rule(column.references(`${table}.id`).onDelete("cascade"))];
}

/** The row outlasts what it names. */
function mention(table: string): Column {
  return ["text", (column) => column.references(`${table}.id`).onDelete("set null")];
}

const HERO = partOf("heroes");
const ONE_A_HERO = partOf("heroes", ID[1]);

interface Table {
  readonly columns: Readonly<Record<string, Column>>;
  readonly key?: readonly string[];
  readonly unique?: readonly string[];
  readonly indexes?: readonly (readonly string[])[];
}

const TABLES: Readonly<Record<string, Table>> = {
  parties: { columns: { id: ID, code: UNIQUE } },
  party_members: {
    columns: { hero_id: ONE_A_HERO, party_id: partOf("parties"), turn: COUNT },
    indexes: [["party_id"]],
  },
  party_invitations: {
    columns: { party_id: partOf("parties"), hero_id: HERO, by_id: HERO, expires_at: TIME },
    key: ["hero_id", "party_id"],
    indexes: [["party_id"]],
  },
  guilds: {
    columns: { id: ID, name: TEXT, name_key: UNIQUE, open: COUNT, notice: TEXT, raids_won: COUNT, created_at: TIME },
  },
  guild_members: {
    columns: { hero_id: ONE_A_HERO, guild_id: partOf("guilds"), rank: TEXT, joined_at: TIME },
    indexes: [["guild_id"]],
  },
  guild_applications: {
    columns: { guild_id: partOf("guilds"), hero_id: HERO, created_at: TIME },
    key: ["hero_id", "guild_id"],
    indexes: [["guild_id"]],
  },
  chat_lines: {
    columns: {
      id: ID,
      channel: TEXT,
      scope: TEXT,
      turn: ["bigint", needed],
      hero_id: HERO,
      staff: COUNT,
      text: TEXT,
      created_at: TIME,
    },
    indexes: [["scope", "turn"], ["hero_id"], ["created_at"]],
  },
  blocks: {
    columns: { id: ID, account_id: partOf("accounts"), blocked_id: partOf("accounts"), name: TEXT, created_at: TIME },
    unique: ["account_id", "blocked_id"],
    indexes: [["blocked_id"]],
  },
  reports: {
    columns: {
      id: ID,
      line_id: TEXT,
      reporter_id: mention("accounts"),
      account_id: mention("accounts"),
      hero_id: mention("heroes"),
      hero_name: TEXT,
      channel: TEXT,
      text: TEXT,
      said_at: TIME,
      reason: TEXT,
      created_at: TIME,
      closed_at: MAYBE_TIME,
      closed_by: mention("accounts"),
    },
    unique: ["reporter_id", "line_id"],
    indexes: [["created_at"]],
  },
  contests: {
    columns: {
      id: ID,
      kind: TEXT,
      guild_id: mention("guilds"),
      room: TEXT,
      by_id: mention("heroes"),
      state: TEXT,
      called_at: TIME,
      closes_at: TIME,
      lapses_at: TIME,
      ended_at: MAYBE_TIME,
    },
    indexes: [
      ["guild_id", "called_at"],
      ["state", "lapses_at"],
    ],
  },
  contestants: {
    columns: { contest_id: partOf("contests"), hero_id: HERO, side: COUNT, outcome: ["text", free], change: COUNT },
    key: ["contest_id", "hero_id"],
    indexes: [["hero_id"]],
  },
  arena: { columns: { id: ID } },
  arena_entries: {
    columns: {
      hero_id: ONE_A_HERO,
      account_id: partOf("accounts", UNIQUE[1]),
      ticket: TEXT,
      mode: TEXT,
      since: TIME,
      contest_id: partOf("contests", free),
    },
  },
  arena_ratings: {
    columns: { hero_id: HERO, mode: TEXT, rating: COUNT, wins: COUNT, losses: COUNT, draws: COUNT, barred_until: TIME },
    key: ["hero_id", "mode"],
    indexes: [["mode", "rating"]],
  },
  payouts: { columns: { hero_id: HERO, what: TEXT, period: COUNT, count: COUNT }, key: ["hero_id", "what"] },
  codes: {
    columns: {
      id: ID,
      hash: UNIQUE,
      hint: TEXT,
      batch: TEXT,
      jewels: COUNT,
      vip_points: COUNT,
      note: TEXT,
      created_by: mention("accounts"),
      created_at: TIME,
      expires_at: MAYBE_TIME,
      revoked_at: MAYBE_TIME,
      redeemed_at: MAYBE_TIME,
    },
    indexes: [["batch"]],
  },
  ledger: {
    columns: {
      id: ID,
      code_id: ["text", (column) => column.notNull().unique().references("codes.id")],
      account_id: mention("accounts"),
      hero_id: mention("heroes"),
      jewels: COUNT,
      vip_points: COUNT,
      created_at: TIME,
    },
    indexes: [["account_id"]],
  },
};

export const socialMigration: Migration = {
  async up(db: Kysely<{ arena: { id: string } }>) {
    for (const [name, { columns, key, unique, indexes = [] }] of Object.entries(TABLES)) {
      let table: CreateTableBuilder<string, string> = db.schema.createTable(name);
      for (const [column, [type, rule]] of Object.entries(columns)) table = table.addColumn(column, type, rule);
      if (key) table = table.addPrimaryKeyConstraint(`${name}_key`, [...key]);
      if (unique) table = table.addUniqueConstraint(`${name}_unique`, [...unique]);
      await table.execute();
      for (const index of indexes) {
        const indexName = [name, "by", ...index].join("_");
        await db.schema
          .createIndex(indexName)
          .on(name)
          .columns([...index])
          .execute();
      }
    }
    await db.insertInto("arena").values({ id: "arena" }).execute();
  },
};
