import { Anchor, Castle, Lock, Pickaxe, TreePalm, type IconNode } from "lucide";
import type { JSX } from "preact";
import { need } from "../../../data/lookup.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import type { Land } from "../../../data/schemas/land.ts";
import { regionIdOf } from "../../../progress/hero/hero.ts";
import { stageOf } from "../../../progress/hero/quests.ts";
import { roadsFrom } from "../../../session/adventure/roads.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Icon } from "../../widgets/icon.tsx";
import type { Saga } from "../saga.ts";

const THEME_ICONS: Readonly<Record<Land["theme"], IconNode>> = {
  town: Anchor,
  oasis: TreePalm,
  quarry: Pickaxe,
  keep: Castle,
};
const COAST = "M48 3l17 3 10 11 12 8 4 14 6 12-4 16-13 8-7 13-15 8-9-5-12 4-14-9-4-13-13-10-3-17 6-15 13-8 9-14z";
const PEAKS = "M66 40l6-13 7 13zM75 41l5-9 6 9zM60 34l4-8 5 8zM32 26l4-8 5 8z";
const GROVES = "M14 60l3-7 3 7zM20 66l3-7 3 7zM26 62l3-7 3 7zM64 78l3-7 3 7zM70 73l3-7 3 7zM46 48l3-7 3 7z";

/** From the map's −1 to 1 into the drawing's 0 to 100. */
function onIsland({ x, z }: Point): Point {
  return { x: 50 + 50 * x, z: 50 + 50 * z };
}

export function Island({ saga, onChoose }: { saga: Saga; onChoose: (region: string) => void }): JSX.Element {
  const { content } = saga;
  const hero = saga.hero.value;
  const regions = Object.values(content.regions);
  const here = regionIdOf(content, hero);
  const open = roadsFrom(content, hero, here);
  return (
    <div class="atlas island">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={COAST} fill="#e9d29a" stroke="#38b6c4" stroke-width="7" stroke-linejoin="round" paint-order="stroke" />
        <path d={COAST} fill="#97a55e" transform="translate(5 5) scale(.9)" />
        <path d={PEAKS} fill="#8b735c" />
        <path d={GROVES} fill="#4f8347" />

        {regions.flatMap(({ id, map_at, exits }) =>
          exits.map(({ to }) => {
            const [from, end] = [onIsland(map_at), onIsland(need(content.regions, to).map_at)];
            return <line key={`${id} ${to}`} x1={from.x} y1={from.z} x2={end.x} y2={end.z} />;
          }),
        )}
      </svg>
      {regions.map(({ id, name, land, map_at }) => {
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
              <Icon shape={open.has(id) ? THEME_ICONS[need(content.lands, land).theme] : Lock} />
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
