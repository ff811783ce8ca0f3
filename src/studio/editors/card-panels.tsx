import { signal } from "@preact/signals";
import { Info } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { cappedDamage } from "../../combat/cap.ts";
import { damageOf, flightTimeS, rawDamageOf } from "../../combat/damage.ts";
import { effectiveStats } from "../../combat/stats.ts";
import { find, valueAt } from "../../data/lookup.ts";
import { cap as capSchema } from "../../data/schemas/cap.ts";
import { card as cardSchema, type Card } from "../../data/schemas/card.ts";
import type { Ability } from "../../data/schemas/effect.ts";
import type { ScenarioEntry } from "../../sim/scenario.ts";
import { inLanguage, t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import { Chart } from "../charts/chart.tsx";
import { formatNumber } from "../charts/numbers.ts";
import { labelOf, optionName } from "../forms/labels.ts";
import type { Matchup } from "../run/matchup/matchup.ts";
import { linkTo } from "../shell/route.ts";
import { FigureList } from "./figures.tsx";
import type { EditorPanelProps } from "./layouts.tsx";
import { RunButton } from "./run-button.tsx";

const POINTS = 100;
/** What the preview measures against. It holds from one entity to the next. */
const rivalId = signal("");
const configId = signal("");

export function KReminder(): JSX.Element {
  return (
    <p class="reminder">
      <Icon shape={Info} />
      <span>
        {t("studio.card.noK")} <a href={linkTo(["edit", "configs"])}>{t("studio.card.toConfigs")}</a>
      </span>
    </p>
  );
}

export function CapCurve({ slot }: EditorPanelProps): JSX.Element | null {
  const { data: cap } = capSchema.safeParse(valueAt(slot.value, ["cap"]));
  if (!cap) return null;
  const x = Array.from({ length: POINTS + 1 }, (_, i) => (i * 6 * cap.threshold) / POINTS);
  const series = [
    { label: t("studio.card.applied"), values: x.map((raw) => cappedDamage(cap, 0, raw)), filled: true },
    { label: t("studio.card.uncapped"), values: x, dashed: true, colour: "--ink-soft" },
  ];
  const marks = [{ x: cap.threshold, label: labelOf(["threshold"]) }];
  return (
    <section class="card stack">
      <h2>{t("studio.card.capCurve")}</h2>
      <Chart label={t("studio.card.capCurve")} xLabel={t("studio.card.raw")} x={x} series={series} marks={marks} />
    </section>
  );
}

function seconds(value: number): string {
  return Number.isFinite(value) && value >= 0 ? t("studio.seconds", { value: formatNumber(value, 1) }) : "∞";
}

function plainFigures(card: Card, rival: Card, K: number): (readonly [string, string])[] {
  const [own, other] = [effectiveStats(card.stats, []), effectiveStats(rival.stats, [])];
  const [dealt, taken] = [damageOf(own, other, K), damageOf(other, own, K)];
  return [
    [t("studio.card.dealt"), formatNumber(dealt.dpsFinal, 1)],
    [t("studio.card.perHit"), formatNumber(rawDamageOf(own, other, K, 1), 1)],
    [t("studio.card.taken"), formatNumber(taken.dpsFinal, 1)],
    ["DEF_eff", formatNumber(taken.defEff, 1)],
    [
      t("studio.card.kills"),
      seconds(flightTimeS(card.stats) + rival.stats.hp_max / Math.max(0, dealt.dpsFinal - other.regen_hps)),
    ],
    [
      t("studio.card.falls"),
      seconds(flightTimeS(rival.stats) + card.stats.hp_max / Math.max(0, taken.dpsFinal - own.regen_hps)),
    ],
  ];
}

/** The entity of the other type that is nearest in strength, so that the first figures mean something. */
function closestRival(card: Card, cards: readonly Card[]): Card | undefined {
  const power = ({ stats }: Card): number => Math.log(1 + stats.hp_max * stats.atk);
  const gap = (other: Card): number => Math.abs(power(other) - power(card));
  return cards.filter(({ type }) => type !== card.type).sort((a, b) => gap(a) - gap(b))[0];
}

/** A monster stands on the enemy's side. */
function facing(card: Card, rival: Card): Matchup["sides"] {
  const alone = ({ id }: Card): ScenarioEntry[] => [{ entity_uid: id, count: 1, distance_m: 0 }];
  const [player, enemy] = card.type === "monster" ? [rival, card] : [card, rival];
  return { player: alone(player), enemy: alone(enemy) };
}

function uptime({ effects, cooldown_s }: Ability): string {
  const longest = Math.max(...effects.map(({ window }) => window.duration_s));
  return `${formatNumber(Math.min(1, longest / cooldown_s) * 100, 0)}%`;
}

function Against({
  label,
  chosen,
  options,
  onPick,
}: {
  label: string;
  chosen: string;
  options: string[][];
  onPick: (id: string) => void;
}): JSX.Element {
  return (
    <label class="form-field">
      <small>{label}</small>
      <select value={chosen} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {options.map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The entity at a glance. While the form has an error, it shows the last values that had none. */
export function CardPreview({ workspace, sheet, slot }: EditorPanelProps): JSX.Element | null {
  const { cards, configs } = workspace.content.value;
  const last = useRef(find(cards, sheet.id));
  const card = (last.current = cardSchema.safeParse(slot.value).data ?? last.current);
  const [closest] = useState(() => card && closestRival(card, Object.values(cards))?.id);
  const rival = find(cards, rivalId.value) ?? find(cards, closest ?? "") ?? card;
  const config = find(configs, configId.value) ?? Object.values(configs)[0];
  if (!card || !rival || !config) return null;
  const shipped = find(workspace.shipped.cards, sheet.id);
  const before = shipped && plainFigures(shipped, rival, config.K);
  const { rank, stats, abilities } = card;
  const manaUse = abilities.reduce((sum, { cost, cooldown_s }) => sum + cost.mana / cooldown_s, 0);
  return (
    <aside class="previews" aria-label={t("studio.card.preview")}>
      <section class={`card portrait ${card.type}`}>
        <b class="rank" dir="ltr">
          {rank ? `${rank.band}${rank.mod === "base" ? "" : rank.mod}` : "·"}
        </b>
        <h2>{inLanguage(card.name)}</h2>
        <small>
          {[card.title && inLanguage(card.title), optionName(["type"], card.type), optionName(["style"], card.style)]
            .filter(Boolean)
            .join(" · ")}
        </small>
        <dl>
          {(["hp_max", "atk", "def"] as const).map((stat) => (
            <div key={stat} class={stat}>
              <dt>{labelOf([stat])}</dt>
              <dd>{formatNumber(stats[stat])}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section class="card stack">
        <h2>{t("studio.card.plain")}</h2>
        <div class="against">
          <Against
            label={t("studio.card.against")}
            chosen={rival.id}
            options={Object.values(cards).map(({ id, name }) => [id, inLanguage(name)])}
            onPick={(id) => (rivalId.value = id)}
          />
          <Against
            label={t("studio.card.under", { K: `K = ${config.K}` })}
            chosen={config.id}
            options={Object.values(configs).map(({ id, title }) => [id, inLanguage(title)])}
            onPick={(id) => (configId.value = id)}
          />
        </div>
        <FigureList
          rows={plainFigures(card, rival, config.K).map(([label, value], i) => [label, value, before?.[i]?.[1]])}
        />
        <small>{t("studio.card.onlyPlain")}</small>
        {find(cards, sheet.id) && (
          <RunButton workspace={workspace} battle={{ config: config.id, entities: [], sides: facing(card, rival) }} />
        )}
      </section>
      {abilities.length > 0 && (
        <section class="card stack">
          <h2>{t("studio.card.uptime")}</h2>
          <FigureList rows={abilities.map((ability) => [inLanguage(ability.name), uptime(ability)])} />
          {manaUse > 0 && <small>{t("studio.card.mana", { use: formatNumber(manaUse), refill: stats.mana.mr })}</small>}
        </section>
      )}
    </aside>
  );
}
