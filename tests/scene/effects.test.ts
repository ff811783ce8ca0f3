import { readFileSync, writeFileSync } from "node:fs";
import { Vector3 } from "three";
import { describe, expect, it, onTestFinished } from "vitest";
import { roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { changesOver, contentOfTrial } from "../../src/game/trial.ts";
import { drawFields } from "../../src/scene/battle/fields.ts";
import { boltTipAt, drawMissiles } from "../../src/scene/battle/missiles.ts";
import { Reactions } from "../../src/scene/battle/reactions.ts";
import { drawMove } from "../../src/scene/battle/skills.ts";
import { batchesOf, createBrushes, drapeOn } from "../../src/scene/effects/brushes.ts";
import { DECAL } from "../../src/scene/effects/decals.ts";
import { Feedback } from "../../src/scene/effects/feedback.ts";
import { SPRITE } from "../../src/scene/effects/sprites.ts";
import { Cast } from "../../src/scene/fighters/cast.ts";
import { Uniforms } from "../../src/scene/gpu/shading.ts";
import { mixPaints } from "../../src/scene/paints.ts";
import { cueOf } from "../../src/scene/sound/cues.ts";
import { listProblems, loadData } from "../../src/server/load-data.ts";
import { levelRecord } from "../../src/data/schemas/level.ts";
import { presetCard } from "../../src/game/room.ts";
import { levelOf, levelWith } from "../../src/world/level/level.ts";
import { surfaceAt } from "../../src/world/level/surface.ts";
import { content } from "../support/content.ts";
import { at, fighterCard, run, staged } from "../support/play.ts";
import { scratchData } from "../support/scratch-data.ts";

const paints = mixPaints(content.palette);
const brushes = createBrushes(new Uniforms(), paints);
const box = (kind, x, z, width_m, depth_m, more) => ({ kind, at: { x, z }, width_m, depth_m, ...more });
/** A wall 4 m high across the north, whose top begins at z = −4, and the stairs up to it. */
const RAMPART = box("rampart", 0, -6, 21, 4, { top_m: 4 });
const STAIRS = box("stairs", 7, -1, 2.4, 6, { top_m: 0, rise_m: 4 });

/** What a brush hands to the GPU: the attributes of each piece. */
function piecesOf(batch) {
  batch.flush();
  const { attributes, instanceCount } = batch.mesh.geometry;
  const names = Object.keys(attributes).filter((name) => name !== "position");
  return Array.from({ length: instanceCount }, (_, nth) =>
    Object.fromEntries(
      names.map((name) => [name, [0, 1, 2, 3].map((part) => attributes[name].getComponent(nth, part))]),
    ),
  );
}

function cornersOf({ plot: [x, z, eastX, eastZ], span: [wide, deep], heights }) {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([east, north], nth) => ({
    x: x + eastX * wide * east + eastZ * deep * north,
    y: heights[nth],
    z: z + eastZ * wide * east - eastX * deep * north,
  }));
}

const isPainted =
  (name) =>
  ({ paint }) =>
    paints[name].every((share, nth) => Math.abs(share - paint[nth]) < 1e-6);

function watch(session, effects = content.effects) {
  const cast = Object.assign(new Cast(session, new Map(), paints), { effects });
  const feedback = new Feedback(session, cast);
  const reactions = new Reactions(session, cast, feedback);
  return {
    cast,
    feedback,
    reactions,
    step(command = {}) {
      const events = run(session, 1, command);
      cast.step();
      feedback.step(events);
      reactions.step(events);
      return events;
    },
    draw() {
      const { tick } = session.state;
      const frame = { blend: 1, tick, timeS: 0, heroColour: paints.white, calm: false };
      for (const batch of batchesOf(brushes)) batch.flush();
      cast.draw(brushes, frame, new Vector3());
      drawFields(brushes, session, cast, frame);
      for (const actor of cast.actors.values()) drawMove(brushes, actor, frame);
      drawMissiles(brushes, session, cast, tick);
      reactions.debris.draw(brushes, 1, tick);
      feedback.bursts.draw(brushes, tick);
      const [sprites, decals, hoops, blocks] = batchesOf(brushes).map(piecesOf);
      return { sprites, decals, hoops, blocks };
    },
  };
}

