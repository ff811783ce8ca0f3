import { Euler, Matrix4, Vector3, type InstancedBufferGeometry } from "three";
import { describe, expect, it } from "vitest";
import { IDLE } from "../../src/world/command.ts";
import { styleOf } from "../../src/scene/effects/feedback.ts";
import { Actor } from "../../src/scene/fighters/actor.ts";
import { animate } from "../../src/scene/fighters/animate.ts";
import { Crowd } from "../../src/scene/fighters/crowd.ts";
import { placeJoint, placeRoot } from "../../src/scene/fighters/joints.ts";
import { key, Pose } from "../../src/scene/fighters/pose.ts";
import { Uniforms } from "../../src/scene/gpu/shading.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import type { HitEvent } from "../../src/world/events.ts";
import { content } from "../support/content.ts";

function duel() {
  const session = createSession(content, roomOfMode(content, "duel", 1));
  const [hero, boss] = session.state.fighters.map((fighter) => new Actor(fighter, 0));
  const hits: HitEvent[] = [];
  function step(count: number, moveZ: number, strike: boolean) {
    for (let index = 0; index < count; index++) {
      hits.push(
        ...session.step({ ...IDLE, moveX: 0, moveZ, jump: false, strike }).filter((event) => event.type === "hit"),
      );
      hero!.step(session.state.tick);
      boss!.step(session.state.tick);
    }
  }
  return { session, hero: hero!, boss: boss!, hits, step };
}

describe("a fighter's picture", () => {
  it("lights the boss's runes under pressure, then fades them and opens his core", () => {
    const { boss, step } = duel();
    step(65, -1, false);
    expect(boss.charge).toBe(0);
    step(80, 0, true);
    expect(boss.charge).toBeGreaterThan(1);
    expect(boss.coreOpen).toBe(0);
    step(170, 0, false);
    expect(boss.charge).toBeLessThan(0.1);
    expect(boss.coreOpen).toBeGreaterThan(0.9);
  });

  it("holds a pose through a freeze, and then catches up with the world", () => {
    const { hero, session, step } = duel();
    step(4, 0, true);
    const { tick } = session.state;
    const poseAt = (later: number) => {
      const pose = new Pose();
      animate(pose, hero, tick + later, 0);
      return [...pose.values];
    };
    const [moving, later] = [poseAt(3), poseAt(12)];
    hero.freeze(tick, 4, false);
    expect(poseAt(3)).toEqual(poseAt(0));
    expect(poseAt(3)).not.toEqual(moving);
    expect(poseAt(12)).toEqual(later);
  });

  it("gives each kind of hit its own burst, and a capped one the shortest freeze", () => {
    const { hits, step } = duel();
    step(65, -1, false);
    step(10, 0, true);
    const plain = { ...hits[0]!, critical: false, weakPoint: false, capped: false, shrouded: false };
    const styles = [
      {},
      { critical: true },
      { weakPoint: true },
      { shrouded: true },
      { capped: true },
      { blocked: true },
      { absorbed: 5 },
    ].map((kind) => styleOf({ ...plain, ...kind }));
    expect(new Set(styles.map(({ burst }) => burst)).size).toBe(7);
    for (const { freezeS } of styles) expect(freezeS >= 0.04 && freezeS <= 0.08).toBe(true);
    expect(styles[4]!.freezeS).toBeLessThan(styles[0]!.freezeS);
  });

  it("places a joint as three.js would", () => {
    const parent = new Matrix4().makeRotationFromEuler(new Euler(0.4, 2, -1)).setPosition(1, 2, 3);
    const rows = new Float32Array(24);
    placeRoot(rows, parent);
    const pose = new Pose().add(key({ body: [0.3, -1.1, 0.7, 0.1, 0.2, 0.3, 0.25] }), 1);
    placeJoint(rows, 12, rows, 0, { pivot: [4, 5, 6], channel: 0, unitM: 10 }, pose);
    const own = new Matrix4().makeRotationFromEuler(new Euler(0.3, -1.1, 0.7, "YXZ"));
    const wanted = parent.multiply(own.scale(new Vector3().setScalar(0.75)).setPosition(5, 7, 9)).transpose();
    expect([...rows.slice(12)]).toEqual(wanted.elements.slice(0, 12).map((value) => expect.closeTo(value, 4)));
  });

  it("draws 200 of a kind as copies of one mesh", () => {
    const crowd = new Crowd(
      { name: "post", heightM: 2, parts: [{ name: "body", parent: -1, pivot: [0, 0, 0], faces: [] }] },
      new Uniforms(),
    );
    const white = [1, 1, 1] as const;
    const finish = {
      tint: white,
      shroud: 0,
      flash: white,
      flashShare: 0,
      rune: white,
      charge: 0,
      aura: white,
      auraShare: 0,
    };
    for (let copy = 0; copy < 200; copy++) crowd.add(new Matrix4(), new Pose(), finish, true);
    crowd.flush(false);
    expect((crowd.mesh.geometry as InstancedBufferGeometry).instanceCount).toBe(200);
  });
});
