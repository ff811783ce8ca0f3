import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  Box3,
  BufferGeometry,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Raycaster,
  Vector3,
  Vector4,
} from "three";
import { describe, expect, it } from "vitest";
import { levelInStage } from "../../src/data/levels.ts";
import {
  levelRecord,
  PLATFORM_KINDS,
  PROP_KINDS,
  STAGES,
  STRUCTURE_KINDS,
  THEMES,
} from "../../src/data/schemas/level.ts";
import { NO_ASSISTS, roomOfMode, setupOf } from "../../src/game/room.ts";
import { Fader } from "../../src/scene/camera/blockers.ts";
import { parseModel } from "../../src/scene/models.ts";
import { isPlainCastle, needsOf } from "../../src/scene/needs.ts";
import { mixPaints } from "../../src/scene/paints.ts";
import { Baker } from "../../src/scene/scenery/bake.ts";
import { bakeChunks, ChunkedGeometry, Sight } from "../../src/scene/scenery/level/chunks.ts";
import { Cutouts } from "../../src/scene/scenery/level/cutouts.ts";
import { SCENERY_TRIANGLES } from "../../src/scene/scenery/level/level-scenery.ts";
import { LevelPlan } from "../../src/scene/scenery/level/plan.ts";
import { planPlatform } from "../../src/scene/scenery/level/platforms.ts";
import { planProp } from "../../src/scene/scenery/level/props/props.ts";
import { planScatter } from "../../src/scene/scenery/level/scatter.ts";
import { planStructures, readStructures } from "../../src/scene/scenery/level/structures.ts";
import { surveyLevel } from "../../src/scene/scenery/level/survey.ts";
import { bakeTerrain } from "../../src/scene/scenery/level/terrain.ts";
import { fittingsOf } from "../../src/scene/scenery/region/fittings.ts";
import { createWorld } from "../../src/world/create.ts";
import { parapetsOf, solidOfPlatform } from "../../src/world/level/build.ts";
import { levelWith } from "../../src/world/level/level.ts";
import { footprintOf, pointIn, topNear } from "../../src/world/level/solid.ts";
import { content } from "../support/content.ts";

const bytesOf = (name) => new Uint8Array(readFileSync(`public/models/${name}.glb`));
// Read once, since a part reads its faces afresh each time that it is asked.
const kits = ["castle", "ruins", "level"]
  .map((name) => parseModel(name, bytesOf(name).buffer))
  .map((kit) => ({ ...kit, parts: kit.parts.map((part) => ({ ...part })) }));
const paints = mixPaints(content.palette);
const look = content.looks.day;
const duel = createWorld(setupOf(content, roomOfMode(content, "duel", 1), NO_ASSISTS));
const challenge = (encounter) =>
  createWorld(setupOf(content, { ...roomOfMode(content, "siege", 1), encounter }, NO_ASSISTS));

const worldOn = (written) => ({
  state: duel.state,
  setup: { ...duel.setup, level: levelRecord.parse({ id: "test", theme: "oasis", half_size_m: 14, ...written }) },
});

function regionIn(id, stage) {
  const region = content.regions[id];
  const level = levelInStage(content.levels[region.level], stage);
  return { state: duel.state, setup: { ...duel.setup, level }, region, stage, spots: [] };
}

function bakerOf(placements) {
  const baker = new Baker(kits, [], paints.white);
  for (const placement of placements) baker.add(placement);
  return baker;
}

const boundsOf = ({ positions, count }) => new Box3().setFromArray(positions.subarray(0, count * 3));

/** Gives the height of the highest face that is drawn at a place. */
function drawnHeights(mesher) {
  const mesh = new Mesh(mesher.fill(new BufferGeometry()), new MeshBasicMaterial({ side: DoubleSide }));
  return ({ x, z }) => new Raycaster(new Vector3(x, 99, z), new Vector3(0, -1, 0)).intersectObject(mesh)[0]?.point.y;
}

const HILL = { roughness_m: 1, landforms: [{ through: [{ x: 4, y: 7, z: -3 }], radius_m: 2, edge_m: 7 }] };

