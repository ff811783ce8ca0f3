import { listOf } from "../data/read/messages.ts";
import { visible } from "../data/read/problem.ts";
import type { Text } from "../data/schemas/fields.ts";
import { readReplay } from "../replay/read.ts";
import type { Divergence } from "../replay/rerun.ts";
import type { FightFacts } from "../replay/input-log.ts";
import { verifyReplay, type ReplayVerdict } from "../replay/verify.ts";
import { toSeconds } from "../world/time.ts";
import { readBytes, readContent, unwrapOutcome } from "./input.ts";
import { EXIT, type Terminal } from "./terminal.ts";

export interface ReplayFlags {
  format?: "text" | "json";
}

const STATUSES = {
  won: { ar: "نصر", en: "won" },
  lost: { ar: "هزيمة", en: "lost" },
  draw: { ar: "تعادل", en: "a draw" },
  running: { ar: "لم تكتمل", en: "unfinished" },
};

const FILM_ONLY: Text = {
  ar: "لم يُتحقَّق من شيء: الملف سليم ويمكن مشاهدته، لكنه يحوي صورة القتال دون أوامره، كما في كل قتال في مملكة أو في منطقة.",
  en: "Nothing was verified: the file is sound and can be watched, but it holds only the film of the fight and no commands, as for every fight in a realm or a region.",
};

function moment(tick: number): Text {
  const seconds = toSeconds(tick).toFixed(2);
  return { ar: `${tick} (${seconds} ث)`, en: `${tick} (${seconds} s)` };
}

function differs({ tick }: Divergence): Text {
  return { ar: `أول خطوة تختلف: ${moment(tick).ar}.`, en: `The first tick that differs is ${moment(tick).en}.` };
}

function fightLine({ setup: { encounter, bundle, difficulty }, title, status, ticks }: FightFacts): Text {
  const names = (language: keyof Text): string =>
    [title ?? encounter.name, bundle.name, difficulty.name].map((name) => name[language]).join(" · ");
  return {
    ar: `${names("ar")}: ${STATUSES[status].ar}، حتى الخطوة ${moment(ticks).ar}.`,
    en: `${names("en")}: ${STATUSES[status].en}, up to tick ${moment(ticks).en}.`,
  };
}

function rulesLine({ rules }: ReplayVerdict): Text {
  if (!rules) return { ar: "القواعد: كل البصمات متطابقة.", en: "Rules: every hash matches." };
  return {
    ar: `القواعد: مختلفة، فالمحتوى المسجَّل نفسه يعطي قتالًا آخر. ${differs(rules).ar}`,
    en: `Rules: they differ, for the recorded content gives another fight. ${differs(rules).en}`,
  };
}

function contentLine({ content }: ReplayVerdict): Text {
  if (content.kind === "same") return { ar: "المحتوى: كما سُجِّل.", en: "Content: as recorded." };
  if (content.kind === "unchecked")
    return {
      ar: "المحتوى: لم يُقارَن بمحتوى اليوم، فهذا قتال من المغامرة لا غرفة له.",
      en: "Content: not compared with today's, since a fight of the adventure has no room.",
    };
  if (content.kind === "missing") {
    const id = listOf([content.id]);
    return {
      ar: `المحتوى: مختلف، فلم يعد يسمح بـ ${id.ar} هنا.`,
      en: `Content: it differs, and no longer allows ${id.en} here.`,
    };
  }
  const parts = listOf(content.parts);
  const effect = content.difference
    ? differs(content.difference)
    : { ar: "ولا يغيّر ذلك هذا القتال.", en: "That does not change this fight." };
  return { ar: `المحتوى: مختلف في ${parts.ar}. ${effect.ar}`, en: `Content: it differs in ${parts.en}. ${effect.en}` };
}

function matches({ rules, content }: ReplayVerdict): boolean {
  return !rules && content.kind !== "missing" && !(content.kind === "changed" && content.difference);
}

export async function verifyFile(terminal: Terminal, path: string, { format }: ReplayFlags): Promise<number> {
  const { file, data } = unwrapOutcome(terminal, await readBytes(terminal, path));
  const content = readContent();
  const replay = unwrapOutcome(terminal, await readReplay(file, data, content));
  const verdict = unwrapOutcome(terminal, verifyReplay(file, replay, content));
  const { status, ticks } = replay.fight;
  const { room = null, link = null } = replay.inputLog ?? {};
  const same = verdict && matches(verdict);
  const findings = verdict ? [rulesLine(verdict), contentLine(verdict)] : [FILM_ONLY];
  const lines =
    format === "json"
      ? [
          JSON.stringify({
            matches: same,
            rules: null,
            content: { kind: "unchecked" },
            ...verdict,
            room,
            link,
            status,
            ticks,
          }),
        ]
      : [fightLine(replay.fight), ...(link === null ? [] : [{ ar: link, en: link }]), ...findings].map(
          (line) => line[terminal.language],
        );
  await terminal.print(lines.map((line) => `${visible(line)}\n`));
  return same === false ? EXIT.failedTest : EXIT.ok;
}
