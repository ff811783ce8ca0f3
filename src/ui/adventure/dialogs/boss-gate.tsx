import { KeyRound, LogOut, Swords } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BASE_BUNDLE } from "../../../data/context.ts";
import { find, need } from "../../../data/lookup.ts";
import { localTimeOf } from "../../../progress/hero/clock.ts";
import { bundleGoods, covenantAt } from "../../../progress/hero/gate.ts";
import { formatClock } from "../../format.ts";
import { inLanguage, t } from "../../i18n.ts";
import { BundleCard } from "../../screens/bundle-card.tsx";
import { Runes } from "../../screens/runes.tsx";
import { Vista } from "../../screens/vista.tsx";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { GoodsList } from "../panels/index.ts";
import { askToLeaveEntry } from "../view-model/questions.ts";
import type { AdventureViewModel } from "../view-model/view-model.ts";

interface GateProps {
  readonly viewModel: AdventureViewModel;
  readonly region: string;
  /** Entering calls others to the fight. It is the text of the button that does. */
  readonly together?: string | undefined;
}

export function BossGate({ viewModel, region, together }: GateProps): JSX.Element | null {
  const { content } = viewModel;
  const hero = viewModel.hero.value;
  const [cursed, setCursed] = useState(false);
  const [openedAt] = useState(viewModel.now.value);
  const { gate } = need(content.regions, region);
  if (!gate) return null;
  const { entry } = hero;
  const elsewhere = entry && entry.region !== region ? need(content.regions, entry.region) : null;
  const { context, bundleId } = entry ?? covenantAt(content, hero, { region, gate, cursed }, viewModel.now.value);
  const shownFirst = entry ?? covenantAt(content, hero, { region, gate, cursed }, openedAt);
  const bundle = find(content.bundles, bundleId) ?? need(content.bundles, BASE_BUNDLE);
  const time = formatClock(Math.round(localTimeOf(viewModel.now.value).hour * 60));
  const short = !entry && hero.purse.keys < gate.keys;
  // Another tab may have sealed the gate, and then its key is paid already.
  const enter = (): void =>
    viewModel.order(entry ? { type: "retry" } : { type: "enter_gate", cursed, shown: bundleId });
  return (
    // When the clock changes the covenant, the dialog opens anew, and ignores a press that was meant for the old one.
    <Dialog
      key={context.time_of_day}
      sudden={context.time_of_day !== shownFirst.context.time_of_day}
      name="gate boss-gate"
      title={inLanguage(need(content.encounters, gate.encounter).name)}
      subtitle={
        elsewhere
          ? t("adventure.gate.elsewhere", { region: inLanguage(elsewhere.name) })
          : t(entry ? "gate.sealed" : "adventure.gate.how", { time })
      }
      onClose={viewModel.close}
      footer={
        <>
          {entry ? (
            <Button icon={LogOut} onPress={() => askToLeaveEntry(viewModel)}>
              {t("gate.leave")}
            </Button>
          ) : (
            <p class={`key-cost${short ? " caution" : ""}`}>
              <Icon shape={KeyRound} />
              {t(short ? "adventure.gate.short" : "adventure.gate.cost", { count: gate.keys, held: hero.purse.keys })}
            </p>
          )}
          {!elsewhere && !short && (
            <Button kind="primary" icon={Swords} onPress={enter}>
              {together ?? t(entry ? "gate.resume" : "gate.enter")}
            </Button>
          )}
        </>
      }
    >
      <Runes
        content={content}
        context={context}
        sealed={entry !== null}
        modeOnly
        onTurn={({ mode }) => setCursed(mode === "cursed")}
      />
      <BundleCard content={content} bundle={bundle} picture={<Vista look={need(content.looks, bundle.look)} />}>
        <GoodsList content={content} goods={bundleGoods(content, bundle.id)} />
      </BundleCard>
    </Dialog>
  );
}
