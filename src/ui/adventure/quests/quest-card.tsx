import type { ComponentChildren, JSX } from "preact";
import { need } from "../../../data/lookup.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Goals } from "./goals.tsx";
import type { AdventureViewModel } from "../view-model/view-model.ts";
import { GoodsList } from "../panels/index.ts";
import { Portrait } from "../heroes/portrait.tsx";
import type { OpenQuest } from "./quest-facts.ts";

interface CardProps {
  readonly viewModel: AdventureViewModel;
  readonly open: OpenQuest;
  /** In the log it says what the quest is about, and whom to see. */
  readonly detailed?: boolean;
  readonly children?: ComponentChildren;
}

export function QuestCard({
  viewModel,
  open: { quest, status, npc },
  detailed = false,
  children,
}: CardProps): JSX.Element {
  const { content } = viewModel;
  const { name, tint, model } = need(content.npcs, npc);
  return (
    <article class={`quest-card ${status}`}>
      <h3>
        {inLanguage(quest.name)}
        <small>{t(quest.daily ? "adventure.quests.dailyLevel" : "adventure.level", { level: quest.level })}</small>
      </h3>
      {detailed && <p>{inLanguage(quest.summary)}</p>}
      {detailed && status !== "active" ? (
        <p class="errand">
          <Portrait colour={tint} model={model} />
          {t(`adventure.errand.${status}`, { npc: inLanguage(name) })}
        </p>
      ) : (
        <Goals viewModel={viewModel} quest={quest} />
      )}
      <GoodsList content={content} goods={quest.rewards} />
      {children}
    </article>
  );
}
