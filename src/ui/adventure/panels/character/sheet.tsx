// The hero's own panels: his sheet, skills and bag. Start here.
import { BicepsFlexed, Brain, Clover, Heart, Minus, Plus, Wind, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attributesOf } from "../../../../combat/hero.ts";
import { ATTRIBUTES, type Attribute } from "../../../../data/schemas/hero.ts";
import { adventurerCard } from "../../../../progress/hero/card.ts";
import { NO_POINTS } from "../../../../progress/hero/hero.ts";
import {
  expToNext,
  freePoints,
  rankOf,
  resetPrice,
  suggestedPoints,
  totalOf,
  withPoints,
} from "../../../../progress/hero/levels.ts";
import { t } from "../../../i18n.ts";
import { Button } from "../../../widgets/button.tsx";
import { Icon } from "../../../widgets/icon.tsx";
import { heroColourOf } from "../../heroes/portrait.tsx";
import { OrderButton } from "../board.tsx";
import { changesOf } from "../items/figures.tsx";
import { Mannequin } from "./mannequin.tsx";
import type { PanelProps } from "../props.ts";
import { SheetFigures } from "./sheet-figures.tsx";
import { formatFigure } from "../words.ts";

const ICONS: Readonly<Record<Attribute, IconNode>> = {
  strength: BicepsFlexed,
  vitality: Heart,
  agility: Wind,
  intelligence: Brain,
  luck: Clover,
};

function Identity({ content, hero }: PanelProps): JSX.Element {
  const need = expToNext(content, hero.level);
  const rank = rankOf(content, hero.level);
  return (
    <div class="identity">
      <span class="rank-star" role="img" aria-label={t("panels.sheet.rank", { rank })}>
        {rank}
      </span>
      <div>
        <h3>
          <bdi>{hero.name}</bdi>
        </h3>
        <p>
          <b>{t("panels.sheet.level", { level: hero.level })}</b>
          <small>
            {need === null
              ? t("panels.sheet.top")
              : t("panels.sheet.exp", { figures: `${formatFigure(hero.exp)} / ${formatFigure(need)}` })}
          </small>
        </p>
        <div class="bar">
          <i class="fill" style={{ "--share": need === null ? 1 : Math.min(1, hero.exp / need) }} />
        </div>
      </div>
    </div>
  );
}

export function SheetPanel(panel: PanelProps): JSX.Element {
  const { content, hero } = panel;
  const [draft, setDraft] = useState(NO_POINTS);
  const [resetting, setResetting] = useState(false);
  const free = freePoints(content, hero);
  const planned = totalOf(draft) <= free ? draft : NO_POINTS;
  const left = free - totalOf(planned);
  const future = withPoints(hero, planned);
  const card = adventurerCard(content, future);
  const totals = attributesOf(content.hero, future);

  /** Damage follows from the others, and would only crowd the line. */
  const pointText = (name: Attribute): string =>
    changesOf(card, adventurerCard(content, withPoints(future, { [name]: 1 })))
      .filter(({ label }) => label !== t("panels.figures.damage"))
      .map(({ label, before, after, format }) =>
        t("panels.traits.effect", { name: label, value: `+${format(after - before)}` }),
      )
      .join(" · ");
  const step = (name: Attribute, by: 1 | -1, icon: IconNode): JSX.Element => {
    const possible = by > 0 ? left > 0 : planned[name] > 0;
    return (
      <button
        type="button"
        class="button round"
        aria-label={t(by > 0 ? "panels.sheet.add" : "panels.sheet.remove", { name: t(`panels.attributes.${name}`) })}
        aria-disabled={!possible}
        data-repeats
        onClick={() => possible && setDraft({ ...planned, [name]: planned[name] + by })}
      >
        <Icon shape={icon} />
      </button>
    );
  };

  let actions = <small>{t("panels.sheet.noPoints")}</small>;
  if (resetting) {
    actions = (
      <>
        <OrderButton
          panel={panel}
          kind="plain"
          command={{ type: "reset_points" }}
          price={["gold", resetPrice(content, hero)]}
          onSent={() => setResetting(false)}
        >
          {t("panels.sheet.resetYes")}
        </OrderButton>
        <Button kind="quiet" onPress={() => setResetting(false)}>
          {t("app.cancel")}
        </Button>
      </>
    );
  } else if (free > 0) {
    actions = (
      <>
        <p class="free-points" aria-live="polite">
          <b>{left}</b>
          {t("panels.sheet.free")}
        </p>
        <Button onPress={() => setDraft(suggestedPoints(content, hero))}>{t("panels.sheet.suggest")}</Button>
        {left < free && (
          <OrderButton
            panel={panel}
            command={{ type: "spend_points", points: planned }}
            onSent={() => setDraft(NO_POINTS)}
          >
            {t("panels.sheet.confirm")}
          </OrderButton>
        )}
      </>
    );
  } else if (totalOf(hero.points) > 0) {
    actions = (
      <>
        {actions}
        <Button kind="quiet" onPress={() => setResetting(true)}>
          {t("panels.sheet.reset")}
        </Button>
      </>
    );
  }

  return (
    <div class="hero-sheet">
      <Identity {...panel} />
      <Mannequin attire={card.body?.attire ?? []} colour={heroColourOf(content, hero)} />
      <div class="attributes">
        <ul>
          {ATTRIBUTES.map((name) => (
            <li key={name} data-attribute={name}>
              <Icon shape={ICONS[name]} />
              <span>
                <strong>{t(`panels.attributes.${name}`)}</strong>
                <small>{pointText(name)}</small>
              </span>
              {planned[name] > 0 && step(name, -1, Minus)}
              <b class={planned[name] > 0 ? "gain" : ""}>{totals[name]}</b>
              {free > 0 && step(name, 1, Plus)}
            </li>
          ))}
        </ul>
        <div class="detail-actions">{actions}</div>
      </div>
      <SheetFigures content={content} hero={hero} future={future} />
    </div>
  );
}
