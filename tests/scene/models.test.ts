import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, it, vi } from "vitest";
import { JOINTS } from "../../src/scene/fighters/pose.ts";
import { rgb } from "../../src/scene/maths.ts";
import { modelLoader, parseModel } from "../../src/scene/models.ts";
import { needsOf } from "../../src/scene/needs.ts";
import { SURFACES } from "../../src/scene/paints.ts";
import { bake } from "../../src/scene/scenery/bake.ts";
import { survey } from "../../src/scene/scenery/castle/survey.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { MODELS } from "../../tools/models/catalogue.ts";
import type { Part } from "../../tools/models/part.ts";
import { toGlb } from "../../tools/models/glb.ts";
import { content } from "../support/content.ts";

const folder = new URL("../../public/models/", import.meta.url);
const bytesOf = (name: string) => new Uint8Array(readFileSync(new URL(`${name}.glb`, folder)));
const modelOf = (name: string) => parseModel(name, bytesOf(name).buffer);
const worldOf = (mode: string, bundle?: string) => createSession(content, roomOfMode(content, mode, 1, bundle));

afterEach(() => vi.unstubAllGlobals());

describe("the models", () => {
  it("are exactly those that the generator lists", () => {
    expect(readdirSync(folder).sort()).toEqual(
      Object.keys(MODELS)
        .map((name) => `${name}.glb`)
        .sort(),
    );
  });

  it.each(Object.entries(MODELS))("%s.glb is what `npm run models` writes", async (name, build) => {
    expect(Buffer.compare(await toGlb(build()), bytesOf(name))).toBe(0);
  });

  it("cost the courtyard at most 45 kB", () => {
    const { kits, fighters } = needsOf(worldOf("courtyard"));
    expect([...kits, ...fighters]).toEqual(["castle", "hero", "dummy"]);
    expect([...kits, ...fighters].reduce((sum, name) => sum + gzipSync(bytesOf(name)).length, 0)).toBeLessThanOrEqual(
      45_000,
    );
  });

  it("give every fighter's joints names that the poses know", () => {
    for (const { body } of Object.values(content.cards))
      if (body)
        for (const { name, parent } of modelOf(body.model).parts) if (parent >= 0) expect(JOINTS).toContain(name);
  });

  it("come back from a file in the palette's colours", () => {
    const head = modelOf("hero").parts.find(({ name }) => name === "head")!;
    const skin = rgb(content.palette.skin);
    const colours = head.faces.flatMap(({ corners }) => corners.map(({ colour }) => colour));
    expect(colours.some((colour) => colour.every((value, channel) => Math.abs(value - skin[channel]!) < 0.01))).toBe(
      true,
    );
  });

  it.each(Object.entries(MODELS))("%s.glb is read back corner for corner", (name, build) => {
    const flat = (part: Part): Part[] => [part, ...part.children.flatMap(flat)];
    const built = build().parts.flatMap(flat);
    const read = modelOf(name).parts;
    expect(read.map((part) => [part.name, part.pivot])).toEqual(
      built.map((part) => [part.name, part.pivot.map((value) => value + 0 || 0)]),
    );
    built.forEach(({ pieces }, index) => {
      const wanted = pieces.flatMap(({ points, faces, surface, trim }) =>
        faces.flatMap((face) =>
          face.slice(2).map((last, at) => {
            const corners = [face[0]!, face[at + 1]!, last].flatMap((corner) => points[corner]!);
            return [surface, trim, corners.map((value) => Math.round(value * 128 + 1e-6))].join();
          }),
        ),
      );
      const found = read[index]!.faces.map(({ surface, trim, corners }) =>
        [SURFACES[surface], trim, corners.flatMap(({ at }) => at.map((value) => value * 128))].join(),
      );
      expect(found.sort()).toEqual(wanted.sort());
    });
  });

  it("name the file and the cause when a load fails, and load on a retry", async () => {
    const fetch = vi
      .fn()
      .mockResolvedValueOnce(new Response("", { status: 503 }))
      .mockResolvedValueOnce(new Response("<!doctype html>"))
      .mockResolvedValueOnce(new Response(bytesOf("hero")));
    vi.stubGlobal("fetch", fetch);
    const load = modelLoader("/game/");
    await expect(load("hero")).rejects.toThrow(
      "Could not load the model /game/models/hero.glb: the server answered 503",
    );
    await expect(load("hero")).rejects.toThrow("Could not load the model /game/models/hero.glb: it is not a GLB file");
    expect((await load("hero")).heightM).toBe(1.95);
    await load("hero");
    expect(fetch).toHaveBeenCalledTimes(3);
  });
});

describe("the place", () => {
  it.each(Object.keys(content.bundles))("is built from the kits that the duel under %s loads", (bundle) => {
    const world = worldOf("duel", bundle);
    const kits = needsOf(world).kits.map(modelOf);
    expect(() => bake(kits, survey(world).placements, [], [1, 1, 1])).not.toThrow();
  });

  it.each([3, 6, 11, 40])("has unbroken walls on dry land, and a clear floor, at half size %i", (half) => {
    const { setup, state } = worldOf("courtyard");
    const plan = survey({ setup: { ...setup, level: { ...setup.level, half_size_m: half } }, state });
    const south = plan.placements.filter(({ piece, at }) => piece === "wall_foot" && Math.abs(at[2] - half) < 0.01);
    const length = south.reduce((sum, { scale }) => sum + (scale as readonly number[])[0]! * 2, 0);
    expect(length).toBeGreaterThanOrEqual(2 * (half - setup.level.tower_radius_m));
    for (let angle = 0; angle < 7; angle += 0.1)
      expect(plan.edgeAt(angle)).toBeGreaterThan(half * Math.SQRT2 + setup.level.tower_radius_m);
    const solid = plan.placements.filter(({ piece }) => piece !== "tuft" && piece !== "flowers");
    for (const { at } of solid) expect(Math.max(Math.abs(at[0]), Math.abs(at[2]))).toBeGreaterThan(plan.floorM - 0.4);
  });

  it("stands each catapult on a scaffold, on land", () => {
    const world = worldOf("duel", "under_siege");
    const plan = survey(world);
    const scaffolds = plan.placements
      .filter(({ piece }) => piece === "scaffold")
      .map(({ at }) => ({ x: at[0], z: at[2] }));
    expect(scaffolds).toEqual(world.setup.bundle.roster.map(({ at }) => at));
    for (const { x, z } of scaffolds) expect(Math.hypot(x, z) + 3).toBeLessThan(plan.edgeAt(Math.atan2(x, z)));
  });
});
