import { readFileSync } from "node:fs";
import { Matrix4, Vector3, type DataTexture, type InstancedBufferGeometry, type ShaderMaterial } from "three";
import { describe, expect, it, vi } from "vitest";
import { ATTIRE_PIECES } from "../../src/data/schemas/card.ts";
import { drawMissiles } from "../../src/scene/battle/missiles.ts";
import { Decals } from "../../src/scene/effects/decals.ts";
import { Hoops } from "../../src/scene/effects/hoops.ts";
import { Sprites } from "../../src/scene/effects/sprites.ts";
import { Cast } from "../../src/scene/fighters/cast.ts";
import { Crowd } from "../../src/scene/fighters/crowd.ts";
import { JOINTS } from "../../src/scene/fighters/pose.ts";
import { RIGS } from "../../src/scene/fighters/rigs/rigs.ts";
import { Uniforms } from "../../src/scene/gpu/shading.ts";
import { rgb } from "../../src/scene/maths.ts";
import { parseModel } from "../../src/scene/models.ts";
import { needsOf } from "../../src/scene/needs.ts";
import { mixPaints, SURFACES } from "../../src/scene/paints.ts";
import { MODELS } from "../../tools/models/catalogue.ts";
import { content } from "../support/content.ts";
import { edited, open, run } from "../support/play.ts";

const modelOf = (name) => parseModel(name, new Uint8Array(readFileSync(`public/models/${name}.glb`)).buffer);
const TEAM = [0, 0, 1];

/** A duel against one card, with its picture. */
function stageOf(card, edit = () => {}) {
  const world = open("duel", {
    with: edited((copy) => {
      copy.configs.duel.objective = "clear_all";
      copy.encounters.kern.enemies[0].card = card;
      edit(copy);
    }),
  });
  const uniforms = new Uniforms();
  const paints = mixPaints(content.palette);
  const brushes = { sprites: new Sprites(uniforms), decals: new Decals(uniforms), hoops: new Hoops(uniforms), paints };
  const crowds = new Map(needsOf(world).fighters.map((name) => [name, new Crowd(modelOf(name), uniforms)]));
  const cast = new Cast(world, crowds, paints);
  cast.rigs = RIGS;
  cast.effects = content.effects;
  const draw = () => {
    cast.draw(brushes, { blend: 1, tick: world.state.tick, timeS: 0, heroColour: TEAM, calm: false }, new Vector3());
    for (const crowd of crowds.values()) crowd.flush(false);
  };
  const step = (count = 1) => {
    for (let done = 0; done < count; done++) {
      run(world, 1);
      cast.step();
    }
  };
  return { world, cast, crowds, brushes, draw, step };
}

const copiesOf = (crowd) => (crowd.mesh.geometry as InstancedBufferGeometry).instanceCount;

/** The corners of one copy that are not shrunk to nothing, placed and tinted as the shader would. */
function cornersOf({ mesh }, copy = 0) {
  const { data, width } = ((mesh.material as ShaderMaterial).uniforms.uRows.value as DataTexture).image;
  const texels = (column, count) => [...data.slice((copy * width + column) * 4, (copy * width + column + count) * 4)];
  const { position, traits } = mesh.geometry.attributes;
  return Array.from({ length: position.count }, (_, corner) => corner).flatMap((corner) => {
    const matrix = new Matrix4().set(...texels(4 + traits.getY(corner) * 3, 3), 0, 0, 0, 1);
    if (matrix.determinant() === 0) return [];
    const at = new Vector3().fromBufferAttribute(position, corner).applyMatrix4(matrix);
    const tint = SURFACES[traits.getX(corner)] === "tint" ? texels(traits.getW(corner), 1).slice(0, 3).join() : null;
    return [{ at, tint }];
  });
}
const tintsOf = (...which) => [...new Set(cornersOf(...which).flatMap(({ tint }) => tint ?? []))].sort();

