import type { Kysely } from "kysely";
import type { AuditAction, EntryStep, ServerLogRow } from "../../../net/api/admin.ts";

export interface AdminTables {
  /** Names are copied, so that a row outlasts the accounts in it. `turn` orders the rows of one millisecond. */
  audit: {
    id: string;
    at: number;
    turn: number;
    actor_id: string | null;
    actor: string;
    action: AuditAction;
    target: string;
    /** `foldForSearch` of the actor and the target. */
    search_text: string;
    /** JSON. */
    details: string;
  };
  /** `document` is the whole item as JSON. It is checked whenever it is read, since a release may change the rules. */
  item_edits: { item_id: string; document: string; edited_at: number; edited_by: string | null };
  started_events: { event_id: string; starts_at: number; ends_at: number };
  entry_notes: { at: number; hero_id: string | null; region: string; bundle_id: string; what: EntryStep };
  server_log: { id: string; at: number; level: ServerLogRow["level"]; message: string; fields: string };
}

export async function createAdminTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("audit")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("at", "bigint", (column) => column.notNull())
    .addColumn("turn", "bigint", (column) => column.notNull())
    .addColumn("actor_id", "text", (column) => column.references("accounts.id").onDelete("set null"))
    .addColumn("actor", "text", (column) => column.notNull())
    .addColumn("action", "text", (column) => column.notNull())
    .addColumn("target", "text", (column) => column.notNull())
    .addColumn("details", "text", (column) => column.notNull())
    .execute();
  await schema.createIndex("audit_by_time").on("audit").columns(["at", "turn"]).execute();
  await schema
    .createTable("item_edits")
    .addColumn("item_id", "text", (column) => column.primaryKey())
    .addColumn("document", "text", (column) => column.notNull())
    .addColumn("edited_at", "bigint", (column) => column.notNull())
    .addColumn("edited_by", "text", (column) => column.references("accounts.id").onDelete("set null"))
    .execute();
  await schema
    .createTable("started_events")
    .addColumn("event_id", "text", (column) => column.primaryKey())
    .addColumn("starts_at", "bigint", (column) => column.notNull())
    .addColumn("ends_at", "bigint", (column) => column.notNull())
    .execute();
  await schema
    .createTable("entry_notes")
    .addColumn("at", "bigint", (column) => column.notNull())
    .addColumn("hero_id", "text", (column) => column.references("heroes.id").onDelete("set null"))
    .addColumn("region", "text", (column) => column.notNull())
    .addColumn("bundle_id", "text", (column) => column.notNull())
    .addColumn("what", "text", (column) => column.notNull())
    .execute();
  await schema.createIndex("entry_notes_by_time").on("entry_notes").column("at").execute();
  await schema.createIndex("entry_notes_by_hero").on("entry_notes").column("hero_id").execute();
  await schema
    .createTable("server_log")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("at", "bigint", (column) => column.notNull())
    .addColumn("level", "text", (column) => column.notNull())
    .addColumn("message", "text", (column) => column.notNull())
    .addColumn("fields", "text", (column) => column.notNull())
    .execute();
}
