import { describe, expect, it } from "vitest";
import { balanceRooms, playByBot } from "../../src/balance/balance.ts";
import { spawnsOf } from "../../src/data/checks/encounters.ts";
import { NO_ASSISTS, setupOf } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { guideFor } from "../../src/world/ai/guide.ts";
import { heroOf } from "../../src/world/fighters/fighters.ts";
import { levelWith, ruinOf } from "../../src/world/level/level.ts";
import { withObstacles } from "../../src/world/level/obstacles.ts";
import { lineOfSight } from "../../src/world/level/sight.ts";
import { onFloor } from "../../src/world/level/surface.ts";
import { canReach, standingPlaceNear } from "../../src/world/navigation/paths.ts";
import { explore, JUMP_M } from "../soak/pockets.ts";
import { content } from "../support/content.ts";
import { edited } from "../support/play.ts";

const CHALLENGES = ["siege", "endless"].flatMap((mode) => content.modes[mode].encounters);
const CLIMB_M = 2.5;
const { body: HERO, moves } = content.cards.tavi;
const roomOf = (encounter) => balanceRooms(content, { encounter, bundle: "base" })[0];

it("gives each challenge a level of its own, with height and with things that break", () => {
  const levels = CHALLENGES.map((id) => content.levels[content.encounters[id].level]);
  expect(new Set(levels).size).toBe(CHALLENGES.length);
  expect(levels.filter(({ platforms, structures }) => platforms.length === 0 || structures.length === 0)).toEqual([]);
});

describe.each(["patrols", "shield_wall", "poison_mist"])("%s is won only by climbing", (id) => {
  const encounter = content.encounters[id];

  it("since one enemy is out of sight from every lower place, even in a jump and with everything broken", () => {
    const level = ruinOf(levelWith(content.levels[encounter.level]));
    const start = onFloor(level, encounter.hero_at);
    const low = [...explore(level, [start]).values()].map(({ at }) => at).filter(({ y }) => y < start.y + CLIMB_M);
    const reachM = Math.max(...moves.map(({ shape }) => shape?.length_m ?? 0)) + 0.5;
    const isHidden = ({ at, card }) => {
      const { x, y, z } = onFloor(level, at);
      const head = { x, y: y + content.cards[card].body.height_m, z };
      const seesFrom = (place) =>
        Math.hypot(place.x - x, place.z - z) < reachM &&
        lineOfSight(level, { ...place, y: place.y + JUMP_M + 0.85 * HERO.height_m }, head);
      return !low.some(seesFrom);
    };
    expect(spawnsOf(encounter).some(({ spawn }) => spawn.stands_fast && isHidden(spawn))).toBe(true);
  });

  it("and the bot does so, with a shot among its skills or without", () => {
    for (const skills of [["bolt"], ["whirlwind", "barrier", "war_cry", "heal"]]) {
      const { outcome, level, climbedM } = playByBot(content, { ...roomOf(id), skills });
      expect([outcome, level, climbedM >= CLIMB_M]).toEqual(["won", encounter.level, true]);
    }
  });
});

it("counts no jump as a climb", () => {
  const waves = edited((copy) => (copy.cards.kern.phases[0].moves = ["shock_wave"]));
  expect(playByBot(waves, roomOf("kern"))).toMatchObject({ level: "inner_ward", climbedM: 0 });
});

describe("a bundle's obstacles", () => {
  const rubble = (x, z) => ({ kind: "rubble", at: { x, z }, width_m: 2, depth_m: 2, height_m: 0.9, turn_deg: 0 });

  it("stand on level floor, and are left out on stairs, over a ledge and before a ladder", () => {
    const record = content.levels.great_stair;
    const [inYard, onTerrace] = [rubble(13, 12), rubble(13, -2)];
    const { props } = withObstacles(record, [inYard, onTerrace, rubble(0, 6), rubble(-13, 4), rubble(-8, 6.5)]);
    expect(props).toEqual([...record.props, inYard, onTerrace]);
  });

  it("leave a way to everyone in every room, and all of them have room in the duel", () => {
    for (const room of balanceRooms(content)) {
      const { level: record, encounter, bundle, breaches } = setupOf(content, room, NO_ASSISTS);
      const level = ruinOf(levelWith(record));
      const placed = [...spawnsOf(encounter).map(({ spawn }) => spawn), ...bundle.roster];
      const places = [...placed.flatMap(({ at, side }) => (at && side !== "neutral" ? [at] : [])), ...breaches];
      const cutOff = places.filter(
        (at) => !canReach(level, encounter.hero_at, standingPlaceNear(level, at, HERO), HERO),
      );
      expect([room.encounter, room.bundle, cutOff]).toEqual([room.encounter, room.bundle, []]);
      if (room.mode === "duel") expect(record.props).toEqual(bundle.obstacles);
    }
  });
});

describe("the guide", () => {
  const guideTo = (at) => {
    const alone = edited(({ encounters: { patrols } }) => {
      patrols.enemies = [{ card: "archer", at, count: 1, stands_fast: true }];
    });
    const session = createSession(alone, roomOf("patrols"));
    const guide = guideFor(session, heroOf(session));
    return guide && { ...guide, breaks: session.state.fighters.find(({ id }) => id === guide.breakId)?.structure };
  };

  it("is silent when the enemy is a plain walk away", () => expect(guideTo({ x: 6, z: 11 })).toBeNull());

  it("leads up to one who is overhead", () => {
    const { route, breaks } = guideTo({ x: 0, z: -12 });
    expect([route[0].y < 1, route.at(-1).y, breaks]).toEqual([true, 5.2, undefined]);
  });

  it("names the scaffold that must fall", () => expect(guideTo({ x: -8.5, z: -1 }).breaks).toBe("west_lookout"));
});
