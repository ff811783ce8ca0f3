import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Box3, Matrix4, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import {
  PROP_KINDS,
  STAGES,
  THEMES as ALL_THEMES,
  type LevelRecord,
  type Prop,
  type RegionStage,
} from "../../src/data/schemas/level.ts";
import { Fader } from "../../src/scene/camera/blockers.ts";
import { FADE_GROUPS } from "../../src/scene/gpu/shading.ts";
import { fittingsOf } from "../../src/scene/land/fittings.ts";
import { lairSite } from "../../src/scene/land/lair.ts";
import { LandPlan } from "../../src/scene/land/plan.ts";
import { planProp } from "../../src/scene/land/props/props.ts";
import { surveyLand } from "../../src/scene/land/survey.ts";
import { lairOf, needsOf } from "../../src/scene/needs.ts";
import { parseModel } from "../../src/scene/models.ts";
import { mixPaints } from "../../src/scene/paints.ts";
import type { Placement } from "../../src/scene/place/plan.ts";
import { levelInStage } from "../../src/data/levels.ts";
import type { Spot } from "../../src/game/adventure/region-view.ts";
import { NO_ASSISTS, roomOfMode, setupOf } from "../../src/game/room.ts";
import { begin, heroAt } from "../adventure/support.ts";
import { content } from "../support/content.ts";

const bytesOf = (name: string) =>
  new Uint8Array(readFileSync(new URL(`../../public/models/${name}.glb`, import.meta.url)));
const pieces = new Map(
  ["castle", "ruins", "land"].flatMap((kit) =>
    parseModel(kit, bytesOf(kit).buffer).parts.map(({ name, faces }) => {
      const box = new Box3().setFromPoints(faces.flatMap(({ corners }) => corners.map(({ at }) => new Vector3(...at))));
      return [name, { box, triangles: faces.length }] as const;
    }),
  ),
);
const THEMES = ALL_THEMES.filter((theme) => theme !== "castle");
const paints = mixPaints(content.palette);
const duel = setupOf(content, roomOfMode(content, "duel", 1), NO_ASSISTS);

function siteOf(regionId: string, stage: RegionStage, changes: Partial<LevelRecord> = {}) {
  const region = content.regions[regionId]!;
  const level = levelInStage({ ...content.levels[region.level]!, ...changes }, stage);
  return { setup: { ...duel, level }, region, level, stage, look: content.looks[level.looks[stage]]! };
}

function boxOf({ piece, at, yaw = 0, scale = 1 }: Placement) {
  const size = typeof scale === "number" ? new Vector3().setScalar(scale) : new Vector3(...scale);
  return pieces
    .get(piece)!
    .box.clone()
    .applyMatrix4(
      new Matrix4()
        .makeRotationY(yaw)
        .scale(size)
        .setPosition(...at),
    );
}

const countOf = (plan: LandPlan, piece: string) => plan.placements.filter((each) => each.piece === piece).length;

describe.each(Object.keys(content.regions))("the land of %s", (id) => {
  const plans = STAGES.map((stage) => surveyLand(siteOf(id, stage), paints));

  it("is built from the kits' pieces, and leaves triangles and fading groups to spare", () => {
    for (const { placements, blockers } of plans) {
      expect(placements.filter(({ piece }) => !pieces.has(piece))).toEqual([]);
      expect(placements.reduce((sum, { piece }) => sum + pieces.get(piece)!.triangles, 0)).toBeLessThan(64_000);
      expect(blockers.length).toBeLessThan(FADE_GROUPS - 1);
    }
  });

  it("has level ground and nothing above the knee wherever one can walk", () => {
    for (const plan of plans)
      for (const placement of plan.placements) {
        const [x, y, z] = placement.at;
        if (y > 0.1 || plan.outline.outside(x, z) > -0.01 || plan.fromProps(x, z) < 0.4) continue;
        expect(plan.heightAt(x, z)).toBe(0);
        expect(boxOf(placement).max.y, placement.piece).toBeLessThan(0.6);
      }
  });

  it("burns only at war, and flies bunting only when it is free", () => {
    expect(plans.map(({ fires }) => fires.some(({ size }) => size > 1))).toEqual([true, true, false, false]);
    expect(plans.map((plan) => countOf(plan, "standard") > 0)).toEqual([false, true, false, true]);
    expect(plans.map((plan) => countOf(plan, "pennant") > 0)).toEqual([false, false, false, true]);
  });

  it("keeps the ground under the camera's line of sight all round its edge", () => {
    const { distance_m, height_m } = content.roaming.camera;
    const [plan] = plans;
    for (let outM = 1; outM <= distance_m; outM++)
      for (const { x, z } of plan!.outline.stations(outM, 3, 0))
        expect(plan!.heightAt(x, z)).toBeLessThan((outM / distance_m) * height_m);
  });

  it("has a monument behind its boss's gate, and only there", () => {
    for (const plan of plans) {
      const { monument, placements, site } = plan;
      const near = placements.filter(({ at }) => monument && Math.hypot(at[0] - monument.x, at[2] - monument.z) < 5.5);
      expect(near.filter(({ piece }) => ["colossus", "sting"].includes(piece))).toHaveLength(site.region.gate ? 2 : 0);
    }
  });

  it("fades each arch that the hero has just come in by", () => {
    const [plan] = plans;
    expect(plan!.arches.size).toBe(plan!.site.region.exits.length + (plan!.site.region.gate ? 1 : 0));
    for (const [{ x, z, yaw }, group] of plan!.arches) {
      const out = new Vector3(Math.sin(yaw), 0, Math.cos(yaw));
      const hero = new Vector3(x, 0, z).addScaledVector(out, -3);
      const fades = new Float32Array(FADE_GROUPS);
      new Fader(plan!.blockers, fades).update(hero.clone().addScaledVector(out, 9).setY(7), [hero], Infinity);
      expect(fades[group]).toBe(1);
    }
  });
});

