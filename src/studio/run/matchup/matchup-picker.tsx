import { signal } from "@preact/signals";
import { Plus } from "lucide";
import type { JSX } from "preact";
import type { Card } from "../../../data/schemas/card.ts";
import type { Text } from "../../../data/schemas/fields.ts";
import { SIDES, type SideName } from "../../../sim/output.ts";
import type { ScenarioEntry } from "../../../sim/scenario.ts";
import { inLanguage, t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Toggle } from "../../../ui/widgets/fields.tsx";
import { isPublished } from "../../drafts/published.ts";
import type { Workspace } from "../../drafts/workspace.ts";
import { EntryEditor } from "./entry-editor.tsx";
import { cardIn, configIn, currentScenario, matchup, withBoss, type Matchup } from "./matchup.ts";
import { OverrideNotes, TweaksNote } from "./matchup-notes.tsx";
import "./matchup.css";
import { ScenarioProblems } from "./problem-list.tsx";
import { TweakBox } from "./tweak-box.tsx";

interface PickerProps {
  readonly workspace: Workspace;
}

type Choosable = Pick<Card, "id" | "meta">;

const draftsShown = signal(false);

/** What is published, and the one that is chosen whatever it is. */
function optionsOf<T extends Choosable>(records: T[], chosen: unknown, nameOf: (record: T) => Text): JSX.Element[] {
  return records
    .filter((record) => draftsShown.value || isPublished(record) || record.id === chosen)
    .map((record) => ({ record, name: inLanguage(nameOf(record)) }))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ record, name }, _, all) => {
      const distinctName = all.some((other) => other.name === name && other.record !== record)
        ? `${name} · ${record.id}`
        : name;
      return (
        <option key={record.id} value={record.id}>
          {isPublished(record) ? distinctName : t("run.setup.draft", { name: distinctName })}
        </option>
      );
    });
}

function change(workspace: Workspace, part: Partial<Matchup>): void {
  matchup.value = withBoss({ ...matchup.value, ...part }, workspace.content.value);
}

function SideEditor({ workspace, side }: PickerProps & { readonly side: SideName }): JSX.Element {
  const content = workspace.content.value;
  const { entities, sides } = matchup.value;
  const entries = sides[side];
  const cards = [...new Map([...Object.values(content.cards), ...entities].map((card) => [card.id, card])).values()];
  const types = side === "player" ? (["hunter", "monster"] as const) : (["monster", "hunter"] as const);
  const choices = (chosen: string): JSX.Element[] =>
    types.map((type) => (
      <optgroup key={type} label={t(`run.setup.${type}`)}>
        {optionsOf(
          cards.filter((card) => card.type === type),
          chosen,
          (card) => card.name,
        )}
      </optgroup>
    ));
  const set = (changed: readonly ScenarioEntry[]): void => change(workspace, { sides: { ...sides, [side]: changed } });
  const fitting = cards.filter((card) => card.type === types[0] && isPublished(card));
  const newcomer =
    fitting.find(({ id }) => entries.every((entry) => entry.entity_uid !== id)) ?? fitting[0] ?? cards[0];
  return (
    <fieldset class={`side of-${side}`}>
      <legend>{t(`run.side.${side}`)}</legend>
      <ul>
        {entries.map((entry, index) => (
          <EntryEditor
            key={`${index}/${entries.length}`}
            entry={entry}
            card={cardIn(matchup.value, content, entry.entity_uid)}
            onChange={(changed) => set(entries.with(index, changed))}
            onRemove={entries.length > 1 ? () => set(entries.toSpliced(index, 1)) : undefined}
          >
            {choices(entry.entity_uid)}
          </EntryEditor>
        ))}
      </ul>
      {newcomer && (
        <Button
          kind="quiet"
          icon={Plus}
          onPress={() => set([...entries, { entity_uid: newcomer.id, count: 1, distance_m: 0 }])}
        >
          {t("run.setup.add")}
        </Button>
      )}
    </fieldset>
  );
}

function ConfigEditor({ workspace }: PickerProps): JSX.Element {
  const content = workspace.content.value;
  const { config: chosen, tweaks } = matchup.value;
  const config = configIn(matchup.value, content);
  const dial = (caption: string, field: string, step: number): JSX.Element | undefined =>
    config && (
      <TweakBox card={null} record={config} owner={t("run.setup.config")} path={[field]} {...{ caption, step }} />
    );
  const listed = typeof chosen === "string" && config !== undefined;
  return (
    <div class="entry">
      <label class="captioned">
        <span>{t("run.setup.config")}</span>
        <select
          value={listed ? chosen : ""}
          onChange={({ currentTarget }) =>
            change(workspace, { config: currentTarget.value, tweaks: tweaks.filter(({ card }) => card !== null) })
          }
        >
          {!listed && (
            <option value="">
              {config?.title
                ? t("run.setup.ownConfigNamed", { name: inLanguage(config.title) })
                : t("run.setup.ownConfig")}
            </option>
          )}
          {optionsOf(Object.values(content.configs), chosen, ({ title }) => title)}
        </select>
      </label>
      <div class="dials">
        {dial("K", "K", 10)}
        {dial(t("run.setup.limit"), "time_limit_s", 10)}
        {config?.objective === "survive_T" && dial(t("run.setup.survive"), "T_s", 5)}
      </div>
    </div>
  );
}

/** Edits the shared match-up, and says what is wrong with it. Its sides stand side by side where there is room. */
export function MatchupPicker({ workspace }: PickerProps): JSX.Element {
  return (
    <div class="matchup">
      <OverrideNotes workspace={workspace} />
      <div class="stack">
        <ConfigEditor workspace={workspace} />
        <Toggle label={t("run.setup.drafts")} on={draftsShown.value} onChange={(on) => (draftsShown.value = on)} />
      </div>
      {SIDES.map((side) => (
        <SideEditor key={side} workspace={workspace} side={side} />
      ))}
      <div class="matchup-notes stack">
        <ScenarioProblems problems={currentScenario(workspace.content).problems} />
        <TweaksNote workspace={workspace} />
      </div>
    </div>
  );
}
