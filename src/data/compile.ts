// The game's content and texts, their schemas, and the one reader of files. Start at `compile`, which turns files into
// frozen, hashed content or a list of problems; kinds.ts lists every kind of record.
import { checkBundles } from "./checks/bundles.ts";
import { checkCards } from "./checks/cards.ts";
import { readDraft, type Draft, type Shelf } from "./checks/draft.ts";
import { checkEncounters } from "./checks/encounters.ts";
import { checkItems } from "./checks/items.ts";
import { checkLevels } from "./checks/levels.ts";
import { checkModes } from "./checks/modes.ts";
import { checkPresets } from "./checks/presets.ts";
import { checkQuests } from "./checks/quests.ts";
import { referencesIn, type Reference } from "./checks/refer.ts";
import { checkRegions } from "./checks/regions.ts";
import { checkResolver } from "./checks/resolver.ts";
import { checkTriggers } from "./checks/triggers.ts";
import { deepFreeze } from "./freeze.ts";
import { hashValue } from "./hash.ts";
import type { AllContent } from "./kinds.ts";
import type { Source } from "./read/document.ts";
import { compareText, hasErrors, inReadingOrder, type Outcome } from "./read/problem.ts";

export interface CompileOptions {
  /** What every file's name starts with, before `cards/…` or `game.json`. */
  root?: string;
  /** The names of the models that exist. Left out, any name passes. */
  models?: readonly string[] | undefined;
  /** It needs the world's navigation, which this folder may not import: call `compileContent` of `src/game/content.ts`. */
  checkReachability: (draft: Draft) => void;
  /** Receives what the valid records refer to. */
  onReferences?: (references: Reference[]) => void;
}

/** In the order of their ids, so that renaming or splitting files changes nothing. */
function recordsOf({ entries }: Shelf<unknown>): Record<string, unknown> {
  const sorted = [...entries].sort(([a], [b]) => compareText(a, b));
  return Object.fromEntries(sorted.map(([id, { value }]) => [id, value]));
}

function assemble({ shelves, tables }: Draft): AllContent {
  const values: object = Object.fromEntries([
    ...Object.entries(shelves).map(([kind, shelf]) => [kind, recordsOf(shelf)] as const),
    ...Object.entries(tables).map(([name, table]) => [name, table.value] as const),
  ]);
  return deepFreeze({ ...values, hash: hashValue(values) } as AllContent);
}

/** The files of the content folder as frozen, hashed content, or every problem in them. */
export function compile(files: readonly Source[], options: CompileOptions): Outcome<AllContent> {
  const { root = "", models, onReferences, checkReachability } = options;
  const draft = readDraft(files, root);
  checkBundles(draft, root);
  checkCards(draft, models);
  checkEncounters(draft);
  checkLevels(draft);
  checkModes(draft);
  checkPresets(draft);
  checkResolver(draft);
  checkItems(draft);
  checkRegions(draft, models);
  checkQuests(draft);
  checkTriggers(draft);
  checkReachability(draft);
  const problems = inReadingOrder(draft.problems);
  onReferences?.(referencesIn(draft));
  return hasErrors(problems) ? { ok: false, problems } : { ok: true, value: assemble(draft), problems };
}
