import { Castle, LogOut, Swords } from "lucide";
import type { JSX } from "preact";
import { resolveVariant } from "../../combat/variants.ts";
import type { Context } from "../../data/context.ts";
import type { Content } from "../../data/kinds.ts";
import { need } from "../../data/lookup.ts";
import { lockedEntry } from "../../progress/entries.ts";
import { recordOf } from "../../progress/records.ts";
import { isChallenge, isEndless, roomOfEntry, sealFor, type FightChoice } from "../../game/entry.ts";
import { formatFightTime } from "../format.ts";
import { inLanguage, t } from "../i18n.ts";
import type { ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Icon } from "../widgets/icon.tsx";
import { BundleCard } from "./bundle-card.tsx";
import { BundleLeaves } from "./bundle-leaves.tsx";
import { Grants } from "./grants.tsx";
import { LoadoutPicker } from "./loadout.tsx";
import { Runes } from "./runes.tsx";
import { dayName, todaysSeed } from "./challenge-day.ts";
import { Vista } from "./vista.tsx";

type GateProps = ScreenProps & { readonly fight: FightChoice; readonly context: Context };

function nameOf(content: Content, { encounter }: FightChoice): string {
  return inLanguage(need(content.encounters, encounter).name);
}

/** A sealed gate says which fight holds it, and which one waits, so that nobody enters or leaves one by mistake. */
function subtitleOf(
  content: Content,
  fight: FightChoice,
  sealed: FightChoice | undefined,
  wave: number | undefined,
): string {
  const wanted = nameOf(content, fight);
  if (!sealed) return isChallenge(content, fight) ? t("gate.turnFor", { wanted }) : t("gate.turn");
  if (sealed.mode === fight.mode && sealed.encounter === fight.encounter)
    return wave === undefined ? t("gate.sealed") : t("gate.sealedRun", { wave });
  return t("gate.sealedOnOther", { sealed: nameOf(content, sealed), wanted });
}

export function GateScreen({ model, actions, fight, context }: GateProps): JSX.Element {
  const { content } = model;
  const save = model.save.value;
  const linked = model.activeRoom.value?.purpose.kind === "linked";
  const entry = linked ? undefined : lockedEntry(save.progress);
  const { room, fallback } = roomOfEntry(content, entry ?? sealFor(content, fight, save, context, 0));
  const { mode, encounter, difficulty } = room;
  const bundle = need(content.bundles, room.bundle);
  const called = need(content.bundles, resolveVariant(content.resolver, context).bundleId);
  const { bestTimeS } = recordOf(save.progress, { mode, encounter, difficulty, bundleId: bundle.id });
  return (
    <Dialog
      name="gate"
      title={t("gate.title")}
      subtitle={subtitleOf(content, fight, entry && room, entry?.checkpoint?.wave)}
      beside={
        !isChallenge(content, fight) && (
          <button type="button" class="button to-challenges" onClick={() => actions.openChallenges(null)}>
            <Icon shape={Castle} />
            <span>{inLanguage(need(content.modes, content.game.modes.siege).name)}</span>
          </button>
        )
      }
      onClose={actions.back}
      footer={
        <>
          <LoadoutPicker model={model} actions={actions} room={room} sealed={entry !== undefined} />
          {entry && (
            <Button icon={LogOut} onPress={actions.leaveEntry}>
              {t("gate.leave")}
            </Button>
          )}
          <Button kind="primary" icon={Swords} onPress={actions.enterGate}>
            {t(entry ? "gate.resume" : "gate.enter")}
          </Button>
        </>
      }
    >
      <Runes
        content={content}
        context={entry?.context ?? context}
        sealed={entry !== undefined}
        onTurn={actions.turnRunes}
      />
      <BundleCard
        content={content}
        bundle={bundle}
        picture={
          <Vista look={need(content.looks, bundle.look)}>
            {!entry && <BundleLeaves content={content} room={room} onTurn={actions.turnRunes} />}
          </Vista>
        }
      >
        {fallback && <p class="caution">{t("gate.fallback")}</p>}
        {!entry && called !== bundle && (
          <p class="caution">{t("gate.unsupported", { bundle: inLanguage(called.name) })}</p>
        )}
        {linked || isEndless(content, room) ? (
          <small>{t(linked ? "gate.noRewards" : "gate.forRecord")}</small>
        ) : (
          <Grants content={content} grants={bundle.rewards} label={t("gate.rewards")} />
        )}
        {isEndless(content, room) && <small>{t("gate.day", { day: dayName(entry?.seed ?? todaysSeed()) })}</small>}
        {bestTimeS !== null && (
          <small>
            {t("gate.best")} <bdi>{formatFightTime(bestTimeS)}</bdi>
          </small>
        )}
      </BundleCard>
    </Dialog>
  );
}
