// The bot's headless runs, which `castle-war balance` and the committed results come from. Start at `playByBot`.
import type { Figures } from "../combat/figures.ts";
import type { Content } from "../data/kinds.ts";
import { need } from "../data/lookup.ts";
import type { Language, Text } from "../data/schemas/fields.ts";
import { botCommand } from "../world/ai/bot/bot.ts";
import { heroOf } from "../world/fighters/fighters.ts";
import { toSteps } from "../world/time.ts";
import { reportOf } from "../game/report.ts";
import { roomOfMode, supportsBundle, type Room } from "../game/room.ts";
import { createSession } from "../game/session.ts";
import { textTable, type TextColumn } from "./table.ts";

/** A fight that is undecided by then is stopped. The endless challenge has `held`; any other has a `timeout`. */
const LIMIT_S = 300;

export interface BalanceOptions {
  difficulty?: string;
  encounter?: string;
  bundle?: string;
  seed?: number;
  skills?: readonly string[];
}

/** How the bot did in one room. */
export interface BalanceRow {
  readonly room: Room;
  /** The id of the level that it is fought in. */
  readonly level: string;
  readonly outcome: "won" | "lost" | "held" | "timeout";
  readonly timeS: number;
  readonly hpShare: number;
  readonly hitsTaken: number;
  readonly kills: number;
  readonly wave: number;
  /** The hero's greatest height above his start, on his feet or on a ladder. The arc of a jump does not count. */
  readonly climbedM: number;
  /** Of the last boss, if it has a cap. */
  readonly cap: (Figures & { readonly coresOpened: number }) | null;
}

/** Every encounter of every mode, in every bundle that it supports, as far as the options allow. */
export function balanceRooms(content: Content, options: BalanceOptions = {}): Room[] {
  const { difficulty = content.game.start.difficulty, seed = 1, skills = [] } = options;
  const bundles = Object.keys(content.bundles).filter((id) => id === (options.bundle ?? id));
  return Object.keys(content.modes)
    .sort()
    .flatMap((mode) =>
      need(content.modes, mode)
        .encounters.filter((id) => id === (options.encounter ?? id))
        .flatMap((encounter) =>
          bundles
            .filter((bundle) => supportsBundle(content, need(content.encounters, encounter), bundle))
            .sort()
            .map((bundle) => ({ ...roomOfMode(content, mode, seed, bundle), encounter, difficulty, skills })),
        ),
    );
}

export function playByBot(content: Content, room: Room): BalanceRow {
  const session = createSession(content, room);
  const { state, setup } = session;
  const hero = heroOf(session);
  const startM = hero.y;
  let coresOpened = 0;
  let climbedM = 0;
  while (state.status === "running" && !state.gateLit && state.tick < toSteps(LIMIT_S)) {
    coresOpened += session.step(botCommand(session)).filter(({ type }) => type === "core_opened").length;
    if (hero.grounded) climbedM = Math.max(climbedM, Math.round((hero.y - startM) * 100) / 100);
  }
  const { timeS, hpShare, hitsTaken, kills, wave, boss } = reportOf(session);
  const undecided = state.gateLit ? "won" : setup.encounter.endless ? "held" : "timeout";
  const outcome = state.status === "running" ? undecided : state.status;
  const cap = boss?.cap && !setup.encounter.endless ? { ...boss.figures, coresOpened } : null;
  return { room, level: setup.level.id, outcome, timeS, hpShare, hitsTaken, kills, wave, climbedM, cap };
}

const OUTCOMES: Record<BalanceRow["outcome"], Text> = {
  won: { ar: "نصر", en: "won" },
  lost: { ar: "هزيمة", en: "lost" },
  held: { ar: "صمود", en: "held" },
  timeout: { ar: "بلا حسم", en: "timeout" },
};

const percent = (share: number): string => `${(share * 100).toFixed(0)}%`;

/** The first three are words and the rest numbers. */
const COLUMNS: TextColumn<BalanceRow>[] = [
  [{ ar: "المواجهة", en: "encounter" }, ({ room }) => room.encounter],
  [{ ar: "العهد", en: "bundle" }, ({ room }) => room.bundle],
  [{ ar: "النتيجة", en: "outcome" }, ({ outcome }, language) => OUTCOMES[outcome][language]],
  [{ ar: "الزمن", en: "time_s" }, ({ timeS }) => timeS.toFixed(1)],
  [{ ar: "الصحة", en: "health" }, ({ hpShare }) => percent(hpShare)],
  [{ ar: "الإصابات", en: "hurt" }, ({ hitsTaken }) => hitsTaken],
  [{ ar: "القتلى", en: "kills" }, ({ kills }) => kills],
  [{ ar: "الموجة", en: "wave" }, ({ wave }) => wave],
  [{ ar: "النافذ", en: "applied" }, ({ cap }) => (cap ? percent(cap.appliedShare) : undefined)],
  [{ ar: "فوق_العتبة", en: "above_s" }, ({ cap }) => cap?.timeAboveThresholdS.toFixed(1)],
  [{ ar: "الممنوع", en: "prevented" }, ({ cap }) => cap?.preventedDamage.toFixed(0)],
  [{ ar: "أقوى_افتتاح", en: "opener" }, ({ cap }) => cap?.largestOpeningHit.toFixed(0)],
  [{ ar: "مراحل_متخطاة", en: "skipped" }, ({ cap }) => cap?.phasesSkipped],
  [{ ar: "انكشاف_القلب", en: "cores" }, ({ cap }) => cap?.coresOpened],
];
const WORD_COLUMNS = 3;

export function balanceTable(rows: readonly BalanceRow[], language: Language): string {
  return textTable(COLUMNS, WORD_COLUMNS, rows, language);
}
