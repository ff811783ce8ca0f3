// Talks with NPCs, and the quest log. Start here.
import { Check, Gift, ScrollText } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { need } from "../../../data/lookup.ts";
import type { Text } from "../../../data/schemas/fields.ts";
import { STAGES, type RegionStage } from "../../../data/schemas/level.ts";
import type { Npc } from "../../../data/schemas/region.ts";
import { heldOf } from "../../../progress/hero/bag.ts";
import { regionIdOf } from "../../../progress/hero/hero.ts";
import { stageOf } from "../../../progress/hero/quests.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Portrait } from "../heroes/portrait.tsx";
import { GearOffer, WaitingNote } from "../hud/gear-offer.tsx";
import { SERVICE_ICONS, servicesOf } from "../view-model/spot-facts.ts";
import type { AdventureViewModel } from "../view-model/view-model.ts";
import { useCloseUp } from "./close-up.ts";
import { QuestCard } from "./quest-card.tsx";
import { openQuests, type OpenQuest } from "./quest-facts.ts";

function greetingOf({ greetings }: Npc, stage: RegionStage): Text {
  const said = STAGES.slice(0, STAGES.indexOf(stage) + 1).map((each) => greetings[each]);
  return said.findLast((line) => line !== undefined) ?? greetings.ruined;
}

/** What to hand in comes first, then what is offered, and last what is under way. */
const URGENCY = { ready: 0, offered: 1, active: 2 };

function Answer({
  viewModel,
  open,
  last,
}: {
  viewModel: AdventureViewModel;
  open: OpenQuest | undefined;
  last: boolean;
}): JSX.Element {
  if (!open) {
    return (
      <Button kind="primary" onPress={viewModel.close}>
        {t("adventure.talk.farewell")}
      </Button>
    );
  }
  const quest = open.quest.id;
  if (open.status === "active") {
    return (
      <Button kind="primary" onPress={() => viewModel.goAnd({ type: "walk_to_quest", quest })}>
        {t("adventure.talk.onMyWay")}
      </Button>
    );
  }
  const ready = open.status === "ready";
  const order = { type: ready ? "hand_in" : "accept", quest } as const;
  return (
    <Button
      kind="primary"
      icon={ready ? Gift : Check}
      onPress={() => (last ? viewModel.goAnd(order) : viewModel.order(order))}
    >
      {t(ready ? "adventure.talk.handIn" : "adventure.talk.accept")}
    </Button>
  );
}

export function Talk({ viewModel, npc: npcId }: { viewModel: AdventureViewModel; npc: string }): JSX.Element {
  const { content } = viewModel;
  const hero = viewModel.hero.value;
  const npc = need(content.npcs, npcId);
  const [chosen, setChosen] = useState(hero.tracked);
  const [before] = useState(hero);
  const isNew = (item: string): boolean => heldOf(hero, item) > heldOf(before, item);
  const speech = useRef<HTMLDivElement>(null);
  useCloseUp(viewModel, npcId, speech);
  const quests = openQuests(content, hero, viewModel.now.value)
    .filter((open) => open.npc === npcId)
    .sort((a, b) => URGENCY[a.status] - URGENCY[b.status]);
  const topic = quests.find(({ quest, status }) => quest.id === chosen && status !== "active") ?? quests[0];
  const others = quests.filter((open) => open !== topic && open.status !== "active");
  const lines =
    topic && topic.status !== "active"
      ? topic.quest[topic.status === "ready" ? "thanks" : "offer"]
      : [greetingOf(npc, stageOf(content, hero, regionIdOf(content, hero)))];
  // Taking a quest ends the talk, unless there is more of the story in it.
  const last = topic?.status === "offered" && others.every(({ quest }) => quest.daily);
  return (
    <Dialog
      name="talk"
      title={inLanguage(npc.name)}
      subtitle={inLanguage(npc.title)}
      beside={<Portrait colour={npc.tint} model={npc.model} />}
      onClose={viewModel.close}
      footer={
        <>
          {servicesOf(npc).map((service) => (
            <Button
              key={service}
              icon={SERVICE_ICONS[service]}
              onPress={() => viewModel.open({ name: "service", npc: npcId, service })}
            >
              {t(`adventure.services.${service}`)}
            </Button>
          ))}
          {/* One button through the whole talk, so that it keeps the focus. */}
          <Answer viewModel={viewModel} open={topic} last={last} />
        </>
      }
    >
      <div ref={speech} class="speech" aria-live="polite">
        {lines.map((line) => (
          <p key={line}>{inLanguage(line)}</p>
        ))}
        {others.length > 0 && (
          <div class="menu">
            {others.map(({ quest }) => (
              <Button key={quest.id} icon={ScrollText} onPress={() => setChosen(quest.id)}>
                {inLanguage(quest.name)}
              </Button>
            ))}
          </div>
        )}
        <GearOffer viewModel={viewModel} isNew={isNew} />
        <WaitingNote viewModel={viewModel} isNew={isNew} />
      </div>
      {topic && <QuestCard key={topic.quest.id} viewModel={viewModel} open={topic} />}
    </Dialog>
  );
}