describe("attire", () => {
  const dressed = (attire) => stageOf("tavi", (copy) => (copy.cards.tavi.body.attire = attire));

  it("has a piece for each that data may name, and no other", () => {
    const modelled = modelOf("attire").parts.flatMap(({ name }) => {
      const [slot, ...pieces] = name.split(":");
      return pieces.filter((piece) => piece !== "own").map((piece) => `${slot} ${piece}`);
    });
    const named = Object.entries(ATTIRE_PIECES).flatMap(([slot, pieces]) => pieces.map((piece) => `${slot} ${piece}`));
    expect(new Set(modelled)).toEqual(new Set(named));
  });

  it("dresses two heroes differently in one mesh, and changes with the body at once", () => {
    const { world, crowds, draw } = dressed([]);
    const [first, second] = world.state.fighters;
    const [plain, attire] = [crowds.get("hero"), crowds.get("attire")];
    draw();
    expect([copiesOf(plain), copiesOf(attire)]).toEqual([2, 0]);
    const ownCorners = cornersOf(plain).length;
    const wear = (fighter, ...worn) =>
      Object.assign(fighter, { side: "player", body: { ...fighter.body, attire: worn } });
    wear(first, { on: "weapon", piece: "bow", colour: "#ff0000" }, { on: "head", piece: "crown", colour: "#00ff00" });
    wear(second, { on: "body", piece: "plate", colour: "#ffff00" });
    draw();
    expect([copiesOf(plain), copiesOf(attire)]).toEqual([0, 2]);
    expect(tintsOf(attire, 0)).toEqual([TEAM, rgb("#00ff00"), rgb("#ff0000")].map(String));
    expect(tintsOf(attire, 1)).toEqual([TEAM, rgb("#ffff00")].map(String));
    wear(first, { on: "back", piece: "banner" });
    draw();
    expect(tintsOf(attire, 0)).toEqual([String(TEAM)]);
    const banner = modelOf("attire").parts.find(({ name }) => name === "back:banner");
    expect(cornersOf(attire, 0)).toHaveLength(ownCorners + banner.faces.length * 3);
  });

  it("is not loaded for a hero who can wear none", () => {
    expect(needsOf(open("duel")).fighters).not.toContain("attire");
  });
});

describe("the creatures", () => {
  it("name only rigs and joints that exist", () => {
    const fighters = Object.keys(MODELS)
      .map(modelOf)
      .filter(({ rig }) => rig);
    expect(fighters.length).toBeGreaterThan(15);
    expect(fighters.filter(({ rig }) => !RIGS.has(rig)).map(({ name }) => name)).toEqual([]);
    expect(
      fighters.flatMap(({ parts }) => parts.map(({ name }) => name)).filter((name) => !JOINTS.includes(name)),
    ).toEqual([]);
  });

  it("show every boss's pressure in runes, and have doors over its core", () => {
    for (const { body } of Object.values(content.cards).filter(({ core }) => core)) {
      const { parts } = modelOf(body.model);
      expect(parts.map(({ name }) => name)).toEqual(expect.arrayContaining(["core", "door_left", "door_right"]));
      expect(parts.some(({ faces }) => faces.some(({ surface }) => SURFACES[surface] === "rune"))).toBe(true);
    }
  });

  it.each(["jackal", "scorpion", "rock_beetle"])("lift a %s's feet and put them down as it runs", (card) => {
    const { crowds, draw, step } = stageOf(card, (copy) => (copy.bundles.base.pacing.opening_calm_s = 0));
    const frames = Array.from({ length: 12 }, () => {
      step(3);
      draw();
      return cornersOf(crowds.get(card)).map(({ at }) => at.y);
    });
    expect(Math.min(...frames.flat())).toBeGreaterThan(-0.12);
    const downs = frames.map((heights) => heights.flatMap((y, corner) => (y < 0.08 ? corner : [])).join());
    expect(new Set(downs).size).toBeGreaterThan(2);
  });

  it("turn an NPC to a hero who comes near, and back when he leaves", () => {
    const { world, cast } = stageOf("dummy");
    const [hero, npc] = world.state.fighters;
    Object.assign(npc, { role: "npc", faceX: 0, faceZ: 1 });
    const yawWithHeroAt = (eastM) => {
      Object.assign(hero, { x: npc.x + eastM, z: npc.z });
      for (let step = 0; step < 120; step++) cast.step();
      cast.actorOf(npc).place(1);
      return cast.actorOf(npc).yaw;
    };
    expect(yawWithHeroAt(3)).toBeCloseTo(Math.PI / 2);
    expect(yawWithHeroAt(9)).toBeCloseTo(0);
  });

  it("drop a rockfall's stones straight onto their marks, and never show the thrower", () => {
    const { world, cast, crowds, brushes, draw, step } = stageOf("rockfall");
    while (world.state.attacks.length === 0) step();
    draw();
    expect(copiesOf(crowds.get("boulder"))).toBe(0);
    const [attack] = world.state.attacks;
    const places = [];
    vi.spyOn(cast, "drawBoulder").mockImplementation((at) => void places.push(at.clone()));
    for (const tick of [attack.releaseTick, attack.strikeTick])
      drawMissiles(brushes, { setup: world.setup, state: { ...world.state, attacks: [attack] } }, cast, tick);
    for (const { x, z } of places) expect(Math.hypot(x - attack.x, z - attack.z)).toBeCloseTo(0);
    expect(places.map(({ y }) => y > 10)).toEqual([true, false]);
  });
});
