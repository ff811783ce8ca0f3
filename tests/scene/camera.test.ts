import { Box3, PerspectiveCamera, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { IDLE } from "../../src/world/command.ts";
import { Fader } from "../../src/scene/camera/blockers.ts";
import { FollowCamera } from "../../src/scene/camera/follow.ts";
import { aim, toScreen } from "../../src/scene/camera/lens.ts";
import { survey } from "../../src/scene/scenery/castle/survey.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { botCommand } from "../../src/world/ai/bot/bot.ts";
import { content } from "../support/content.ts";

const SCREENS = [
  [844, 390],
  [390, 844],
  [360, 640],
  [1440, 900],
] as const;

function play(mode: string, width = 844, height = 390) {
  const session = createSession(content, roomOfMode(content, mode, 1));
  const follow = new FollowCamera(session);
  const camera = new PerspectiveCamera();
  function frame() {
    const shot = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, tanHalfHeight: 1 };
    follow.frame(1, width / height, shot);
    aim(camera, shot, width / height);
    return shot;
  }
  return {
    session,
    follow,
    frame,
    /** Holds the stick, which is read against the camera. */
    run(right: number, ahead: number, steps: number) {
      for (let step = 0; step < steps; step++) {
        const { x, z } = follow.forward();
        session.step({
          ...IDLE,
          moveX: x * ahead - z * right,
          moveZ: z * ahead + x * right,
          jump: false,
          strike: false,
        });
        follow.step(width / height);
      }
    },
    see(x: number, y: number, z: number) {
      const out = { x: 0, y: 0, behind: false };
      frame();
      toScreen(camera, new Vector3(x, y, z), width, height, out);
      return { ...out, inside: !out.behind && out.x >= 0 && out.x <= width && out.y >= 0 && out.y <= height };
    },
  };
}

describe("the follow camera", () => {
  it("starts 6.5 behind the hero, facing north", () => {
    const { frame, follow } = play("courtyard");
    expect(frame().z).toBeCloseTo(3.8 + 6.5);
    expect(follow.forward()).toEqual({ x: 0, z: -1 });
  });

  it.each([
    ["runs straight ahead, into a dummy", 0, 1, 240],
    ["backs toward it", 0, -1, 240],
    ["backs away at a slant", 0.7, -0.7, 120],
    ["sidesteps for half a second", 1, 0, 30],
  ])("does not turn while the hero %s", (_, right, ahead, steps) => {
    const { run, follow } = play("courtyard");
    run(right, ahead, steps);
    expect(follow.forward()).toEqual({ x: 0, z: -1 });
  });

  it("drifts gently behind a hero who keeps veering", () => {
    const { run, frame } = play("courtyard");
    run(0.5, 0.86, 100);
    expect(frame().yaw).toBeGreaterThan(0.03);
    expect(frame().yaw).toBeLessThan(0.5);
  });

  it("stays where the player has just turned it", () => {
    const { run, frame, follow } = play("courtyard");
    follow.look(0.1, 0);
    run(0.5, 0.86, 100);
    expect(frame().yaw).toBe(0.1);
  });

  it("keeps its distance and its lens, wherever the hero goes", () => {
    const { run, frame, session } = play("courtyard");
    const first = frame();
    run(0.7, -0.7, 120);
    run(0, 0, 90);
    const [hero] = session.state.fighters;
    const last = frame();
    expect(Math.hypot(last.x - hero.x, last.z - hero.z)).toBeCloseTo(Math.hypot(first.x, first.z - 3.8), 3);
    expect(last.tanHalfHeight).toBe(first.tanHalfHeight);
  });

  it.each(SCREENS)("shows the hero, the dummies and the sky at %i×%i", (width, height) => {
    const { see, session } = play("courtyard", width, height);
    for (const { x, z, body } of session.state.fighters) {
      expect(see(x, 0, z).inside).toBe(true);
      expect(see(x, body.height_m, z).inside).toBe(true);
    }
    expect(see(0, 5, -1000).inside).toBe(true);
  });

  it.each(SCREENS)("keeps the whole boss in frame through a duel at %i×%i", (width, height) => {
    const { see, session, follow } = play("duel", width, height);
    const boss = session.state.fighters.find((fighter) => fighter.role === "boss")!;
    let clipped = 0;
    while (session.state.status === "running" && session.state.tick < 3600) {
      session.step(botCommand(session));
      follow.step(width / height);
      const { x, z } = follow.forward();
      const { radius_m, height_m } = boss.body;
      for (const side of [-radius_m, radius_m])
        for (const y of [0, height_m]) if (!see(boss.x - z * side, y, boss.z + x * side).inside) clipped++;
    }
    expect(session.state.tick).toBeGreaterThan(1000);
    expect(clipped).toBe(0);
  });

  it("puts a point behind it on the side that is the shorter turn", () => {
    const { see } = play("courtyard");
    expect(see(5, 0, 30).behind).toBe(true);
    expect(see(5, 0, 30).x).toBeGreaterThan(422);
    expect(see(-5, 0, 30).x).toBeLessThan(422);
  });
});

