// The picture and the sound of a world, which they only read. Start here; contract.ts is what the app may ask of them.
import { PerspectiveCamera, Vector3 } from "three";
import type { Content, EffectContent } from "../data/kinds.ts";
import { need } from "../data/lookup.ts";
import { isRegion } from "../game/adventure/region-view.ts";
import type { WorldView } from "../world/state.ts";
import { toScreen } from "./camera/lens.ts";
import type { CameraKind, CloseUp, ScreenPoint, Stage } from "./contract.ts";
import { rgb } from "./maths.ts";
import { modelLoader, type Model } from "./models.ts";
import { fileOf, isPlainCastle, lookOf, needsOf } from "./needs.ts";
import { Painter } from "./painter.ts";
import { mixPaints } from "./paints.ts";
import { buildPlainCastle } from "./scenery/scenery.ts";
import { Quality } from "./quality.ts";
import { Showing } from "./showing.ts";

/** The clock of wind and fire starts over after this long, before a shader's floats grow coarse. */
const CLOCK_SPAN_S = 3600;

function isSameLevel(shown: WorldView, next: WorldView): boolean {
  if (isRegion(shown) || isRegion(next)) return shown === next;
  const [a, b] = [shown.setup, next.setup];
  return a.level === b.level && a.bundle === b.bundle && a.encounter === b.encounter;
}

/** Throws when the browser has no WebGL 2. The canvas is sized by CSS, and the stage follows it. */
export function createStage(canvas: HTMLCanvasElement, content: Content & Partial<EffectContent>): Stage {
  const painter = new Painter(canvas, mixPaints(content.palette));
  const load = modelLoader(import.meta.env.BASE_URL);
  const quality = new Quality();
  const camera = new PerspectiveCamera(60, 1, 0.8, 1000);
  const point = new Vector3();
  const frame = {
    blend: 1,
    tick: 0,
    timeS: 0,
    heroColour: rgb(need(content.teams, content.game.start.team).colour),
    calm: false,
  };
  let showing: Showing | undefined;
  let cameraKind: CameraKind = "orbit";
  let closeUp: CloseUp | null = null;
  let shows = 0;

  async function loadFighter(world: WorldView, name: string): Promise<Model> {
    return { ...(await load(fileOf(content, world, name))), name };
  }

  function draw(blend: number, elapsedS: number): void {
    if (!showing) return;
    frame.blend = blend;
    frame.tick = showing.world.state.tick - 1 + blend;
    frame.timeS = (frame.timeS + elapsedS) % CLOCK_SPAN_S;
    painter.fit(quality.level);
    showing.draw(camera, cameraKind, frame, elapsedS);
  }

  function project(x: number, y: number, z: number, out: ScreenPoint): void {
    toScreen(camera, point.set(x, y, z), painter.width, painter.height, out);
  }

  // A paused game draws no frames of its own, and must not be left stretched or blank.
  new ResizeObserver(() => {
    painter.measure();
    draw(frame.blend, 0);
  }).observe(canvas);
  canvas.addEventListener("webglcontextrestored", () => {
    if (showing) painter.drawStillShadows();
    draw(frame.blend, 0);
  });

  return {
    async show(world) {
      const turn = ++shows;
      const {
        kits: [castle, ...moreKits],
        fighters,
        battle,
      } = needsOf(world);
      const [kits, models, fight, builder] = await Promise.all([
        Promise.all([load(castle), ...moreKits.map(load)]),
        Promise.all(fighters.map((name) => loadFighter(world, name))),
        battle ? import("./battle/battle.ts") : undefined,
        isPlainCastle(world) ? undefined : import("./scenery/level/level-scenery.ts"),
      ]);
      if (turn !== shows) return;
      const look = isRegion(world) ? world.look : lookOf(content, world.setup);
      // A retry, or the step from the menu into its own room, finds the level already built.
      const standing = showing && isSameLevel(showing.world, world) ? showing.scenery : undefined;
      if (!standing) showing?.scenery.leave();
      const scenery = standing ?? (builder?.buildLevel ?? buildPlainCastle)(world, look, kits, painter);
      painter.addCrowds(models);
      // Shown again, as after a lost context, a fight keeps its camera.
      if (showing?.world !== world)
        showing = new Showing(world, scenery, look, painter, fight?.fightStarter(content.effects));
      showing.cutTo(closeUp);
      painter.measure();
      painter.compile(camera);
      draw(1, 0);
    },
    setCamera(kind) {
      if (kind !== cameraKind && kind !== "free") showing?.restartCamera();
      cameraKind = kind;
    },
    setCloseUp(wanted) {
      closeUp = wanted;
      showing?.cutTo(closeUp);
    },
    pan: (right, forward) => showing?.free.pan(right, forward),
    zoom: (factor) => showing?.free.zoom(factor),
    jump() {
      showing = showing?.afresh();
    },
    setHeroColour(colour) {
      frame.heroColour = rgb(colour);
    },
    setOptions(options) {
      quality.setting = options.quality;
      frame.calm = options.reducedMotion;
      painter.uniforms.uColourSafe.value = Number(options.colourSafe);
    },
    afterStep: (events) => showing?.step(events),
    celebrate: (cheer) => showing?.battle?.cheers.start(cheer),
    draw,
    noteFrameTime: (frameMs) => quality.noteFrame(frameMs),
    look: (right, down) => (cameraKind === "free" ? showing?.free : showing?.follow)?.look(right, down),
    forward: () => showing?.follow.forward() ?? { x: 0, z: -1 },
    project,
    projectFighter(fighterId, heightM, out) {
      const at = showing?.cast.actors.get(fighterId)?.at;
      if (at) project(at.x, at.y + heightM, at.z, out);
      else out.behind = true;
    },
    stats: () => painter.stats(),
  };
}
