import type { MatchOutcome, MatchMode } from "../../../net/api/arena.ts";
import type { Channel, ReportReason } from "../../../net/api/chat.ts";
import type { Raid, Rank } from "../../../net/api/guild.ts";
import type { NameColumns } from "../accounts/look-alikes.ts";

/** SQLite has no booleans. */
type Flag = 0 | 1;

export interface SocialTables {
  parties: { id: string; code: string };
  /** The lowest `turn` leads. */
  party_members: { hero_id: string; party_id: string; turn: number };
  party_invitations: { party_id: string; hero_id: string; by_id: string; expires_at: number };

  guilds: NameColumns & {
    id: string;
    open: Flag;
    notice: string;
    /** It outlasts the raids' own rows. */
    raids_won: number;
    created_at: number;
  };
  guild_members: { hero_id: string; guild_id: string; rank: Rank; joined_at: number };
  guild_applications: { guild_id: string; hero_id: string; created_at: number };

  /**
   * `scope` is `world`, or the id of the guild or the party. `turn` orders the lines of one scope. Names are copied,
   * so that a line outlasts its speaker and its guild. Here and below, `search_text` is `foldForSearch` of the words.
   */
  chat_lines: {
    id: string;
    channel: Channel;
    scope: string;
    guild_name: string | null;
    turn: number;
    hero_id: string | null;
    account_id: string | null;
    hero_name: string;
    hero_name_key: string;
    staff: Flag;
    text: string;
    search_text: string;
    created_at: number;
  };
  /** `name` is that of the hero through whom the account was blocked, and `line_id` what he had said. */
  blocks: {
    id: string;
    account_id: string;
    blocked_id: string;
    name: string;
    line_id: string | null;
    created_at: number;
  };
  /** A copy of the line, which outlasts it. `account_id`, `hero_id` and `hero_name` are of the one who said it. */
  reports: {
    id: string;
    line_id: string;
    reporter_id: string | null;
    account_id: string | null;
    hero_id: string | null;
    hero_name: string;
    channel: Channel;
    text: string;
    search_text: string;
    said_at: number;
    reason: ReportReason;
    created_at: number;
    /** Null while it is open. */
    closed_at: number | null;
    closed_by: string | null;
  };

  /** One row, which every change of the arena locks. */
  arena: { id: string };
  /** Those who wait, and those in a match. Heroes who signed up together share a `ticket`. */
  arena_entries: {
    hero_id: string;
    account_id: string;
    ticket: string;
    mode: MatchMode;
    since: number;
    contest_id: string | null;
  };
  arena_ratings: {
    hero_id: string;
    mode: MatchMode;
    rating: number;
    wins: number;
    losses: number;
    draws: number;
    barred_until: number;
  };
  contests: {
    id: string;
    kind: MatchMode | "raid";
    guild_id: string | null;
    room: string;
    by_id: string | null;
    state: Raid["state"] | "over";
    called_at: number;
    closes_at: number;
    /** Its room keeps putting this off, so it comes only when the room has gone. */
    lapses_at: number;
    ended_at: number | null;
  };
  contestants: { contest_id: string; hero_id: string; side: number; outcome: MatchOutcome | null; change: number };
  /** How often a hero was paid for something in the latest period in which he was. */
  payouts: { hero_id: string; what: "arena" | "raid"; period: number; count: number };

  /** `hint` is the end of the code, by which staff tell one from another. Codes issued together share a `batch`. */
  codes: {
    id: string;
    hash: string;
    hint: string;
    batch: string;
    jewels: number;
    vip_points: number;
    note: string;
    search_text: string;
    created_by: string | null;
    created_at: number;
    expires_at: number | null;
    revoked_at: number | null;
    redeemed_at: number | null;
  };
  /** One row for each redeemed code. It outlasts the account. */
  ledger: {
    id: string;
    code_id: string;
    account_id: string | null;
    hero_id: string | null;
    jewels: number;
    vip_points: number;
    created_at: number;
  };
}
