import { readFileSync } from "node:fs";
import { BufferGeometry, Vector3, type InstancedBufferGeometry, type Mesh } from "three";
import { describe, expect, it } from "vitest";
import { boltAt } from "../../src/scene/battle/missiles.ts";
import { threatens } from "../../src/scene/battle/warnings.ts";
import { FollowCamera } from "../../src/scene/camera/follow.ts";
import { FreeCamera } from "../../src/scene/camera/free.ts";
import { Decals } from "../../src/scene/effects/decals.ts";
import { Hoops } from "../../src/scene/effects/hoops.ts";
import { Sprites } from "../../src/scene/effects/sprites.ts";
import { Cast } from "../../src/scene/fighters/cast.ts";
import { Crowd } from "../../src/scene/fighters/crowd.ts";
import { Uniforms } from "../../src/scene/gpu/shading.ts";
import { parseModel } from "../../src/scene/models.ts";
import { fileOf, lookOf, needsOf } from "../../src/scene/needs.ts";
import { mixPaints } from "../../src/scene/paints.ts";
import { bake } from "../../src/scene/scenery/bake.ts";
import { survey } from "../../src/scene/scenery/castle/survey.ts";
import { benchSession } from "../../src/game/bench.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { breachesOf } from "../../src/world/triggers/spawns.ts";
import { levelWith } from "../../src/world/level/level.ts";
import type { Attack } from "../../src/world/state.ts";
import { STEP_S } from "../../src/world/time.ts";
import { content } from "../support/content.ts";

const paints = mixPaints(content.palette);
const modelOf = (name: string) => parseModel(name, new Uint8Array(readFileSync(`public/models/${name}.glb`)).buffer);
const siege = (encounter: string, bundle?: string) =>
  createSession(content, { ...roomOfMode(content, "siege", 1, bundle), encounter });

/** A challenge's world, moved to the plain keep. */
function inKeep(bundle?: string) {
  const { setup, state } = siege("gate_breaker", bundle);
  const level = content.levels.keep!;
  return { state, setup: { ...setup, level, breaches: breachesOf(setup.bundle.triggers, level) } };
}

describe("the keep", () => {
  it.each(Object.keys(content.bundles))("leaves half of a frame's triangles to the fight under %s", (bundle) => {
    const world = inKeep(bundle);
    const mesher = bake(needsOf(world).kits.map(modelOf), survey(world).placements, [], paints.white);
    const { count } = mesher.fill(new BufferGeometry()).getAttribute("position");
    expect(count / 3).toBeLessThan(50_000);
  });

  it("has no wall in a breach, only rubble", () => {
    const world = inKeep("ruined_keep");
    const { placements } = survey(world);
    expect(world.setup.breaches.length).toBeGreaterThan(0);
    for (const { x, z } of world.setup.breaches) {
      const near = placements.filter(({ at }) => Math.hypot(at[0] - x, at[2] - z) < 1.8).map(({ piece }) => piece);
      expect(near).toContain("rubble");
      expect(near.filter((piece) => piece.startsWith("wall"))).toEqual([]);
    }
  });

  it("lets its pillars fade, and leaves their plinths", () => {
    const { placements } = survey(inKeep());
    const groupsOf = (name: string) => placements.filter(({ piece }) => piece === name).map(({ group }) => group ?? 0);
    expect(new Set(groupsOf("pillar")).size).toBe(4);
    expect(groupsOf("pillar")).not.toContain(0);
    expect(groupsOf("plinth")).toEqual([0, 0, 0, 0]);
  });
});

