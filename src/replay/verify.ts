import { hashValue } from "../data/hash.ts";
import type { Content } from "../data/kinds.ts";
import { listOf } from "../data/read/messages.ts";
import { fileProblem, type Outcome } from "../data/read/problem.ts";
import type { Setup } from "../world/state.ts";
import { missingFrom } from "../game/room-link.ts";
import { setupOf } from "../game/room.ts";
import type { Replay } from "./format.ts";
import { markOf, rerun, type Divergence } from "./rerun.ts";
import type { InputLog } from "./input-log.ts";

/** How today's content stands to the content that the fight was played with. */
export type ContentVerdict =
  | { readonly kind: "same" }
  /** The fight is not of a room, so there is none to make again from today's content. */
  | { readonly kind: "unchecked" }
  /** The room cannot be made any more. */
  | { readonly kind: "missing"; readonly id: string }
  | { readonly kind: "changed"; readonly parts: readonly string[]; readonly difference: Divergence | null };

export interface ReplayVerdict {
  /** With the recorded content, so only the rules can be the cause. */
  readonly rules: Divergence | null;
  readonly content: ContentVerdict;
}

type LoggedReplay = Pick<Replay, "marks"> & { readonly inputLog: InputLog };

function differenceWith({ inputLog, marks }: LoggedReplay, setup: Setup): Divergence | null {
  return rerun({ ...inputLog, setup }, ({ state: { tick } }, _, hash) =>
    markOf(hash).startsWith(marks.slice(2 * tick, 2 * tick + 2)),
  );
}

function partsOf({ cards, ...rest }: Setup): Map<string, string> {
  const parts = [...Object.entries(rest), ...Object.entries(cards).map(([id, card]) => [`cards.${id}`, card] as const)];
  return new Map(parts.map(([name, part]) => [name, hashValue(part)]));
}

function contentVerdict(replay: LoggedReplay, content: Content): ContentVerdict {
  const { room, assists, setup } = replay.inputLog;
  if (!room) return { kind: "unchecked" };
  const id = missingFrom(content, room);
  if (id !== undefined) return { kind: "missing", id };
  const today = setupOf(content, room, assists, setup.headStart);
  const [then, now] = [partsOf(setup), partsOf(today)];
  const parts = [...new Set([...then.keys(), ...now.keys()])].filter((name) => then.get(name) !== now.get(name));
  return parts.length === 0 ? { kind: "same" } : { kind: "changed", parts, difference: differenceWith(replay, today) };
}

/** Runs the commands on the recorded content, and again on today's if that is not the same. A film without commands has no verdict. */
export function verifyReplay(
  file: string,
  { inputLog, marks }: Replay,
  content: Content,
): Outcome<ReplayVerdict | null> {
  if (!inputLog) return { ok: true, value: null, problems: [] };
  const replay = { inputLog, marks };
  let rules: Divergence | null;
  try {
    rules = differenceWith(replay, replay.inputLog.setup);
  } catch (error) {
    // Each part of the setup has passed its schema, but one may still name another that is not there.
    const cause = listOf([error instanceof Error ? error.message : String(error)]);
    const message = {
      ar: `لا يمكن تشغيل المحتوى المسجَّل بهذه القواعد: ${cause.ar}.`,
      en: `These rules cannot run the recorded content: ${cause.en}.`,
    };
    return { ok: false, problems: [fileProblem(file, message)] };
  }
  return { ok: true, value: { rules, content: contentVerdict(replay, content) }, problems: [] };
}