describe("the terrain", () => {
  it.each(THEMES)("of the theme %s is drawn at the heightfield's height wherever one can walk", (theme) => {
    const plan = new LevelPlan(worldOn({ theme, terrain: HILL }), look, paints);
    const drawnAt = drawnHeights(bakeTerrain(plan, []).mesher);
    for (let x = -13.9; x < 14; x += 3.09)
      for (let z = -13.9; z < 14; z += 3.97)
        if (plan.geometry.distanceToEdge(x, z) > 0)
          expect(drawnAt({ x, z })).toBeCloseTo(plan.geometry.ground.heightAt(x, z), 3);
  });

  it("shows rock where it is too steep to walk on, and nowhere far from that", () => {
    const plan = new LevelPlan(worldOn({ terrain: HILL }), look, paints);
    const { ground } = plan.geometry;
    const { position, traits } = bakeTerrain(plan, []).mesher.fill(new BufferGeometry()).attributes;
    const faces = Array.from({ length: position.count / 3 }, (_, face) => {
      const mean = (of, axis) => [0, 1, 2].reduce((sum, at) => sum + of.getComponent(face * 3 + at, axis) / 3, 0);
      return { x: mean(position, 0), z: mean(position, 2), rock: mean(traits, 1) / 255 };
    }).filter(({ x, z }) => plan.geometry.distanceToEdge(x, z) > 3);
    const cliffs = faces.filter(({ x, z }) => !ground.isWalkable(x, z));
    expect(cliffs.length).toBeGreaterThan(50);
    expect(cliffs.filter(({ rock }) => rock < 0.33)).toEqual([]);
    expect(faces.filter(({ x, z, rock }) => rock > 0 && ground.isWalkableAround(x, z, 1.5))).toEqual([]);
  });

  it("has nothing scattered above the knee where one can walk", () => {
    const plan = new LevelPlan(worldOn({ terrain: HILL }), look, paints);
    planScatter(plan);
    const walked = plan.placements.filter(({ at }) => plan.geometry.ground.isWalkable(at[0], at[2]));
    expect(walked.length).toBeGreaterThan(50);
    for (const placement of walked) {
      const [x, y, z] = placement.at;
      expect(y).toBe(plan.geometry.ground.heightAt(x, z));
      expect(boundsOf(bakerOf([{ ...placement, slope: undefined }]).mesher).max.y - y).toBeLessThan(0.6);
    }
  });
});

describe.each([0, 37, 200])("turned by %i°", (turn_deg) => {
  const box = { at: { x: 2, z: -1 }, width_m: 5, depth_m: 8, turn_deg };

  it.each(PLATFORM_KINDS)("a %s is drawn under the feet, and its parapets where they stop a body", (kind) => {
    const rise_m = ["stairs", "ramp", "bridge", "rubble"].includes(kind) ? 3 : 0;
    const slab = ["bridge", "deck"].includes(kind) && { thickness_m: 0.5 };
    const platforms = [{ kind, ...box, top_m: 3, rise_m, parapets: ["west", "north"], ...slab }];
    const plan = new LevelPlan(worldOn({ platforms }), look, paints);
    const [platform] = plan.level.platforms;
    planPlatform(plan, platform, 0);
    const drawnAt = drawnHeights(bakerOf(plan.placements).mesher);
    const solid = solidOfPlatform(platform);
    for (const east of [-1.7, 0.1, 1.9])
      for (const north of [-3.5, -0.9, 1.3, 3.2]) {
        const at = pointIn(solid, east, north);
        expect(Math.abs(drawnAt(at) - topNear(solid, at.x, at.z))).toBeLessThan(kind === "rubble" ? 0.4 : 0.15);
      }
    for (const parapet of parapetsOf(solid, platform.parapets, []))
      expect(Math.abs(drawnAt(parapet) - parapet.topM)).toBeLessThan(0.4);
    expect(drawnAt(pointIn(solid, 3.6, 0))).toBeUndefined();
  });

  it.each(PROP_KINDS.filter((kind) => kind !== "pond"))("a %s fills its box on a terrace, in any theme", (kind) => {
    const platforms = [{ kind: "terrace", at: { x: 0, z: 0 }, width_m: 22, depth_m: 22, top_m: 6 }];
    for (const theme of THEMES) {
      const plan = new LevelPlan(worldOn({ theme, platforms, props: [{ kind, ...box, depth_m: 2 }] }), look, paints);
      const [prop] = plan.level.props;
      planProp(plan, prop);
      const boxes = plan.placements.map((placement) => boundsOf(bakerOf([placement]).mesher));
      expect(Math.min(...boxes.map(({ min }) => min.y))).toBeGreaterThan(5.4);
      for (const east of [-2, 0.3, 2]) {
        const { x, z } = pointIn(footprintOf(prop), east, 0.2);
        expect(Math.min(...boxes.map((each) => each.distanceToPoint(new Vector3(x, 6.1, z)))), theme).toBeLessThan(
          0.15,
        );
      }
    }
  });

  it.each(STRUCTURE_KINDS)("a %s gives way to its rubble, and stands again when time goes back", (kind) => {
    const leaves = [{ kind: "rubble", ...box, top_m: 0.8 }];
    const structures = [{ id: "it", card: "any", kind, ...box, height_m: 4, leaves }];
    const plan = new LevelPlan(worldOn({ structures }), look, paints);
    const topWhen = (fallen) =>
      boundsOf(bakerOf(plan.collect(() => planStructures(plan, levelWith(plan.level, fallen)))).mesher).max.y;
    const [standing, fallen, again] = [[], ["it"], []].map(topWhen);
    expect(Math.abs(standing - 4)).toBeLessThan(0.3);
    expect(Math.abs(fallen - 0.8)).toBeLessThan(0.45);
    expect(again).toBe(standing);
  });
});

