import { Check, Footprints, Lock, Pin, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { questStatus } from "../../../progress/hero/quests.ts";
import { followedQuest } from "../../../game/adventure/guidance.ts";
import { isRegion } from "../../../game/adventure/region-view.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Choice } from "../../widgets/fields.tsx";
import { Icon } from "../../widgets/icon.tsx";
import type { AdventureViewModel } from "../view-model/view-model.ts";
import { QuestCard } from "./quest-card.tsx";
import { openQuests, storyProgress, type OpenQuest } from "./quest-facts.ts";

const MOST_AHEAD = 5;

function Deeds({
  viewModel,
  open,
  followed,
}: {
  viewModel: AdventureViewModel;
  open: OpenQuest;
  followed: boolean;
}): JSX.Element {
  const [doubting, setDoubting] = useState(false);
  const quest = open.quest.id;
  const taken = open.status !== "offered";
  if (doubting && taken) {
    return (
      <div key="doubt" class="menu">
        <p class="caution" role="alert">
          {t("adventure.quests.abandonAsk")}
        </p>
        <Button
          icon={Trash2}
          onPress={() => {
            setDoubting(false);
            viewModel.order({ type: "abandon", quest });
          }}
        >
          {t("adventure.quests.abandon")}
        </Button>
        <Button onPress={() => setDoubting(false)}>{t("app.cancel")}</Button>
      </div>
    );
  }
  return (
    <div key="deeds" class="menu">
      {isRegion(viewModel.world.value) && (
        <Button
          kind={followed ? "primary" : "plain"}
          icon={Footprints}
          onPress={() => viewModel.goAnd({ type: "walk_to_quest", quest })}
        >
          {t("adventure.go")}
        </Button>
      )}
      {taken && !followed && (
        <Button icon={Pin} onPress={() => viewModel.order({ type: "track", quest })}>
          {t("adventure.quests.track")}
        </Button>
      )}
      {taken && (
        <Button kind="quiet" icon={Trash2} label={t("adventure.quests.abandon")} onPress={() => setDoubting(true)} />
      )}
    </div>
  );
}

export function QuestLog({ viewModel }: { viewModel: AdventureViewModel }): JSX.Element {
  const { content } = viewModel;
  const hero = viewModel.hero.value;
  const now = viewModel.now.value;
  const followed = followedQuest(content, hero, now);
  const [kind, setKind] = useState<"story" | "daily">(followed?.daily ? "daily" : "story");
  const daily = kind === "daily";
  const open = openQuests(content, hero, now).filter(({ quest }) => quest.daily === daily);
  const finished = Object.values(content.quests)
    .filter((quest) => quest.daily === daily && questStatus(content, hero, quest, now) === "done")
    .sort((a, b) => b.level - a.level);
  const ahead = Object.values(content.quests)
    .filter((quest) => quest.daily === daily && questStatus(content, hero, quest, now) === "locked")
    .sort((a, b) => a.level - b.level)
    .slice(0, MOST_AHEAD);
  const { done, all } = storyProgress(content, hero);
  return (
    <div class="quest-log">
      <div class="stack">
        <Choice
          label={t("adventure.tabs.quests")}
          options={[
            ["story", t("adventure.quests.story")],
            ["daily", t("adventure.quests.dailies")],
          ]}
          value={kind}
          onChange={setKind}
        />
        {daily ? (
          <small>{t("adventure.quests.dailiesAbout")}</small>
        ) : (
          <div class="story-progress">
            <div class="bar" style={{ "--share": done / all }}>
              <i class="fill" />
            </div>
            <bdi dir="ltr">
              {done} / {all}
            </bdi>
          </div>
        )}
      </div>
      <div class="stack cards">
        {open.map((each) => (
          <QuestCard key={each.quest.id} viewModel={viewModel} open={each} detailed>
            <Deeds viewModel={viewModel} open={each} followed={each.quest === followed} />
          </QuestCard>
        ))}
        {open.length === 0 && <p class="nothing">{t(`adventure.quests.none.${kind}`)}</p>}
        {ahead.map(({ id, name, level }) => (
          <p key={id} class="ahead">
            <Icon shape={Lock} />
            <span>{inLanguage(name)}</span>
            <small>{t("adventure.level", { level })}</small>
          </p>
        ))}
      </div>
      <ul class="finished" aria-label={t("adventure.quests.finished")}>
        {finished.map(({ id, name }) => (
          <li key={id}>
            <Icon shape={Check} />
            {inLanguage(name)}
          </li>
        ))}
      </ul>
    </div>
  );
}