describe("a designer's land", () => {
  const SIZES = [
    [1, 1, 1],
    [2.5, 2.5, 6],
    [14, 3, 3],
    [3, 9, 0.8],
  ] as const;

  it.each(PROP_KINDS.filter((kind) => kind !== "pond"))(
    "has the box of each %s filled, at any size and in any theme",
    (kind) => {
      for (const theme of THEMES)
        for (const [width_m, depth_m, height_m] of SIZES) {
          const prop: Prop = { kind, at: { x: 5, z: -3 }, width_m, depth_m, height_m };
          const plan = new LandPlan(siteOf("oasis", "besieged", { theme, props: [prop] }), paints);
          planProp(plan, prop);
          const boxes = plan.placements.map(boxOf).filter(({ min, max }) => min.y < 0.2 && max.y > 0.1);
          for (const x of [-0.4, 0.1, 0.4])
            for (const z of [-0.4, 0.1, 0.4]) {
              const at = new Vector3(5 + x * width_m, 0.1, -3 + z * depth_m);
              expect(Math.min(...boxes.map((box) => box.distanceToPoint(at))), `${theme} ${width_m}`).toBeLessThan(
                0.15,
              );
            }
        }
    },
  );

  it.each(THEMES)(
    "is the same each time, with the theme %s, at the least size and with roads that double back",
    (theme) => {
      const paths = [
        {
          width_m: 3,
          through: [
            { x: 0, z: 0 },
            { x: 0, z: 0 },
            { x: 4, z: 4 },
            { x: 0, z: 0 },
          ],
        },
      ];
      const [first, second] = [0, 1].map(() =>
        surveyLand(siteOf("quarry", "liberated", { theme, half_size_m: 10, paths, props: [] }), paints),
      );
      expect(JSON.stringify(first!.placements)).toBe(JSON.stringify(second!.placements));
      expect(first!.placements.flatMap(({ at }) => at).every(Number.isFinite)).toBe(true);
      expect(Number.isFinite(first!.outline.fromRoad(3, 0))).toBe(true);
    },
  );
});

describe("a boss's arena", () => {
  function behindGate(quest: string, region: string, stage: RegionStage, cursed = false) {
    const game = begin(heroAt(quest, region, { stages: { [region]: stage } }));
    game.place(content.regions[region]!.gate!.at);
    game.run(0.1);
    game.order({ type: "enter_gate", cursed });
    expect(game.adventure.hero.entry).not.toBeNull();
    return game.adventure.world;
  }

  it.each([
    ["scorpion_queen", "oasis", "intact", false],
    ["scorpion_queen", "oasis", "liberated", true],
    ["scorpion_queen", "oasis", "besieged", false],
    ["the_ash_king", "old_keep", "besieged", false],
    ["the_ash_king", "old_keep", "liberated", false],
    ["the_marid", "quarry", "ruined", false],
    ["the_marid", "quarry", "liberated", false],
  ] as const)("of %s is a land of the %s when %s, with nothing solid where he fights", (...given) => {
    const world = behindGate(...given);
    const { level, breaches } = world.setup;
    const engines = world.state.fighters.filter(({ role }) => role === "catapult");
    const plan = surveyLand(lairSite(lairOf(world)!, world.setup, content.looks.day!, engines), paints);
    expect(countOf(plan, "scaffold")).toBe(given[2] === "besieged" ? 2 : 0);
    expect(needsOf(world).kits).toContain("land");
    expect(plan.site.level.props).toHaveLength(level.props.length);
    expect(plan.arches.size).toBe(breaches.length + 1);
    expect(plan.placements.filter(({ piece }) => !pieces.has(piece))).toEqual([]);
    // The nearest that anyone gets to a corner's tower.
    const corner = level.half_size_m - level.tower_radius_m * Math.SQRT1_2;
    expect(plan.outline.outside(corner, corner)).toBeLessThanOrEqual(0);
    for (const placement of plan.placements) {
      const [x, y, z] = placement.at;
      if (y <= 0.1 && plan.outline.outside(x, z) < -0.01 && plan.fromProps(x, z) > 0.4)
        expect(boxOf(placement).max.y, placement.piece).toBeLessThan(0.6);
    }
  });
});

describe("the fittings", () => {
  it("bar a locked exit's arch, and open a spent chest", () => {
    const plan = surveyLand(siteOf("harbour", "besieged"), paints);
    const { exits, chests } = plan.site.region;
    const piecesOf = (kind: Spot["kind"], at: { x: number; z: number }, state: Spot["state"]) =>
      fittingsOf(plan, [{ ...at, key: "", id: "", kind, state, name: null, mark: null, fighterId: null }]).map(
        ({ piece }) => piece,
      );
    expect(piecesOf("exit", exits[0]!.at, "locked")).toEqual(["bars"]);
    expect(piecesOf("exit", exits[0]!.at, "open")).toEqual([]);
    expect(piecesOf("chest", chests[0]!.at, "open")).toEqual(["chest"]);
    expect(piecesOf("chest", chests[0]!.at, "spent")).toEqual(["chest_open"]);
  });

  it("come in a kit of at most 60 kB", () => {
    expect(gzipSync(bytesOf("land")).length).toBeLessThan(60_000);
  });
});
