import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { find } from "../../../data/lookup.ts";
import type { Named } from "../../../data/pack/records.ts";
import type { BuiltIns } from "../../../sim/read-scenario.ts";
import { inLanguage, t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import type { Workspace } from "../../drafts/workspace.ts";
import { NotKept } from "../../widgets/not-kept.tsx";
import { keepTweaks, tweakedRecordOf } from "./keep-tweaks.ts";
import { currentScenario, currentTweaks, matchup, studioConfigFor, withBoss, type Matchup } from "./matchup.ts";

interface NoteProps {
  readonly workspace: Workspace;
}

/** How many numbers are being tried out, and the two ways to end that. */
export function TweaksNote({ workspace }: NoteProps): JSX.Element | null {
  const [refused, setRefused] = useState<readonly Named[]>([]);
  const tweaks = currentTweaks(workspace.content);
  const records = tweaks.flatMap((tweak) => tweakedRecordOf(matchup.value, tweak) ?? []);
  if (tweaks.length === 0) return null;
  return (
    <>
      <div class="note warning tweaks">
        <span>{t("run.setup.tweaked", { count: tweaks.length })}</span>
        <Button onPress={() => (matchup.value = { ...matchup.value, tweaks: [] })}>{t("run.setup.reset")}</Button>
        {records.length > 0 && currentScenario(workspace.content).ok && (
          <Button onPress={() => void keepTweaks(workspace, tweaks).then(setRefused)}>{t("run.setup.keep")}</Button>
        )}
      </div>
      <NotKept
        workspace={workspace}
        records={refused.filter((one) => records.some(({ kind, id }) => kind === one.kind && id === one.id))}
      />
    </>
  );
}

/** Something that came with a package, a link, a past run or a test, and overrides what the studio would do. */
interface Override {
  readonly name: "cards" | "config" | "method";
  /** The change to the match-up that ends it. */
  readonly ended: Partial<Matchup>;
}

function overridesIn(chosen: Matchup, content: BuiltIns): Override[] {
  const { config, entities, method, tweaks } = chosen;
  const overrides: Override[] = [];
  const unknown = entities.filter(({ id }) => !find(content.cards, id));
  if (unknown.length < entities.length) overrides.push({ name: "cards", ended: { entities: unknown } });
  const studioConfig = typeof config === "string" ? undefined : studioConfigFor(config, content);
  if (studioConfig) {
    const ended = { config: studioConfig.id, tweaks: tweaks.filter(({ card }) => card !== null) };
    overrides.push({ name: "config", ended });
  }
  if (method === "hits") overrides.push({ name: "method", ended: { method: undefined } });
  return overrides;
}

/** Says what the scenario has brought along that is still in force, and offers to end each. */
export function OverrideNotes({ workspace }: NoteProps): JSX.Element {
  const content = workspace.content.value;
  const configName = ({ config }: Partial<Matchup>): string => {
    const title = typeof config === "string" ? find(content.configs, config)?.title : undefined;
    return title ? inLanguage(title) : "";
  };
  return (
    <>
      {overridesIn(matchup.value, content).map(({ name, ended }) => (
        <div key={name} class="note override">
          <span>{t(`run.override.${name}.about`)}</span>
          <Button onPress={() => (matchup.value = withBoss({ ...matchup.value, ...ended }, content))}>
            {t(`run.override.${name}.end`, { name: configName(ended) })}
          </Button>
        </div>
      ))}
    </>
  );
}

/** The notes in a few words, for a match-up that is folded. */
export function MatchupBadges({ workspace }: NoteProps): JSX.Element | null {
  const overrides = overridesIn(matchup.value, workspace.content.value);
  const count = currentTweaks(workspace.content).length;
  if (overrides.length + count === 0) return null;
  return (
    <span class="matchup-badges">
      {overrides.map(({ name }) => (
        <b key={name} class="badge">
          {t(`run.override.${name}.badge`)}
        </b>
      ))}
      {count > 0 && <b class="badge warning">{t("run.setup.tweakedBadge", { total: count })}</b>}
    </span>
  );
}