describe("a structure", () => {
  it("cracks in stages, and flashes just after a blow", () => {
    const world = challenge("gate_breaker");
    const gate = world.state.fighters.find(({ structure }) => structure === world.setup.level.structures[0].id);
    const shown = (share, tick) => {
      const into = new Float32Array(200);
      Object.assign(gate, { hp: gate.card.stats.hp_max * share, lastHurtTick: 100 });
      readStructures(world, { tick, calm: false }, into);
      return [...into.subarray(0, 2)];
    };
    expect([1, 0.8, 0.7, 0.4, 0.1].map((share) => Math.round(shown(share, 200)[0] * 3))).toEqual([0, 0, 1, 2, 3]);
    expect([100, 200].map((tick) => shown(1, tick)[1])).toEqual([1, 0]);
  });

  it("needs no model of its own", () => {
    expect(needsOf(challenge("gate_breaker")).fighters).not.toContain("structure");
  });
});

describe("the castle's wall", () => {
  it("rises above a platform that touches it", () => {
    const platforms = [{ kind: "tower", at: { x: 11, z: 0 }, width_m: 6, depth_m: 6, top_m: 7 }];
    const plan = surveyLevel(worldOn({ theme: "castle", wall_thickness_m: 1, platforms }), look, paints);
    const walls = plan.placements.filter(({ piece, at }) => piece.startsWith("wall") && at[0] > 13.9);
    expect(drawnHeights(bakerOf(walls).mesher)({ x: 14, z: 0.3 })).toBeGreaterThan(8.5);
  });
});

describe.each(Object.keys(content.regions))("the region %s", (id) => {
  it("burns only at war, and flies its flags only in a siege and when it is free", () => {
    const plans = STAGES.map((stage) => surveyLevel(regionIn(id, stage), look, paints));
    expect(plans.map(({ fires }) => fires.some(({ size }) => size > 1))).toEqual([true, true, false, false]);
    const flags = plans.map(({ placements }) => placements.filter(({ piece }) => piece === "standard").length);
    expect(Math.min(flags[1], flags[3])).toBeGreaterThan(Math.max(flags[0], flags[2]));
  });

  it("keeps within its triangles from any side, with all that is near the camera drawn", () => {
    const plan = surveyLevel(regionIn(id, "liberated"), look, paints);
    const baker = bakerOf([]);
    const chunks = bakeChunks(baker, plan.placements);
    const solids = new ChunkedGeometry(baker.mesher, chunks, SCENERY_TRIANGLES);
    const ground = bakeTerrain(plan, []);
    const terrain = new ChunkedGeometry(ground.mesher, ground.chunks, SCENERY_TRIANGLES);
    const sight = new Sight();
    for (let side = 0; side < 8; side++) {
      const camera = new PerspectiveCamera(58, 844 / 390, 0.8, 1000);
      const [x, z] = [Math.sin(side) * plan.floorM, Math.cos(side) * plan.floorM];
      camera.position.set(x, plan.heightAt(x, z) + 7, z);
      camera.lookAt(0, -20, 0);
      expect([sight.update(camera), sight.update(camera)]).toEqual([true, false]);
      solids.cull(sight, terrain.cull(sight));
      expect((solids.geometry.drawRange.count + terrain.geometry.drawRange.count) / 3).toBeLessThanOrEqual(
        SCENERY_TRIANGLES,
      );
      const drawn = new Set(solids.geometry.index.array.subarray(0, solids.geometry.drawRange.count));
      const near = sight
        .visible(chunks)
        .filter(({ awayM, chunk }) => awayM < 60 && chunk.details[0][1] > chunk.details[0][0]);
      expect(near.filter(({ chunk }) => !chunk.details.some(([first]) => drawn.has(first)))).toEqual([]);
    }
  });
});

