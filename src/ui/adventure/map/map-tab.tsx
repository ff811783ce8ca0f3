import { Footprints } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { need } from "../../../data/lookup.ts";
import { STAGES } from "../../../data/schemas/level.ts";
import { isRegion, type Spot } from "../../../game/adventure/region-view.ts";
import { roadsFrom } from "../../../game/adventure/roads.ts";
import { spotsOf } from "../../../game/adventure/spots.ts";
import { regionIdOf } from "../../../progress/hero/hero.ts";
import { isChestOpen, stageOf } from "../../../progress/hero/quests.ts";
import { heroOf } from "../../../world/fighters/fighters.ts";
import { inLanguage, t } from "../../i18n.ts";
import { Choice } from "../../widgets/fields.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { spotName } from "../view-model/spot-facts.ts";
import type { AdventureViewModel } from "../view-model/view-model.ts";
import { Island } from "./island.tsx";
import { isOnMap } from "./markers.ts";
import { Pin, RegionChart } from "./region-chart.tsx";

function noteOn({ content }: AdventureViewModel, { key, kind, id, mark, state }: Spot): string {
  if (key.startsWith("event:")) return t("adventure.map.eventBoss");
  if (mark) return t(`adventure.marks.${mark}`);
  if (state === "locked") return t("adventure.map.locked");
  return kind === "npc" ? inLanguage(need(content.npcs, id).title) : "";
}

/** How far each region has been won back. */
function RegionRows({ viewModel }: { viewModel: AdventureViewModel }): JSX.Element {
  const regions = Object.values(viewModel.content.regions).sort((a, b) => a.levels.from - b.levels.from);
  return (
    <ul class="region-rows">
      {regions.map(({ id, name, summary }) => {
        const stage = stageOf(viewModel.content, viewModel.hero.value, id);
        return (
          <li key={id} data-stage={stage}>
            <strong>{inLanguage(name)}</strong>
            <b>{t(`adventure.stages.${stage}`)}</b>
            <div class="bar" style={{ "--share": (STAGES.indexOf(stage) + 1) / STAGES.length }}>
              <i class="fill" />
            </div>
            {stage !== "liberated" && <small>{inLanguage(summary)}</small>}
          </li>
        );
      })}
    </ul>
  );
}

export function MapTab({ viewModel }: { viewModel: AdventureViewModel }): JSX.Element {
  const { content } = viewModel;
  const hero = viewModel.hero.value;
  const here = regionIdOf(content, hero);
  const [regionId, setRegionId] = useState(here);
  const [view, setView] = useState<"region" | "island">("region");
  const region = need(content.regions, regionId);
  const stage = stageOf(content, hero, regionId);
  const open = roadsFrom(content, hero, here).has(regionId);
  const world = viewModel.world.value;
  const mayWalk = open && isRegion(world);
  const fighter = isRegion(world) && world.region.id === regionId ? heroOf(world) : undefined;
  const secrets = region.chests.filter(({ secret }) => secret);
  const found = secrets.filter(({ id }) => isChestOpen(hero, id)).length;
  const spots = spotsOf(content, hero, regionId, viewModel.now.value)
    .filter((spot) => isOnMap(region, spot, fighter))
    .sort((a, b) => Number(b.mark !== null) - Number(a.mark !== null));
  const walkTo = ({ key }: Spot): void => {
    if (mayWalk) viewModel.goAnd({ type: "walk_to_spot", region: regionId, key });
  };
  const show = (id: string): void => {
    setRegionId(id);
    setView("region");
  };
  return (
    <div class="map-tab">
      {view === "island" ? (
        <Island viewModel={viewModel} onChoose={show} />
      ) : (
        <RegionChart {...{ viewModel, region, stage, spots }} hero={fighter} onChoose={walkTo} />
      )}
      <div class="stack">
        <Choice
          label={t("adventure.tabs.map")}
          options={[
            ["region", inLanguage(region.name)],
            ["island", t("adventure.map.island")],
          ]}
          value={view}
          onChange={setView}
        />
        {view === "island" ? (
          <RegionRows viewModel={viewModel} />
        ) : (
          <>
            <p class="region-facts" data-stage={stage}>
              <strong>{t(`adventure.stages.${stage}`)}</strong>
              <span>{t("adventure.map.levels", region.levels)}</span>
              {secrets.length > 0 && <span>{t("adventure.map.secrets", { found, all: secrets.length })}</span>}
              <span>{t(mayWalk ? "adventure.map.how" : open ? "adventure.inFight" : "adventure.map.closed")}</span>
            </p>
            <div class="places">
              {spots.map((spot) => (
                <button
                  key={spot.key}
                  type="button"
                  class="button"
                  data-spot={spot.key}
                  disabled={!mayWalk}
                  onClick={() => walkTo(spot)}
                >
                  <Pin viewModel={viewModel} spot={spot} hero={fighter} />
                  <span>
                    {spotName(spot)}
                    <small>{noteOn(viewModel, spot)}</small>
                  </span>
                  <Icon shape={Footprints} />
                </button>
              ))}
            </div>
          </>
        )}
      </div>
    </div>
  );
}