describe("a mark", () => {
  const lay = (more, draw) => {
    const level = levelWith(levelRecord.parse({ id: "test", half_size_m: 20, theme: "oasis", ...more }));
    drapeOn(brushes, level);
    draw(brushes);
    return { level, corners: piecesOf(brushes.decals).flatMap(cornersOf), sides: piecesOf(brushes.hoops) };
  };

  it("on a rampart ends at its ledge, and one at its foot stays below", () => {
    const markAt = (y, z) => lay({ platforms: [RAMPART] }, ({ decals }) => decals.drape(DECAL.area, { x: 0, y, z }, 3));
    const above = markAt(4, -5).corners;
    expect(new Set(above.map(({ y }) => y.toFixed(2)))).toEqual(new Set(["4.05"]));
    expect(Math.max(...above.map(({ z }) => z))).toBeCloseTo(-4);
    expect(new Set(markAt(0, -3).corners.map(({ y }) => y.toFixed(2)))).toEqual(new Set(["0.05"]));
  });

  it("climbs the stairs that start under it", () => {
    const { corners } = lay({ platforms: [STAIRS] }, ({ decals }) => decals.drape(DECAL.area, { x: 7, y: 0, z: 2 }, 3));
    expect(Math.max(...corners.map(({ y }) => y))).toBeCloseTo(2.15);
  });

  it("lies on a hillside at every corner, however it is turned", () => {
    const terrain = { roughness_m: 1, landforms: [{ through: [{ x: 0, y: 8, z: -10 }], edge_m: 20 }] };
    const { level, corners } = lay({ terrain }, ({ decals }) => decals.lane({ x: 1, y: 99, z: 2 }, 1, 0, 2.5, 9));
    expect(corners.length).toBeGreaterThan(60);
    for (const { x, y, z } of corners) expect(y - level.ground.heightAt(x, z)).toBeCloseTo(0.05, 3);
  });

  it("of a zone covers every floor", () => {
    const { corners } = lay({ platforms: [RAMPART] }, ({ decals }) => decals.cover(DECAL.zone, { x: 0, z: 0 }, 6));
    expect(new Set(corners.map(({ y }) => y.toFixed(2)))).toEqual(new Set(["0.05", "4.05"]));
  });

  it("that is a ring breaks off past a ledge", () => {
    const { sides } = lay({ platforms: [RAMPART] }, ({ hoops }) => hoops.ridge({ x: 0, y: 4, z: -6 }, 4, 1, 1));
    expect(new Set(sides.flatMap(({ side }) => side.slice(2)))).toEqual(new Set([4]));
    expect(sides.length).toBeLessThan(24);
  });
});

describe("on a level with height", () => {
  const hero = presetCard(content, "duelist");
  const post = fighterCard("post", { hp_max: 1e6, ATK: 0, DEF: 0, HPS: 1 });

  it("an arrow from a rampart is drawn from the archer's head down to the hero's", () => {
    const session = staged({
      hero,
      level: { platforms: [RAMPART] },
      encounter: { hero_at: { x: 0, z: 4 }, enemies: [at("archer", 0, -5)] },
    });
    const picture = watch(session);
    const heights = [];
    for (let step = 0; step < 600 && (heights.length === 0 || session.state.attacks.length > 0); step++) {
      picture.step();
      const arrow = session.state.attacks.find(({ strikeTick }) => session.state.tick >= strikeTick);
      if (!arrow) continue;
      const dart = picture.draw().decals.find(({ form }) => form[2] === DECAL.dart);
      expect(dart.heights[0]).toBeCloseTo(boltTipAt(session, arrow, session.state.tick).y, 3);
      expect(dart.heights[2]).toBeGreaterThan(dart.heights[0]);
      heights.push(dart.heights[0]);
    }
    expect(heights[0]).toBeGreaterThan(5);
    expect(heights.at(-1)).toBeLessThan(2.5);
  });

  it("a climber reaches up, and his shadow stays on the ground", () => {
    const level = { platforms: [RAMPART], ladders: [{ at: { x: 0, z: -4 } }] };
    const session = staged({
      hero,
      cards: [post],
      level,
      encounter: { hero_at: { x: 0, z: -3 }, enemies: [at("post", 9, 6)] },
    });
    const picture = watch(session);
    const [climber] = session.state.fighters;
    for (let step = 0; step < 300 && climber.y < 2.5; step++) picture.step({ moveZ: -1 });
    expect(picture.cast.actorOf(climber).climbing).toBeGreaterThan(0.9);
    const shadows = picture.draw().decals.filter(({ form }) => form[2] === DECAL.blot);
    expect(shadows.map(({ heights }) => heights[0].toFixed(2))).toEqual(["0.05", "0.05"]);
  });

  it.each([
    ["gate", "wood"],
    ["wall", "stone"],
  ])("a %s chips, sounds and falls to pieces as %s", (kind, material) => {
    const frail = fighterCard("frail", { hp_max: 900, ATK: 0, DEF: 0, HPS: 1 });
    const structures = [box(kind, 0, -7.5, 6, 0.6, { id: "it", card: "frail", height_m: 3 })];
    const encounter = { hero_at: { x: 2, z: -6 }, enemies: [at("post", 9, 6)] };
    const session = staged({ hero, cards: [post, frail], level: { platforms: [RAMPART], structures }, encounter });
    const picture = watch(session);
    const heard = new Set();
    const holder = session.state.fighters.find(({ structure }) => structure);
    for (let step = 0; step < 1200 && holder.hp > 0; step++)
      for (const event of picture.step({ strike: true, moveZ: -0.3 })) heard.add(cueOf(event, session));
    expect([...heard]).toEqual(expect.arrayContaining([`${material}_hit`, `${material}_fell`]));
    expect(picture.cast.actorOf(holder).at.x).toBeGreaterThan(1);
    expect(picture.feedback.kickAt(session.state.tick)).toBeGreaterThan(0.3);
    expect(picture.draw().blocks.length).toBeGreaterThan(20);
    for (let step = 0; step < 135; step++) picture.step();
    const aboveM = picture.reactions.debris.pieces.map(
      ({ body: { position } }) => position.y - surfaceAt(levelOf(session), position.x, position.z, position.y + 0.3),
    );
    expect(Math.min(...aboveM)).toBeGreaterThan(-0.1);
    expect(aboveM.filter((metres) => metres < 0.9).length).toBeGreaterThan(aboveM.length * 0.8);
    for (let step = 0; step < 90; step++) picture.step();
    expect(picture.draw().blocks).toEqual([]);
  });
});

