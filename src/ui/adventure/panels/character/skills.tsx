import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../../../data/schemas/card.ts";
import type { Move } from "../../../../data/schemas/move.ts";
import { adventurerCard } from "../../../../progress/hero/card.ts";
import { nextRank, skillRank, skillSlots, slottedSkills } from "../../../../progress/hero/skills.ts";
import { equipSkill } from "../../../../game/entry.ts";
import { moveById } from "../../../../world/fighters/kit.ts";
import { formatPercent } from "../../../format.ts";
import { skillIcon } from "../../../hud/skill-icons.ts";
import { inLanguage, nameOf, t } from "../../../i18n.ts";
import { Icon } from "../../../widgets/icon.tsx";
import { Board, Detail, NoDetail, OrderButton, Ware } from "../board.tsx";
import { FigureChanges, type FigureChange } from "../items/figures.tsx";
import { Purse } from "../items/goods.tsx";
import type { PanelProps } from "../props.ts";
import { formatFigure } from "../words.ts";

const FORMATS = {
  blow: formatPercent,
  barrier: (value: number) => formatFigure(value),
  healing: (value: number) => formatFigure(value),
  boost: formatPercent,
  cooldown: (value: number) => formatFigure(value, 1),
  mana: (value: number) => formatFigure(value),
};
type SkillFigure = keyof typeof FORMATS;

function figuresOf(card: Card, id: string): Record<SkillFigure, number> {
  const move = moveById(card, id);
  const ability = card.abilities.find((one) => one.id !== undefined && one.id === move?.ability);
  const healing = ability?.effects.find(({ affects }) => affects === "stats.regen_hps");
  const boost = ability?.effects.find(({ op, target }) => op === "mul" && target === "allies");
  return {
    blow: move?.shape ? (move.factor ?? 1) : 0,
    barrier: move?.barrier ?? 0,
    healing: healing ? healing.value * healing.window.duration_s : 0,
    boost: boost ? boost.value - 1 : 0,
    cooldown: Math.max(move?.cooldown_s ?? 0, ability?.cooldown_s ?? 0),
    mana: ability?.cost.mana ?? 0,
  };
}

function SkillIcon({ move }: { move: Move | undefined }): JSX.Element {
  return (
    <span class="item-icon skill-icon" data-cue={move?.cue}>
      <Icon shape={skillIcon(move)} />
    </span>
  );
}

function SkillDetail({ panel, card, move }: { panel: PanelProps; card: Card; move: Move }): JSX.Element {
  const { content, hero } = panel;
  const rank = skillRank(hero, move.id);
  const next = nextRank(content, hero, move.id);
  const raised = next ? adventurerCard(content, { ...hero, skillRanks: { [move.id]: rank + 1 } }) : card;
  const [before, after] = [figuresOf(card, move.id), figuresOf(raised, move.id)];
  const changes = (Object.keys(FORMATS) as SkillFigure[])
    .filter((name) => before[name] > 0)
    .map((name): FigureChange => ({
      label: t(`panels.skills.${name}`),
      before: before[name],
      after: after[name],
      format: FORMATS[name],
      lessIsBetter: name === "cooldown",
    }));
  return (
    <Detail
      icon={<SkillIcon move={move} />}
      title={nameOf(move)}
      line={t("panels.skills.rank", { rank, most: content.adventure.skills.most_rank })}
      actions={
        <OrderButton
          panel={panel}
          command={{ type: "raise_skill", skill: move.id }}
          {...(next && { price: ["mana_stones", next.mana_stones] })}
        >
          {t("panels.skills.raise")}
        </OrderButton>
      }
    >
      {move.summary && <p class="lore">{inLanguage(move.summary)}</p>}
      <FigureChanges title={t("panels.skills.atRank", { rank: next ? rank + 1 : rank })} changes={changes} />
    </Detail>
  );
}

export function SkillsPanel(panel: PanelProps): JSX.Element {
  const { content, hero, order } = panel;
  const card = adventurerCard(content, hero);
  const skills = content.adventure.skills.learned.flatMap(({ skill, level }) => {
    const move = moveById(card, skill);
    return move ? [{ move, level }] : [];
  });
  const [wanted, choose] = useState<string | undefined>();
  const chosen = skills.find(({ move }) => move.id === wanted) ?? skills[0];
  const slotted = slottedSkills(content, hero);
  const place = (slot: number): void => {
    const isLearned = chosen && hero.level >= chosen.level;
    if (isLearned) order({ type: "set_skills", skills: equipSkill(slotted, slot, chosen.move.id) });
  };
  return (
    <Board
      name="skills"
      bar={
        <>
          <div class="skill-slots" role="group" aria-label={t("panels.skills.hint")}>
            {Array.from({ length: skillSlots(content, hero) }, (_, slot) => {
              const move = moveById(card, slotted[slot]);
              if (!move) return <span key={slot} class="tile vacant" />;
              const label = t("panels.skills.slot", { slot: slot + 1, name: nameOf(move) });
              return (
                <button
                  key={slot}
                  type="button"
                  class="tile"
                  aria-label={label}
                  title={label}
                  onClick={() => place(slot)}
                >
                  <SkillIcon move={move} />
                  <i class="on-belt" data-slot={slot + 1} />
                </button>
              );
            })}
          </div>
          <Purse hero={hero} only={["mana_stones"]} />
        </>
      }
      detail={
        chosen ? (
          <SkillDetail panel={panel} card={card} move={chosen.move} />
        ) : (
          <NoDetail>{t("panels.skills.none")}</NoDetail>
        )
      }
    >
      {slotted.length > 1 && <small>{t("panels.skills.hint")}</small>}
      <div class="wares">
        {skills.map(({ move, level }) => (
          <Ware
            key={move.id}
            id={move.id}
            icon={<SkillIcon move={move} />}
            name={nameOf(move)}
            chosen={move === chosen?.move}
            locked={hero.level < level}
            onChoose={() => choose(move.id)}
          >
            {hero.level < level
              ? t("panels.sheet.level", { level })
              : t("panels.skills.rank", { rank: skillRank(hero, move.id), most: content.adventure.skills.most_rank })}
          </Ware>
        ))}
      </div>
    </Board>
  );
}
