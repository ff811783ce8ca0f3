import { hashValue } from "../../src/data/hash.ts";
import { newHero } from "../../src/progress/hero/hero.ts";
import { createAdventure } from "../../src/game/adventure/adventure.ts";
import { hashState } from "../../src/snapshot/state-hash.ts";
import { presetCard, roomOfMode, supportsBundle } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { memoryHeroStore } from "../../src/balance/story/story-bot.ts";
import { IDLE } from "../../src/world/command.ts";
import { MORNING } from "../adventure/support.ts";
import { loopback } from "../realm/loopback.ts";
import { content } from "../support/content.ts";
import { diceOf } from "./dice.ts";
import { wildHands } from "./hands.ts";
import { LEVEL_BOUTS } from "./levels.ts";
import { audit, cutToTheChase, heroFor, ordersOf } from "./wanderer.ts";
import { checkNumbers, hold, worldChecker } from "./world-checks.ts";

// A bout is a generator that yields after each step, and returns a hash of where it has got to.

const STEPS_AFTER_THE_END = 90;
const WEEK_MS = 7 * 24 * 3_600_000;
const QUESTS = Object.values(content.quests);
const DIFFICULTIES = Object.keys(content.difficulties);

const assistsOf = (dice) => ({ gentlerCurve: dice.oneIn(4), shorterWindow: dice.oneIn(4), higherFloor: dice.oneIn(4) });

function* playRoom(fight, dice, steps, seen) {
  const usual = roomOfMode(content, fight.mode, dice.seed());
  const kit = presetCard(content, usual.hero).kit?.skills ?? [];
  const skills = kit.map(() => dice.pick(kit));
  const session = createSession(content, { ...usual, ...fight, skills }, assistsOf(dice));
  const { state } = session;
  const check = worldChecker(session);
  const hands = wildHands(dice, dice.pick([2, 5, 20]));
  while (state.tick < Math.min(steps, (state.endedTick ?? Infinity) + STEPS_AFTER_THE_END)) {
    const command = hands();
    const events = command ? session.step(command) : session.stepAuto();
    for (const { type } of events) seen.add(type);
    check(events);
    yield;
  }
  return hashState(state);
}

/** Checks each world that it is shown. One that is new is followed from its next step. */
function worldsChecker() {
  const checkers = new WeakMap();
  return (world, events) => {
    const known = checkers.get(world.state);
    if (known && known.tick !== world.state.tick) known.check(events);
    else checkNumbers(world);
    checkers.set(world.state, { check: known?.check ?? worldChecker(world), tick: world.state.tick });
  };
}

function* playQuest(quest, dice, steps, seen) {
  const clock = { ms: MORNING.ms + dice.below(WEEK_MS), offsetMin: 0 };
  const options = { difficulty: dice.pick(DIFFICULTIES), assists: assistsOf(dice) };
  const open = (hero) => {
    const heroStore = memoryHeroStore(content, JSON.parse(JSON.stringify(hero)), () => ({ ...clock }));
    audit(heroStore, seen);
    return createAdventure(content, heroStore, options);
  };
  let adventure = open({ ...newHero(content, { id: "h", name: "", team: "", seed: 0 }), ...heroFor(dice, quest) });
  cutToTheChase(adventure.world, adventure.world.fighter, adventure.order);
  const check = worldsChecker();
  const hands = wildHands(dice, 8);
  for (let step = 0; step < steps; step++) {
    clock.ms += dice.oneIn(3000) ? dice.below(WEEK_MS) - WEEK_MS / 4 : 17;
    if (dice.oneIn(5000)) adventure = open(adventure.hero);
    const { hero, world, walk } = adventure;
    const view = { hero, now: clock, world, fighter: world.fighter, walking: walk, news: adventure.takeNews() };
    for (const order of ordersOf(dice, view, seen)) adventure.order(order);
    const stepped = adventure.world;
    check(stepped, adventure.step(hands() ?? IDLE));
    yield;
  }
  return hashValue([hashState(adventure.world.state), adventure.hero]);
}

/** A shard takes several steps of a world in a row. Each begins by replacing the events of the one before. */
function beforeEachStep(world, listener) {
  let { events } = world;
  Object.defineProperty(world, "events", {
    get: () => events,
    set(next) {
      listener();
      events = next;
    },
  });
}

/** Each player has one hero in one place, and no place has a hero without a player. */
function checkSeats(shard) {
  for (const seat of shard.seats.values()) {
    const { instance: place, session, heroId } = seat;
    const seated = place.seats.get(seat) === session.current.fighter && place.world === session.world;
    hold(seated, () => `${heroId} is not where his seat is`);
    const heroes = place.world.state.fighters.filter(({ role }) => role === "hero");
    const matches = heroes.length === place.seats.size && heroes.includes(session.current.fighter);
    hold(matches, () => `the place of ${heroId} has ${heroes.length} heroes for ${place.seats.size} players`);
  }
}

