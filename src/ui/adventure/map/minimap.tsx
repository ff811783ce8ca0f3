import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { outdoorThemeOf } from "../../../data/levels.ts";
import type { Point } from "../../../data/schemas/fields.ts";
import type { RegionView, Spot } from "../../../game/adventure/region-view.ts";
import { heroOf, isEngaged } from "../../../world/fighters/fighters.ts";
import { levelOf, type Level } from "../../../world/level/level.ts";
import { latching } from "../../hud/fight/latching.ts";
import { inLanguage, t } from "../../i18n.ts";
import { KeyHint } from "../../input/key-hints.tsx";
import type { RealmExtras } from "../view-model/realm-extras.ts";
import { MARK_SIGNS } from "../view-model/spot-facts.ts";
import type { AdventureProps } from "../view-model/view-model.ts";
import { elevationOf, isOnMap, type MarkerElevation } from "./markers.ts";
import { chartSpanM, GROUNDS, paintChart } from "./paint.ts";

const SIZE_PX = 256;
/** From the hero to the rim. */
const REACH_M = 32;
/** Markers are sized in units of which this many reach from the hero to the rim. */
const RIM = 21;
const MARK = 3.2;
const EVERY_STEPS = 4;
const INK = "#0b1c27";
const SPOT_COLOURS: Readonly<Record<Spot["kind"], string>> = {
  npc: "#ffffff",
  camp: "#ff4034",
  chest: "#ffb84d",
  find: "#ffd45c",
  exit: "#8ff7ec",
  gate: "#cdaeff",
  place: "#ffffff",
  set_piece: "#ffd45c",
};

function disc(pen: CanvasRenderingContext2D, { x, z }: Point, radius: number, colour: string, square = false): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x - radius, z - radius, 2 * radius, 2 * radius, square ? 0 : radius);
  pen.fill();
  pen.stroke();
}

/** An arrowhead over a marker that is above the hero, or under one that is below him. */
function elevationArrow(
  pen: CanvasRenderingContext2D,
  { x, z }: Point,
  radius: number,
  elevation: MarkerElevation,
): void {
  if (!elevation) return;
  const way = elevation === "above" ? -1 : 1;
  const arrow = new Path2D(`M${x - 1.4} ${z + way * radius}h2.8l-1.4 ${way * 1.9}z`);
  pen.fillStyle = "#ffffff";
  pen.fill(arrow);
  pen.stroke(arrow);
}

/** It turns with the camera, so that up on the map is ahead on the screen. */
function paint(
  pen: CanvasRenderingContext2D,
  chart: HTMLCanvasElement,
  world: RegionView,
  forward: Point,
  isMate?: RealmExtras["isMate"],
): void {
  const hero = heroOf(world);
  const turn = -Math.atan2(forward.x, -forward.z);
  const scale = SIZE_PX / 2 / RIM;
  const zoom = RIM / REACH_M;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const onMap = (at: Point, most = Infinity): Point => {
    const [x, z] = [at.x - hero.x, at.z - hero.z];
    const pull = Math.min(zoom, most / Math.hypot(x, z));
    return { x: (x * cos - z * sin) * pull, z: (x * sin + z * cos) * pull };
  };
  pen.setTransform(scale, 0, 0, scale, SIZE_PX / 2, SIZE_PX / 2);
  pen.fillStyle = GROUNDS[outdoorThemeOf(world.setup.level)].beyond;
  pen.fillRect(-RIM, -RIM, 2 * RIM, 2 * RIM);
  pen.save();
  pen.rotate(turn);
  pen.scale(zoom, zoom);
  pen.translate(-hero.x, -hero.z);
  const spanM = chartSpanM(world.setup.level);
  pen.drawImage(chart, -spanM / 2, -spanM / 2, spanM, spanM);
  pen.lineCap = pen.lineJoin = "round";
  pen.setLineDash([0.1, 2.5]);
  pen.lineWidth = 1.5;
  pen.strokeStyle = "#0d6f6b";
  pen.beginPath();
  for (const { x, z } of [...world.route.toReversed(), hero]) pen.lineTo(x, z);
  pen.stroke();
  pen.restore();

  pen.strokeStyle = INK;
  pen.lineWidth = 0.4;
  for (const spot of world.spots) {
    if (spot.mark !== null || spot.state !== "open" || !isOnMap(world.region, spot, hero)) continue;
    disc(pen, onMap(spot), 1.2, SPOT_COLOURS[spot.kind]);
    elevationArrow(pen, onMap(spot), 1.2, elevationOf(spot, hero));
  }
  for (const fighter of world.state.fighters) {
    if (fighter === hero || !isEngaged(fighter)) continue;
    const enemy = fighter.side === "enemy";
    if (isMate?.(fighter.id)) disc(pen, onMap(fighter, RIM - MARK / 2), 1.6, "#5fe08a");
    else disc(pen, onMap(fighter), fighter.boss ? 1.8 : 1, enemy ? "#ff4034" : "#62bfff", enemy);
    if (enemy) elevationArrow(pen, onMap(fighter), 1, elevationOf(fighter, hero));
  }
  pen.font = "800 5px Cairo, sans-serif";
  pen.textAlign = "center";
  for (const spot of world.spots) {
    if (spot.mark === null) continue;
    const elevation = elevationOf(spot, hero);
    const at = onMap(spot, RIM - MARK - (elevation ? 1.4 : 0));
    disc(pen, at, MARK - 0.4, spot.mark === "ready" ? "#5fe08a" : "#ffd45c");
    elevationArrow(pen, at, MARK - 0.4, elevation);
    pen.fillStyle = INK;
    pen.fillText(MARK_SIGNS[spot.mark], at.x, at.z + 1.7);
  }
  pen.rotate(turn + Math.atan2(hero.faceX, -hero.faceZ));
  pen.fillStyle = "#2fe0cf";
  const arrow = new Path2D("M0-3L2.3 2.4 0 1.2-2.3 2.4z");
  pen.fill(arrow);
  pen.stroke(arrow);
}

export function Minimap({
  viewModel,
  controls,
  readout,
  realmExtras,
  world,
}: AdventureProps & { world: RegionView }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    const chart = document.createElement("canvas");
    let charted: Level | undefined;
    let paintedTick = -Infinity;
    return readout.watch({
      afterStep: () => undefined,
      read() {
        if (!pen || world.state.tick < paintedTick + EVERY_STEPS) return;
        paintedTick = world.state.tick;
        if (charted !== levelOf(world)) paintChart(chart, (charted = levelOf(world)));
        paint(pen, chart, world, viewModel.forward, realmExtras?.isMate);
      },
    });
  }, [world]);
  const name = inLanguage(world.region.name);
  return (
    <button {...latching(controls, "map")} class="minimap" aria-label={`${t("adventure.tabs.map")}: ${name}`}>
      <canvas ref={canvas} width={SIZE_PX} height={SIZE_PX} />
      <span>{name}</span>
      <KeyHint controls={controls} of={["map"]} />
    </button>
  );
}