describe("the cast", () => {
  it("has let each of the fallen vanish before the world forgets them, and keeps no others", () => {
    const session = siege("poison_mist");
    const cast = new Cast(session, new Map(), paints);
    let forgotten = 0;
    while (session.state.status === "running" && session.state.tick < 1500) {
      const before = [...cast.actors.values()];
      session.stepAuto();
      cast.step();
      for (const actor of before.filter(({ fighter }) => !session.state.fighters.includes(fighter))) {
        expect(actor.presence(session.state.tick - 1)).toBe(0);
        forgotten++;
      }
    }
    expect(cast.actors.size).toBe(session.state.fighters.length);
    expect(forgotten).toBeGreaterThan(3);
  });

  it("draws 200 in under 40,000 triangles, with trim on some of them", () => {
    const session = benchSession(content, 200);
    const uniforms = new Uniforms();
    const crowds = new Map(needsOf(session).fighters.map((name) => [name, new Crowd(modelOf(name), uniforms)]));
    const cast = new Cast(session, crowds, paints);
    const brushes = {
      sprites: new Sprites(uniforms),
      decals: new Decals(uniforms),
      hoops: new Hoops(uniforms),
      paints,
    };
    cast.draw(brushes, { blend: 1, tick: 0, timeS: 0, heroColour: paints.white, calm: false }, new Vector3(0, 8, 9));
    const drawn = (mesh: Mesh) => {
      const { drawRange, attributes, instanceCount } = mesh.geometry as InstancedBufferGeometry;
      const corners = Math.min(drawRange.count, attributes.position!.count - drawRange.start);
      return mesh.visible ? (corners / 3) * instanceCount : 0;
    };
    let [bodies, trim] = [0, 0];
    for (const crowd of crowds.values()) {
      crowd.flush(cast.crowded);
      bodies += drawn(crowd.mesh) + drawn(crowd.caster);
      trim += drawn(crowd.mesh.children.at(-1) as Mesh);
    }
    expect(bodies).toBeGreaterThan(200 * 80);
    expect(trim).toBeGreaterThan(0);
    expect(bodies + trim).toBeLessThan(40_000);
  });
});

describe("an arrow", () => {
  const shape = { kind: "bolt", length_m: 20, width_m: 0.5 };
  const arrow = {
    shape,
    x: 0,
    z: 0,
    dirX: 1,
    dirZ: 0,
    strikeTick: 100,
    endTick: 140,
    reachM: 12,
    plain: null,
  } as Attack;

  it("is drawn as far as it has hurt, and no farther than cover", () => {
    expect([90, 109, 139].map((tick) => boltAt(arrow, tick).x)).toEqual([0, 5, 12]);
  });

  it("is a threat to a hero in or beside its way, and not to one across the yard", () => {
    const [hero] = siege("patrols").state.fighters;
    expect([0, 1.2, 5].map((z) => threatens(arrow, { ...hero, x: 6, z }))).toEqual([true, true, false]);
  });
});

describe("the cameras", () => {
  it("follow a boss who blinks at half the usual speed of turning", () => {
    const session = siege("siege_master");
    const follow = new FollowCamera(session);
    let [blinkTick, fastest] = [-Infinity, 0];
    while (session.state.status === "running" && session.state.tick < 3000) {
      const before = follow.forward();
      session.stepAuto();
      follow.step(390 / 844);
      if (session.state.fighters[1]!.action?.move.cue === "blink") blinkTick = session.state.tick;
      const { x, z } = follow.forward();
      if (session.state.tick < blinkTick + 120)
        fastest = Math.max(fastest, Math.hypot(x - before.x, z - before.z) / STEP_S);
    }
    expect(fastest).toBeGreaterThan(0);
    expect(fastest).toBeLessThan(1.5);
  });

  it("pan the way that the free one faces, and keep it over the castle and above the ground", () => {
    const free = new FreeCamera({ x: 0, z: 0 }, Math.PI / 2, 15);
    const frame = () => {
      const shot = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, tanHalfHeight: 1 };
      free.frame(2, shot, levelWith(content.levels.courtyard), 1);
      return shot;
    };
    const start = frame();
    free.pan(0, 0.5);
    expect(frame().x).toBeCloseTo(start.x + 5.5);
    free.pan(99, 0);
    expect(frame().z).toBeCloseTo(15);
    free.look(0, -9);
    free.zoom(0);
    expect(frame().y).toBeGreaterThan(1);
  });
});

describe("an old replay", () => {
  it("gets stand-ins for a model and a look that are gone", () => {
    const world = siege("patrols", "night_watch");
    const { setup } = world;
    expect(["archer", "wyvern"].map((model) => fileOf(content, world, model))).toEqual(["archer", "dummy"]);
    const looks = ["night", "blizzard", "constructor"].map(
      (look) => lookOf(content, { ...setup, bundle: { ...setup.bundle, look } }).id,
    );
    expect(looks).toEqual(["night", "day", "day"]);
  });
});

it("only a real fight downloads the pictures of battle", () => {
  const needs = ["courtyard", "duel", "siege", "endless"].map(
    (mode) => needsOf(createSession(content, roomOfMode(content, mode, 1))).battle,
  );
  expect(needs).toEqual([false, true, true, true]);
});
