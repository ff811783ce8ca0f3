import { Anchor, Castle, Lock, Pickaxe, TreePalm, type IconNode } from "lucide";
import type { JSX } from "preact";
import { outdoorThemeOf, type OutdoorTheme } from "../../../data/levels.ts";
import { need } from "../../../data/lookup.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import { roadsFrom } from "../../../game/adventure/roads.ts";
import { regionIdOf } from "../../../progress/hero/hero.ts";
import { stageOf } from "../../../progress/hero/quests.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Icon } from "../../widgets/icon.tsx";
import type { AdventureViewModel } from "../view-model/view-model.ts";
import { GROUNDS } from "./paint.ts";

const THEME_ICONS: Readonly<Record<OutdoorTheme, IconNode>> = {
  town: Anchor,
  oasis: TreePalm,
  quarry: Pickaxe,
  keep: Castle,
};
const COAST = "M48 3l17 3 10 11 12 8 4 14 6 12-4 16-13 8-7 13-15 8-9-5-12 4-14-9-4-13-13-10-3-17 6-15 13-8 9-14z";
const COUNTRY = "M-19-4l5-9 11-4 13 2 9 8 1 10-7 9-13 3-13-3-7-8z";
const [PEAKS, PEAKS_SHADE] = ["M-6 2l4-8 3 5 2-3 4 6z", "M-2-6l3 5-2 3zM3-4l4 6H3z"];
const [GROVE, GROVE_SHADE] = ["M-4 2l2-5 2 5zM-1 3l2.4-6 2.4 6z", "M-2-3l2 5h-2zM1.4-3l2.4 6H1.4z"];
/** Where hills and groves stand between the regions, and where the sea has waves. */
const WILDS = [
  [47, 41],
  [30, 27],
  [73, 29],
  [68, 74],
  [22, 64],
  [53, 62],
  [63, 36],
  [30, 68],
  [77, 68],
] as const;
const SWELL = [
  [5, 9],
  [86, 7],
  [4, 86],
  [11, 93],
  [87, 90],
] as const;
/** A region's country, round its emblem: the ground, and what stands on it in a light and a dark colour. */
const SCENERY: Readonly<Record<OutdoorTheme, { light: string; dark: string; colours: readonly [string, string] }>> = {
  town: {
    light: "M-16 0v-5h5v5zM-11-3v-7h5v7zM7-4v-5h6v5zM12 1v-4h5v4z",
    dark: "M-11.4-10v-1.2h5.8v1.2zM6.6-9v-1.2h6.8v1.2zM-14.3 0v-2.5h1.6V0zM13.7 1v-2h1.6v2z",
    colours: ["#fbf4e4", "#b4643c"],
  },
  oasis: {
    light: "M-6-10a6 3 0 0 1 12 0a6 3 0 0 1-12 0z",
    dark: "M-11-1l1-6-4 1 2-3-2-2 4 1 3-3v3l4 2-5 1-1 6zM11 0l1-6-4 1 2-3-2-2 4 1 3-3v3l4 2-5 1-1 6z",
    colours: ["#22b8cc", "#3f8244"],
  },
  quarry: {
    light: "M-17-1l1-4h2l1-4h4l2 8zM-7-7l1-4h3l1-4h6l1 4h2l1 4zM8-1l1-4h2l1-3h4l2 7z",
    dark: "M-11-9h2l2 8h-3zM1-15h3l1 4h2l1 4H3zM14-8h2l2 7h-3z",
    colours: ["#dc8552", "#86402c"],
  },
  keep: {
    light: "M-15 1V-10h1.7v2h1.6v-2h1.7v5h20v-5h1.7v2h1.6v-2H15V1z",
    dark: "M-13.2-2v-3h1.4v3zM11.8-2v-3h1.4v3zM-15 1h30v1.2h-30z",
    colours: ["#c4c8ce", "#464a52"],
  },
};

/** From the map's −1 to 1 into the drawing's 0 to 100. */
function onIsland({ x, z }: Point): Point {
  return { x: 50 + 50 * x, z: 50 + 50 * z };
}

export function Island({
  viewModel,
  onChoose,
}: {
  viewModel: AdventureViewModel;
  onChoose: (region: string) => void;
}): JSX.Element {
  const { content } = viewModel;
  const hero = viewModel.hero.value;
  const regions = Object.values(content.regions);
  const here = regionIdOf(content, hero);
  const open = roadsFrom(content, hero, here);
  return (
    <div class="atlas island">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={COAST} fill="#e9d29a" stroke="#38b6c4" stroke-width="7" stroke-linejoin="round" paint-order="stroke" />
        <path d={COAST} fill="#97a55e" transform="translate(5 5) scale(.9)" />
        {WILDS.map(([x, z], index) => (
          <g key={index} transform={`translate(${x} ${z})`}>
            <path d={index % 3 ? GROVE : PEAKS} fill={index % 3 ? "#5c8844" : "#c4b890"} />
            <path d={index % 3 ? GROVE_SHADE : PEAKS_SHADE} fill="rgb(30 50 40 / 0.35)" />
          </g>
        ))}
        {SWELL.map(([x, z], index) => (
          <path key={index} class="waves" d={`M${x} ${z}q1.5 2 3 0q1.5 2 3 0`} />
        ))}
        {regions.map(({ id, level, map_at }) => {
          const { x, z } = onIsland(map_at);
          const theme = outdoorThemeOf(need(content.levels, level));
          const { light, dark, colours } = SCENERY[theme];
          return (
            <g key={id} transform={`translate(${x} ${z - 2}) scale(.85)`}>
              <path d={COUNTRY} fill={GROUNDS[theme].ground} />
              <path d={light} fill={colours[0]} />
              <path d={dark} fill={colours[1]} />
            </g>
          );
        })}
        {regions.flatMap(({ id, map_at, exits }) =>
          exits.map(({ to }) => {
            const [from, end] = [onIsland(map_at), onIsland(need(content.regions, to).map_at)];
            return <line key={`${id} ${to}`} x1={from.x} y1={from.z} x2={end.x} y2={end.z} />;
          }),
        )}
      </svg>
      {regions.map(({ id, name, level, map_at }) => {
        const { x, z } = onIsland(map_at);
        const stage = stageOf(content, hero, id);
        return (
          <button
            key={id}
            type="button"
            class="region"
            style={{ left: `${x}%`, top: `${z}%` }}
            data-stage={stage}
            aria-current={id === here ? "location" : undefined}
            onClick={() => onChoose(id)}
          >
            <span class="emblem">
              <Icon shape={open.has(id) ? THEME_ICONS[outdoorThemeOf(need(content.levels, level))] : Lock} />
            </span>
            <span class="plaque">
              <strong>{inLanguage(name)}</strong>
              {t(`adventure.stages.${stage}`)}
            </span>
          </button>
        );
      })}
    </div>
  );
}
