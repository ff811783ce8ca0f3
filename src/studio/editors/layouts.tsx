import type { ComponentType } from "preact";
import type studio from "../../data/locales/studio.en.json";
import { find } from "../../data/lookup.ts";
import type { Sheet } from "../../data/pack/records.ts";
import type { Workspace } from "../drafts/workspace.ts";
import type { FormSlot } from "../forms/context.ts";
import { CapCurve, CardPreview, KReminder } from "./card-panels.tsx";
import { ArmourCurve, ConfigChecks, WinCondition } from "./config-panels.tsx";
import { ItemPanel } from "./item-panel.tsx";
import { MetaForm, WordsForm } from "./own-forms.tsx";
import { PlanEditor } from "./plan.tsx";
import { QuestPanel } from "./quest-panel.tsx";
import { ResolverGrid } from "./resolver-grid.tsx";

export interface EditorPanelProps {
  readonly workspace: Workspace;
  readonly sheet: Sheet;
  /** The whole record. */
  readonly slot: FormSlot;
}

export interface Tab {
  readonly name: Exclude<keyof typeof studio.studio.tabs, "label">;
  readonly keys: readonly string[] | "rest";
  /** Shown under the fields. */
  readonly Panel?: ComponentType<EditorPanelProps>;
  /** Shown in place of them. */
  readonly Form?: ComponentType<EditorPanelProps>;
}

interface Layout {
  readonly tabs: readonly [Tab, ...Tab[]];
  readonly Head?: ComponentType<EditorPanelProps>;
  readonly Aside?: ComponentType<EditorPanelProps>;
}

const META: Tab = { name: "meta", keys: ["meta"], Form: MetaForm };

const ONE_FORM: Layout["tabs"] = [{ name: "basics", keys: "rest" }];

const LAYOUTS: Readonly<Record<string, Layout>> = {
  configs: {
    tabs: [
      { name: "basics", keys: "rest" },
      { name: "balance", keys: ["K"], Panel: ArmourCurve },
      { name: "objective", keys: ["objective", "T_s", "time_limit_s"], Panel: WinCondition },
      { name: "environment", keys: ["environment"] },
      { name: "validation", keys: [], Panel: ConfigChecks },
      META,
    ],
  },
  cards: {
    Head: KReminder,
    Aside: CardPreview,
    tabs: [
      { name: "basics", keys: ["type", "name", "style", "role", "rank", "tags"] },
      { name: "stats", keys: ["stats"] },
      { name: "behavior", keys: ["behavior"] },
      { name: "abilities", keys: ["abilities"] },
      { name: "swarm", keys: ["swarm"] },
      { name: "cap", keys: ["cap", "core"], Panel: CapCurve },
      { name: "arena", keys: "rest" },
      { name: "i18n", keys: ["title", "family", "species", "ui"], Form: WordsForm },
      META,
    ],
  },
  bundles: {
    Aside: PlanEditor,
    tabs: [
      { name: "basics", keys: "rest" },
      { name: "rules", keys: ["rules", "triggers", "pacing"] },
      { name: "field", keys: ["roster", "obstacles", "laid_out_for_m"] },
      { name: "rewards", keys: ["rewards"] },
    ],
  },
  encounters: {
    Aside: PlanEditor,
    tabs: [
      { name: "basics", keys: "rest" },
      { name: "sides", keys: ["hero_at", "enemies", "allies"] },
      { name: "waves", keys: ["waves", "endless", "triggers"] },
      { name: "environment", keys: ["environment_names"] },
    ],
  },
  items: { Aside: ItemPanel, tabs: ONE_FORM },
  levels: {
    Aside: PlanEditor,
    tabs: [
      { name: "basics", keys: "rest" },
      { name: "terrain", keys: ["terrain", "paths"] },
      { name: "platforms", keys: ["platforms", "ladders"] },
      { name: "structures", keys: ["structures"] },
      { name: "props", keys: ["props", "markers"] },
    ],
  },
  regions: {
    Aside: PlanEditor,
    tabs: [
      { name: "basics", keys: "rest" },
      { name: "ways", keys: ["hero_at", "exits", "gate"] },
      { name: "dwellers", keys: ["npcs", "camps"] },
      { name: "things", keys: ["places", "chests", "finds"] },
      { name: "setPieces", keys: ["set_pieces", "triggers"] },
    ],
  },
  quests: {
    Aside: QuestPanel,
    tabs: [
      { name: "basics", keys: "rest" },
      { name: "goals", keys: ["goals"] },
      { name: "dialogue", keys: ["offer", "thanks"] },
      { name: "rewards", keys: ["rewards", "changes"] },
    ],
  },
  resolver: {
    Aside: ResolverGrid,
    tabs: [
      { name: "table", keys: "rest" },
      { name: "aliases", keys: ["aliases"] },
      { name: "clock", keys: ["clock"] },
    ],
  },
};

/** A kind with no layout of its own is one form. */
export function editorLayoutOf(kind: string): Layout {
  return find(LAYOUTS, kind) ?? { tabs: ONE_FORM };
}
