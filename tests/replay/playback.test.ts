import { beforeAll, describe, expect, test } from "vitest";
import { pressureOn } from "../../src/combat/hit.ts";
import { Playback } from "../../src/replay/playback.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { goalOf } from "../../src/world/rulesets/goal.ts";
import { skillsOf } from "../../src/world/fighters/kit.ts";
import { content } from "../support/content.ts";
import { DUEL, fileOf, opened, inputLogged } from "./support.ts";

/** What a player would see of one tick: `exact` must come back as it was, and `places` to within a few centimetres. */
function seen(world, events) {
  const { state } = world;
  const told = (event) =>
    [event.type, event.fighter?.id, event.attack?.id, event.victim?.id, event.critical, event.action?.move?.id]
      .concat(event.row && Math.round(event.row.appliedDamage))
      .join();
  const exact = {
    tick: state.tick,
    status: state.status,
    goal: goalOf(world),
    offer: state.offer,
    upgrades: state.upgrades,
    waits: skillsOf(world).map(({ waitS }) => Math.round(waitS * 60)),
    fighters: state.fighters.map(({ id, card, hp, side, action, core, phase, grounded, aiState }) =>
      [
        id,
        card.id,
        Math.ceil(hp),
        side,
        action?.move.id,
        action?.strikeTick,
        core.open,
        phase,
        grounded,
        aiState,
      ].join(),
    ),
    attacks: state.attacks.map(({ id, shape, strikeTick, endTick }) => [id, shape.kind, strikeTick, endTick].join()),
    braziers: state.braziers.map(({ lit }) => lit),
    events: events.map(told).sort(),
  };
  const things = [state.fighters, state.attacks, state.lights, state.fields].flat();
  return {
    exact: JSON.stringify(exact),
    places: things.flatMap(({ x, y = 0, z }) => [x, y, z]),
    pressure: Math.max(...state.fighters.map((fighter) => pressureOn(fighter, state.clockS))),
  };
}

const ROOMS = [
  ["a boss fight", DUEL, 9000],
  ["a fight among lights", roomOfMode(content, "duel", 2, "eclipse_covenant"), 900],
  ["the endless challenge", roomOfMode(content, content.game.modes.endless, 3), 3600],
];

describe.each(ROOMS)("%s", (_, room, ticks) => {
  const live = [];
  let bytes, replay;
  beforeAll(async () => {
    bytes = await fileOf(
      inputLogged(room, ticks, (session, events) => (live[session.state.tick] = seen(session, events))),
    );
    replay = await opened(bytes);
  });

  test("is played back tick by tick as it was seen", () => {
    const playback = new Playback(replay.inputLog.setup, replay.film);
    expect(playback.lastTick).toBe(live.length - 1);
    let furthest = 0;
    for (const then of live.slice(1)) {
      const now = seen(playback, playback.step());
      if (now.exact !== then.exact) expect(JSON.parse(now.exact)).toEqual(JSON.parse(then.exact));
      furthest = Math.max(furthest, ...now.places.map((place, index) => Math.abs(place - then.places[index])));
      expect(Math.abs(now.pressure - then.pressure)).toBeLessThanOrEqual(1 + then.pressure / 100);
    }
    expect(furthest).toBeLessThan(0.051);
    expect(playback.step()).toEqual([]);
  });

  test("is the same after a leap either way as after playing up to there", () => {
    const [played, leapt] = [0, 1].map(() => new Playback(replay.inputLog.setup, replay.film));
    const [hero] = leapt.state.fighters;
    for (const tick of [0, 1, 333, 700, played.lastTick]) {
      while (played.state.tick < tick) played.step();
      leapt.seek(tick % 2 ? 0 : Infinity);
      leapt.seek(tick);
      expect(seen(leapt, [])).toEqual(seen(played, []));
    }
    expect(leapt.state.fighters[0]).toBe(hero);
  });

  test("makes a small file", () => expect(bytes.length).toBeLessThan(60_000));
});
