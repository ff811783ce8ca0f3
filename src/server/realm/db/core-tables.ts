import type { Kysely } from "kysely";
import type { Role } from "../../../net/api/accounts.ts";
import type { NameColumns } from "../accounts/look-alikes.ts";

export interface CoreTables {
  accounts: NameColumns & {
    id: string;
    password_hash: string;
    role: Role;
    banned_until: number | null;
    ban_reason: string | null;
    muted_until: number | null;
    created_at: number;
    seen_at: number;
  };
  sessions: {
    id: string;
    account_id: string;
    token_hash: string;
    device: string;
    created_at: number;
    seen_at: number;
    expires_at: number;
  };
  heroes: NameColumns & {
    id: string;
    account_id: string;
    /** Unique in its account, which is what bounds the account's heroes. */
    slot: number;
    level: number;
    /** A `Hero` as JSON. Only the holder of the lease writes it. */
    document: string;
    lease_room: string | null;
    lease_token: string | null;
    lease_until: number | null;
    created_at: number;
    stored_at: number;
  };
  mail: {
    id: string;
    hero_id: string;
    kind: string;
    /** JSON, as is `goods`. */
    note: string;
    goods: string;
    vip_points: number;
    instant: 0 | 1;
    created_at: number;
    claimed_at: number | null;
  };
  /** The encrypted answers of requests that must not be carried out twice. */
  receipts: { id: string; answer: string; created_at: number };
}

export async function createCoreTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("accounts")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("name_key", "text", (column) => column.notNull().unique())
    .addColumn("password_hash", "text", (column) => column.notNull())
    .addColumn("role", "text", (column) => column.notNull())
    .addColumn("banned_until", "bigint")
    .addColumn("ban_reason", "text")
    .addColumn("muted_until", "bigint")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("seen_at", "bigint", (column) => column.notNull())
    .execute();
  await schema
    .createTable("sessions")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("account_id", "text", (column) => column.notNull().references("accounts.id").onDelete("cascade"))
    .addColumn("token_hash", "text", (column) => column.notNull().unique())
    .addColumn("device", "text", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("seen_at", "bigint", (column) => column.notNull())
    .addColumn("expires_at", "bigint", (column) => column.notNull())
    .execute();
  await schema.createIndex("sessions_by_account").on("sessions").column("account_id").execute();
  await schema
    .createTable("heroes")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("account_id", "text", (column) => column.notNull().references("accounts.id").onDelete("cascade"))
    .addColumn("slot", "integer", (column) => column.notNull())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("name_key", "text", (column) => column.notNull().unique())
    .addColumn("level", "integer", (column) => column.notNull())
    .addColumn("document", "text", (column) => column.notNull())
    .addColumn("lease_room", "text")
    .addColumn("lease_token", "text")
    .addColumn("lease_until", "bigint")
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("stored_at", "bigint", (column) => column.notNull())
    .addUniqueConstraint("heroes_slot", ["account_id", "slot"])
    .execute();
  await schema.createIndex("heroes_by_room").on("heroes").column("lease_room").execute();
  await schema
    .createTable("mail")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("hero_id", "text", (column) => column.notNull().references("heroes.id").onDelete("cascade"))
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("note", "text", (column) => column.notNull())
    .addColumn("goods", "text", (column) => column.notNull())
    .addColumn("vip_points", "integer", (column) => column.notNull())
    .addColumn("instant", "integer", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("claimed_at", "bigint")
    .execute();
  await schema.createIndex("mail_by_hero").on("mail").columns(["hero_id", "claimed_at"]).execute();
}
