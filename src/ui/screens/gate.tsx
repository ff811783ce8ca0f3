import { LogOut, Swords } from "lucide";
import type { JSX } from "preact";
import type { Context } from "../../data/context.ts";
import { need } from "../../data/lookup.ts";
import { lockedEntry, recordOf } from "../../progress/entries.ts";
import { contextCalling, roomOfEntry, sealFor } from "../../session/entry.ts";
import { formatClock } from "../format.ts";
import { inLanguage, t } from "../i18n.ts";
import type { ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Icon } from "../widgets/icon.tsx";
import { BundleCard } from "./bundle-card.tsx";
import { Grants } from "./grants.tsx";
import { Runes } from "./runes.tsx";
import { BUNDLE_SYMBOLS } from "./symbols.ts";

/** One press sets the runes to a bundle, so that nobody has to guess the combination. */
function KnownBundles({ model: { content }, actions, shownId }: ScreenProps & { shownId: string }): JSX.Element {
  const bundleIds = new Set(content.resolver.table.map((row) => row.bundle).reverse());
  return (
    <div class="known" role="group" aria-label={t("gate.known")}>
      {[...bundleIds].map((id) => {
        const { name, cues } = need(content.bundles, id);
        const context = contextCalling(content, id);
        return (
          context && (
            <button
              key={id}
              type="button"
              class="button round"
              style={{ "--tint": cues.colour }}
              aria-label={inLanguage(name)}
              title={inLanguage(name)}
              aria-pressed={id === shownId}
              onClick={() => actions.turnRunes(context)}
            >
              <Icon shape={BUNDLE_SYMBOLS[cues.symbol]} />
            </button>
          )
        );
      })}
    </div>
  );
}

export function GateScreen({
  model,
  actions,
  modeId,
  context,
}: ScreenProps & { modeId: string; context: Context }): JSX.Element {
  const { content } = model;
  const { progress } = model.save.value;
  const linked = model.visit.value?.standing.kind === "linked";
  const entry = linked ? undefined : lockedEntry(progress);
  const { room, fallback } = roomOfEntry(content, entry ?? sealFor(content, modeId, context, 0));
  const bundle = need(content.bundles, room.bundle);
  const { bestTimeS } = recordOf(progress, bundle.id);
  return (
    <Dialog
      name="gate"
      title={t("gate.title")}
      subtitle={t(entry ? "gate.sealed" : "gate.turn")}
      onClose={actions.resume}
      footer={
        <>
          {entry ? (
            <Button icon={LogOut} onPress={actions.leaveEntry}>
              {t("gate.leave")}
            </Button>
          ) : (
            <KnownBundles model={model} actions={actions} shownId={bundle.id} />
          )}
          <Button kind="primary" icon={Swords} onPress={actions.enterGate}>
            {t(entry ? "gate.resume" : "gate.enter")}
          </Button>
        </>
      }
    >
      <Runes context={entry?.context ?? context} sealed={entry !== undefined} onTurn={actions.turnRunes} />
      <BundleCard bundle={bundle}>
        {fallback && <p class="caution">{t("gate.fallback")}</p>}
        {linked ? (
          <small>{t("gate.noRewards")}</small>
        ) : (
          <Grants content={content} grants={bundle.rewards} label={t("gate.rewards")} />
        )}
        {bestTimeS !== null && (
          <small>
            {t("gate.best")} <bdi>{formatClock(bestTimeS)}</bdi>
          </small>
        )}
      </BundleCard>
    </Dialog>
  );
}