describe("what blocks the view", () => {
  it("is the south wall alone of the castle, at the courtyard's spawn", () => {
    const { session, frame } = play("courtyard");
    const { x, y, z } = frame();
    const plan = survey(session);
    const fades = new Float32Array(plan.blockers.length + 1);
    new Fader(plan.blockers, fades).update(new Vector3(x, y, z), [new Vector3(0, 0, 3.8)], Infinity);
    const castle = plan.placements.filter(({ piece, group }) => group && /^(wall|tower|gate)/.test(piece));
    const south = castle.filter(({ piece, at }) => piece.startsWith("wall") && Math.abs(at[2] - 6) < 0.01);
    expect(south.length).toBeGreaterThan(0);
    expect(castle.filter(({ group }) => fades[group!] === 1)).toEqual(south);
  });

  it("takes in what stands outside the walls and hides only the floor beside the hero", () => {
    const box = new Box3(new Vector3(0.4, 0, 4), new Vector3(1, 9, 5));
    const fades = new Float32Array(3);
    const fader = new Fader(
      [
        { box, nearM: 0 },
        { box, nearM: 0, wide: true },
      ],
      fades,
    );
    fader.update(new Vector3(0, 5, 10), [new Vector3()], Infinity);
    expect([...fades]).toEqual([0, 0, 1]);
  });

  it("fades by degrees, and returns only after a moment in the clear", () => {
    const fades = new Float32Array(2);
    const fader = new Fader([{ box: new Box3(new Vector3(-1, 0, 4), new Vector3(1, 5, 5)), nearM: 0 }], fades);
    const hero = [new Vector3()];
    fader.update(new Vector3(0, 5, 8), hero, 0.1);
    expect(fades[1]).toBeGreaterThan(0);
    expect(fades[1]).toBeLessThan(1);
    fader.update(new Vector3(0, 5, 8), hero, 1);
    fader.update(new Vector3(8, 5, 0), hero, 0.1);
    expect(fades[1]).toBe(1);
    fader.update(new Vector3(8, 5, 0), hero, 1);
    expect(fades[1]).toBe(0);
  });
});

it("goes with a friend who fights on after the hero has fallen, and not with a rival", () => {
  const eastAfter = (hp, side) => {
    const { session, follow, frame } = play("duel");
    const [hero] = session.state.fighters;
    session.state.fighters = [hero, { ...hero, id: 99, role: "player", aiState: "idle", side, x: hero.x + 6 }];
    hero.hp = hp;
    for (let step = 0; step < 240; step++) follow.step(2);
    return frame().x;
  };
  const standing = eastAfter(1, "player");
  expect(eastAfter(0, "player")).toBeCloseTo(standing + 6, 1);
  expect(eastAfter(0, "enemy")).toBeCloseTo(standing, 1);
});