describe("a boss's level", () => {
  it.each(THEMES.filter((theme) => theme !== "castle"))(
    "of the theme %s has its gate and monument with no region",
    (theme) => {
      const { placements } = surveyLevel(worldOn({ theme }), look, paints);
      const countOf = (...pieces) =>
        placements.filter(({ piece, at }) => pieces.includes(piece) && Math.abs(at[0]) < 6).length;
      expect([countOf("gate"), countOf("colossus", "sting")]).toEqual([1, 2]);
      expect(boundsOf(bakerOf(placements).mesher).getSize(new Vector3()).length()).toBeLessThan(200);
    },
  );
});

describe("what hides the hero", () => {
  it("has a wide hole cut in it when it is a bridge overhead, and a narrow one otherwise", () => {
    const platforms = [{ kind: "bridge", at: { x: 0, z: 3 }, width_m: 20, depth_m: 4, top_m: 4, thickness_m: 0.6 }];
    const level = levelWith(worldOn({ platforms }).setup.level);
    const holesAt = (z) => {
      const holes = [new Vector4(), new Vector4()];
      const watched = [new Vector3(0, 0, z), new Vector3(0, 0, z - 12)];
      new Cutouts().update(level, new Vector3(0, 7, z + 8), watched, 0, holes);
      return holes.map(({ w }) => w);
    };
    expect([holesAt(0), holesAt(5.5)]).toEqual([
      [6, 0],
      [2.4, 0],
    ]);
  });

  it.each(Object.keys(content.regions))("fades whole when it is an arch that he has just come into %s by", (id) => {
    const plan = surveyLevel(regionIn(id, "ruined"), look, paints);
    const arches = plan.placements.filter(({ piece }) => piece === "arch");
    expect(arches).toHaveLength(plan.region.exits.length);
    for (const { at, yaw, group } of arches) {
      const inward = new Vector3(Math.sin(yaw), 0, Math.cos(yaw));
      const hero = new Vector3(...at).addScaledVector(inward, 4);
      const eye = hero
        .clone()
        .addScaledVector(inward, -9)
        .setY(hero.y + 7);
      const fades = new Float32Array(plan.blockers.length + 1);
      new Fader(plan.blockers, fades).update(eye, [hero], Infinity);
      expect(fades[group]).toBe(1);
    }
  });
});

describe("the fittings", () => {
  it("bar a locked exit's arch, and open a spent chest, each on its floor", () => {
    const plan = new LevelPlan(regionIn("oasis", "besieged"), look, paints);
    const fittingOf = (kind, at, state) => fittingsOf(plan, [{ ...at, kind, state }])[0];
    const [{ at: exit }] = plan.region.exits;
    expect([fittingOf("exit", exit, "locked").piece, fittingOf("exit", exit, "open")]).toEqual(["bars", undefined]);
    const { at, top_m } = plan.level.platforms.find(({ kind }) => kind === "tower");
    expect(fittingOf("chest", at, "open")).toMatchObject({ piece: "chest", at: [at.x, top_m, at.z] });
    expect(fittingOf("chest", at, "spent").piece).toBe("chest_open");
  });
});

describe("the downloads", () => {
  it("leave the code for height out of a plain castle", () => {
    expect(isPlainCastle(duel)).toBe(true);
    expect(
      [{ terrain: HILL }, { theme: "oasis" }].map((changes) => isPlainCastle(worldOn({ theme: "castle", ...changes }))),
    ).toEqual([false, false]);
  });

  it("hold the level's kit to 60 kB", () => {
    expect(gzipSync(bytesOf("level")).length).toBeLessThan(60_000);
  });
});