/** Players come, go, reconnect, follow each other through gates, and are called to matches and raids. */
function* playShard(quest, dice, steps, seen) {
  const { shard, join, run, called } = loopback();
  const ids = ["a", "b", "c", "d"];
  const party = ids.slice(0, 3);
  const arrive = (id, traits) => {
    const player = Object.assign(join(id, traits, party.includes(id) ? party : []), { hands: wildHands(dice, 6) });
    audit(player.seat.heroStore, seen);
    return player;
  };
  const send = (player) => (order) => player.up.send({ type: "order", order });
  const players = ids.map((id) => arrive(id, heroFor(dice, quest)));
  for (const player of players) cutToTheChase(player.seat.session.current, player.fighter, send(player));
  let check = worldsChecker();
  for (let step = 0; step < steps; step++) {
    const chosen = dice.below(players.length);
    const { seat, down } = players[chosen];
    if (dice.oneIn(900)) {
      players[chosen].client = undefined;
      seat.connect(dice.oneIn(2) ? down.send : null);
      if (dice.oneIn(2)) {
        seat.connect(null);
        shard.unseat(seat);
        players[chosen] = arrive(seat.heroId, seat.heroStore.hero());
        // The shard has stepped on while he came in.
        check = worldsChecker();
      }
    } else if (dice.oneIn(300)) shard.gather(seat);
    else if (dice.oneIn(200) && called.length > 0) shard.joinFight(seat, dice.pick(called).id);
    else if (dice.oneIn(1500)) {
      const kind = dice.pick(["match", "raid"]);
      const sides = kind === "match" ? [ids.slice(0, 2), ids.slice(2)] : [ids, []];
      called.push({ id: `${kind}-${step}` });
      shard.call({ id: called.at(-1).id, kind, sides }, dice.seed());
      for (const player of players) if (!dice.oneIn(8)) shard.joinFight(player.seat, called.at(-1).id);
    }
    for (const player of players) {
      const { heroStore, session: session, instance: place } = player.seat;
      const view = { hero: heroStore.hero(), now: heroStore.now(), world: session.current, fighter: player.fighter };
      ordersOf(dice, { ...view, walking: session.walk, news: player.news.splice(0) }, seen).forEach(send(player));
      player.command = player.hands() ?? {};
      player.events.length = 0;
      if (place.fight) seen.add(`shared ${place.fight.kind}`);
    }
    const worlds = new Set(players.map(({ seat }) => seat.instance.world));
    for (const world of worlds) beforeEachStep(world, () => check(world, world.events));
    run(1 / 60);
    for (const { seat } of players) worlds.add(seat.instance.world);
    for (const world of worlds) check(world, world.events);
    for (const { client, seen: hero } of players.filter(({ client }) => client))
      hold(Number.isFinite(hero.x + hero.y + hero.z), () => `the client of ${client.hero.id} has lost its hero`);
    checkSeats(shard);
    yield;
  }
  return hashValue(players.map(({ seat }) => [hashState(seat.instance.world.state), seat.heroStore.hero()]));
}

const fights = Object.values(content.modes).flatMap(({ id: mode, encounters }) =>
  encounters.flatMap((encounter) =>
    Object.keys(content.bundles)
      .filter((bundle) => supportsBundle(content, content.encounters[encounter], bundle))
      .flatMap((bundle) => DIFFICULTIES.map((difficulty) => ({ mode, encounter, bundle, difficulty }))),
  ),
);

/** Quests with a set piece or a boss's gate. */
export const HIGH_POINTS = QUESTS.filter(({ goals }) => goals.some((goal) => goal.set_piece ?? goal.region));

/** All the content, by name. */
export const BOUTS = new Map([
  ...fights.map((fight) => [`room/${Object.values(fight).join("/")}`, playRoom.bind(null, fight)]),
  ...QUESTS.map((quest) => [`adventure/${quest.id}`, playQuest.bind(null, quest)]),
  ...HIGH_POINTS.map((quest) => [`shard/${quest.id}`, playShard.bind(null, quest)]),
  ...LEVEL_BOUTS,
]);

/**
 * Plays a bout for so many seconds of game time, and with `twice` once more to see that it comes out the same.
 * Gives the number of steps. What went on is added to `seen`. A failure says how to repeat it.
 */
export function playBout(name, { seed, seconds, twice = false, seen = new Set() }) {
  let steps = 0;
  const play = () => {
    const bout = BOUTS.get(name)(diceOf(seed ^ parseInt(hashValue(name).slice(-8), 16)), seconds * 60, seen);
    steps = 0;
    for (let next = bout.next(); ; next = bout.next(), steps++) if (next.done) return next.value;
  };
  try {
    const hash = play();
    hold(!twice || play() === hash, () => "the same seed gave another hash");
  } catch (cause) {
    const again = `npm run soak -- ${name} --seed ${seed} --seconds ${seconds}`;
    throw new Error(`${name}, step ${steps + 1}: ${cause.message}\nTo repeat it: ${again}`, { cause });
  }
  return twice ? 2 * steps : steps;
}
