import { describe, expect, it } from "vitest";
import { roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { covers } from "../../src/world/fighters/shapes.ts";
import { content } from "../support/content.ts";

const HERO = content.cards[content.presets[content.modes.duel.hero].card];
const REACTION_S = 0.2;
const BLOWS = Object.values(content.cards)
  .filter(({ type, body }) => type === "monster" && body)
  .flatMap((card) => card.moves.filter(({ shape }) => shape).map((move) => [`${card.id} ${move.id}`, card, move]));

describe("every enemy's blow", () => {
  const warningOf = ({ windup_s, shape }) => windup_s + (shape.flight_s ?? 0);

  it("is marked for half a second at least, and a boss's for 0.9 s", () => {
    const hasty = BLOWS.filter(([, { tags }, move]) => warningOf(move) < (tags.includes("boss") ? 0.9 : 0.5));
    expect(hasty.map(([name]) => name)).toEqual([]);
  });

  it("can be left on foot from wherever it is aimed, or jumped", () => {
    const { setup } = createSession(content, roomOfMode(content, "duel", 1, "base"));
    const { radius_m, speed_mps, jump_mps } = HERO.body;
    const marginM = radius_m * (1 - setup.tuning.graze_share);
    const apexM = jump_mps ** 2 / (-2 * setup.tuning.gravity_mps2);
    const turns = Array.from({ length: 32 }, (_, nth) => (nth * Math.PI) / 16);
    const traps = BLOWS.filter(([, { body }, move]) => {
      const { shape, use_m } = move;
      if (shape.kind === "ring") return !(shape.height_m < apexM / 2);
      const runM = speed_mps * (warningOf(move) - REACTION_S);
      for (let z = Math.max(use_m.min, body.radius_m + radius_m); z <= Math.min(use_m.max, 20); z += 0.25) {
        const mark = { shape, x: 0, z: shape.kind === "projectile" ? z : 0, dirX: 0, dirZ: 1 };
        // Not the ways that lead through the enemy's body.
        const ways = turns.filter((turn) => Math.cos(turn) > 0 || Math.abs(z * Math.sin(turn)) >= body.radius_m);
        const ends = ways.map((turn) => ({ x: runM * Math.sin(turn), z: z + runM * Math.cos(turn) }));
        if (ends.every((end) => covers(mark, end, marginM))) return true;
      }
      return false;
    });
    expect(BLOWS.length).toBeGreaterThan(50);
    expect(traps.map(([name]) => name)).toEqual([]);
  });
});
