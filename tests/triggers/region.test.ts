import { expect, it } from "vitest";
import { triggers } from "../../src/data/schemas/trigger.ts";
import { regionSetup } from "../../src/game/adventure/setups.ts";
import { NO_ASSISTS, presetCard } from "../../src/game/room.ts";
import { SnapshotDecoder } from "../../src/net/codec/decoder.ts";
import { SnapshotEncoder } from "../../src/net/codec/encoder.ts";
import { stockProps } from "../../src/net/codec/layout.ts";
import { SHARED } from "../../src/net/codec/tables.ts";
import { IDLE } from "../../src/world/command.ts";
import { createWorld } from "../../src/world/create.ts";
import { spawnHero } from "../../src/world/fighters/spawning.ts";
import { stepWorld } from "../../src/world/step.ts";
import { content } from "../support/content.ts";
import { ofType } from "../support/play.ts";
import { TEXT } from "../world/cast.ts";

it("a shared region runs the triggers of its stage, and sends what they do", () => {
  const { harbour } = content.regions;
  const at = harbour.hero_at;
  const when = { kind: "enter", area: { at, radius_m: 3 } };
  const then = [
    { kind: "say", line: TEXT },
    { kind: "flag", flag: "seen" },
    { kind: "spawn", card: "swordsman", role: "lurker", at },
    { kind: "zone", area: { radius_m: 5 }, who: "hero", warning_s: 0.5, speed_factor: 0.75 },
  ];
  const otherStage = { when, stages: ["ruined"], then: [{ kind: "flag", flag: "ruins" }] };
  const region = { ...harbour, triggers: triggers.parse([otherStage, { when, then }]) };
  const heroCard = presetCard(content, "duelist");
  const options = { difficulty: "normal", assists: NO_ASSISTS };
  const world = createWorld(regionSetup(content, { region, stage: "intact", at, heroCard, seed: 1 }, options, true));
  const hero = spawnHero(world, heroCard, [], { at, side: "player" });
  const events = Array.from({ length: 40 }, () => stepWorld(world, IDLE)).flat();

  const stock = stockProps(world.setup);
  const decoder = new SnapshotDecoder(SHARED, stock);
  const frame = decoder.decode(new SnapshotEncoder(SHARED, stock).encode({ state: world.state, events }, 40));
  const seen = decoder.show(frame, undefined, 40);
  expect(ofType(seen.events, "say")).toEqual([{ type: "say", trigger: 0, action: 0, heroId: hero.id }]);
  expect(seen.state).toMatchObject({ flags: ["seen"], zones: [{ radiusM: 5, startTick: 31, endTick: null }] });
  expect(seen.state.fighters.slice(-2)).toMatchObject([
    { id: hero.id, slow: 0.25 },
    { role: "lurker", slow: 0 },
  ]);
});