describe("effects as content", () => {
  const [effect, move] = [...readFileSync("docs/content/effects.md", "utf8").matchAll(/```json\n(.*?)```/gs)].map(
    ([, json]) => JSON.parse(json),
  );

  function withSkill(withEffect) {
    const data = scratchData();
    onTestFinished(data.remove);
    if (withEffect) writeFileSync(data.pathOf("effects/frost-nova.json"), JSON.stringify(effect));
    data.set("cards/tavi.json", ["moves", -1], move);
    data.set("cards/tavi.json", ["kit", "skills", -1], move.id);
    data.set("presets/duelist.json", ["skills", 0], move.id);
    return loadData({ dataDir: data.dataDir });
  }

  it("give the manual's new skill a look of its own", () => {
    const { value, problems } = withSkill(true);
    expect(problems).toEqual([]);
    const session = createSession(value.content, roomOfMode(value.content, "duel", 1));
    const picture = watch(session, value.content.effects);
    for (let step = 0; step < 28; step++) picture.step({ skill: step === 0 ? 0 : null });
    const { sprites, decals, hoops } = picture.draw();
    expect(sprites.filter(isPainted("frost")).map(({ form }) => form[0])).toEqual(Array(24).fill(SPRITE.shard));
    expect(decals.filter(isPainted("frost")).map(({ form }) => [form[0], form[2]])).toContainEqual([4, DECAL.cracks]);
    expect(hoops.filter(isPainted("frost")).length).toBeGreaterThan(0);
  });

  it("refuse a cue that names no effect", () => {
    expect(listProblems(withSkill(false).problems)).toMatch(/tavi\.json.*cue.*effects\/.*frost_nova/);
  });

  it("reach a trial from the studio, though the game starts without them", () => {
    const { effects, ...first } = content;
    const changes = changesOver(content, { ...content, effects: { ...effects, frost_nova: effect } });
    expect(contentOfTrial(first, { changes, id: "trial" }).effects).toEqual({ frost_nova: effect });
  });

  it("keep every cue of the first release", () => {
    const released = "whirlwind dash bolt barrier war_cry heal arrow magic boulder blink summon fire".split(" ");
    expect(Object.keys(content.effects)).toEqual(expect.arrayContaining(released));
  });

  it("draw an orb for a missile whose cue is gone", () => {
    const session = createSession(content, roomOfMode(content, "duel", 1));
    const picture = watch(session, {});
    picture.step({ skill: 2 });
    while (!session.state.attacks.some(({ strikeTick }) => session.state.tick > strikeTick)) picture.step();
    const shapes = picture
      .draw()
      .sprites.filter(isPainted("turquoise"))
      .map(({ form }) => form[0]);
    expect(shapes).toEqual(expect.arrayContaining([SPRITE.glow, SPRITE.puff, SPRITE.star]));
  });
});
