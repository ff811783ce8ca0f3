import type { JSX } from "preact";
import { find } from "../../data/lookup.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import type { Workspace } from "../drafts/workspace.ts";
import { currentScenario, matchup, type Tweak } from "./matchup.ts";

/** How many numbers are being tried out, and the two ways to end that. */
export function TweaksNote({ workspace }: { readonly workspace: Workspace }): JSX.Element | null {
  const { config, entities, tweaks } = matchup.value;
  const canKeep = ({ card }: Tweak): boolean =>
    card === null ? typeof config === "string" : !entities.some(({ id }) => id === card);
  const leave = (left: readonly Tweak[]): void => {
    matchup.value = { ...matchup.value, tweaks: left };
  };
  const keep = (): void => {
    workspace.setValues(
      tweaks.filter(canKeep).map(({ card, path, value }) => {
        return { kind: card === null ? "configs" : "cards", id: card ?? (config as string), path, value };
      }),
    );
    leave(tweaks.filter((tweak) => !canKeep(tweak)));
  };
  if (tweaks.length === 0) return null;
  return (
    <div class="note warning tweaks">
      <span>{t("run.setup.tweaked", { count: tweaks.length })}</span>
      <Button onPress={() => leave([])}>{t("run.setup.reset")}</Button>
      {tweaks.some(canKeep) && currentScenario(workspace.content).ok && (
        <Button onPress={keep}>{t("run.setup.keep")}</Button>
      )}
    </div>
  );
}

/** Says when the scenario's own cards shadow the workspace's. */
export function OwnCardsNote({ workspace }: { readonly workspace: Workspace }): JSX.Element | null {
  const { entities } = matchup.value;
  const unknown = entities.filter(({ id }) => !find(workspace.content.value.cards, id));
  if (unknown.length === entities.length) return null;
  return (
    <div class="note">
      {t("run.setup.ownCards")}
      <Button onPress={() => (matchup.value = { ...matchup.value, entities: unknown })}>
        {t("run.setup.useStudio")}
      </Button>
    </div>
  );
}
