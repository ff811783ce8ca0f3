import { listOf, say, sentences } from "../data/read/messages.ts";
import { suggest } from "../data/read/nearest.ts";
import type { Text } from "../data/schemas/fields.ts";
import { balanceRooms, balanceTable, playByBot, type BalanceOptions } from "../balance/balance.ts";
import { MAX_SEED } from "../game/room-link.ts";
import { Refusal } from "../sim/errors.ts";
import { FORMAT_VERSION } from "../sim/output.ts";
import { readContent } from "./input.ts";
import type { Terminal } from "./terminal.ts";

const BAD_SEED = {
  ar: `--seed: البذرة عدد صحيح من 0 إلى ${MAX_SEED}.`,
  en: `--seed: A seed is a whole number from 0 to ${MAX_SEED}.`,
};
const NO_ROOMS = {
  ar: "لا يتيح أي نمط هذه المواجهة في هذا العهد. احذف --bundle لترى عهودها.",
  en: "No mode offers that encounter in that bundle. Leave out --bundle to see those that it supports.",
};

function tooManySkills(slots: number): Text {
  return { ar: `--skills: أقصى عدد للمهارات ${slots}.`, en: `--skills: At most ${slots} can be equipped.` };
}

export function checkSeed(seed: number): void {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) throw new Refusal(BAD_SEED);
}

export function checkKnown(flag: string, typed: string | undefined, known: readonly string[]): void {
  if (typed === undefined || known.includes(typed)) return;
  const named = { ar: `${flag}:`, en: `${flag}:` };
  throw new Refusal(sentences(named, say("not_an_option", { found: listOf([typed]) }), suggest(typed, known)));
}

export interface BalanceFlags extends BalanceOptions {
  format?: "text" | "json";
}

export async function printBalance(terminal: Terminal, flags: BalanceFlags): Promise<void> {
  const content = readContent();
  const { seed = 0, skills = [] } = flags;
  checkKnown("--difficulty", flags.difficulty, Object.keys(content.difficulties));
  checkKnown("--encounter", flags.encounter, Object.keys(content.encounters));
  checkKnown("--bundle", flags.bundle, Object.keys(content.bundles));
  const knownSkills = Object.values(content.cards).flatMap(({ kit }) => kit?.skills ?? []);
  for (const skill of skills) checkKnown("--skills", skill, knownSkills);
  if (skills.length > content.game.skill_slots) throw new Refusal(tooManySkills(content.game.skill_slots));
  checkSeed(seed);
  const rooms = balanceRooms(content, flags);
  if (rooms.length === 0) throw new Refusal(NO_ROOMS);

  const rows = Array.from(terminal.withProgress(rooms, rooms.length), (room) => playByBot(content, room));
  await terminal.print(
    flags.format === "json"
      ? rows.map((row) => `${JSON.stringify({ format_version: FORMAT_VERSION, ...row })}\n`)
      : balanceTable(rows, terminal.language),
  );
}
