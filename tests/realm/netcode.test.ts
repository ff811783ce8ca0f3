import { describe, expect, test } from "vitest";
import { heroOf } from "../../src/world/fighters/fighters.ts";
import { Interpolation } from "../../src/net/client/interpolation.ts";
import { stockProps } from "../../src/net/codec/layout.ts";
import { SHARED } from "../../src/net/codec/tables.ts";
import { SnapshotEncoder } from "../../src/net/codec/encoder.ts";
import { heroAt } from "../adventure/support.ts";
import { content } from "../support/content.ts";
import { apart, edited, ofType, open } from "../support/play.ts";
import { loopback } from "./loopback.ts";

const LAG = { roundTripMs: 150, jitterMs: 30 };
const peaceful = edited((copy) => Object.values(copy.regions).forEach((region) => (region.camps = [])));
const empty = edited((copy) =>
  Object.values(Object.assign(copy, structuredClone(peaceful)).levels).forEach((level) => (level.props = [])),
);

test("a listener, early or late, sees each frame of a whole fight as it was", () => {
  const session = open("duel", { bundle: "eclipse_covenant" });
  const { setup, state } = session;
  const encoder = new SnapshotEncoder(SHARED, stockProps(setup));
  const mirrors = [];
  const told = new Map();
  const counts = { sent: 0, heard: 0 };
  for (let events = []; state.status === "running";) {
    events.push(...session.stepAuto());
    if (state.tick % 4 === 0) {
      const frame = encoder.encode({ state, events }, state.tick);
      told.set(
        state.tick,
        state.fighters.map(({ id, x, hp, action }) => ({ id, x, hp, move: action?.move.id })),
      );
      if (mirrors.length > 0) counts.sent += ofType(events, "hit").length;
      for (const interpolation of mirrors) interpolation.receive(frame);
      if (state.tick === 4 || state.tick === 4400) mirrors.push(new Interpolation(setup, 1, encoder.encodeFull(), 4));
      events = [];
    }
    for (const [index, interpolation] of mirrors.entries()) {
      const hits = ofType(interpolation.step(), "hit");
      if (index === 0) counts.heard += hits.length;
      const truth = told.get(interpolation.state.tick);
      if (!truth) continue;
      const seen = interpolation.state.fighters;
      expect(seen.map(({ id, hp, action }) => [id, hp, action?.move.id])).toEqual(
        truth.map(({ id, hp, move }) => [id, Math.ceil(hp), move]),
      );
      expect(Math.max(...seen.map(({ x }, nth) => Math.abs(x - truth[nth].x)))).toBeLessThan(0.011);
    }
  }
  expect(mirrors).toHaveLength(2);
  expect(counts.sent - counts.heard).toBeLessThan(3);
  expect(counts.heard).toBeGreaterThan(50);
});

describe("at 150 ms with jitter", () => {
  test("the hero runs, jumps and strikes on the step of the press, and each is shown once", () => {
    const { join, run } = loopback({ ...LAG, content: empty });
    const player = join("a");
    run(1);
    const { x } = player.seen;
    player.command = { moveX: 1, jump: true, strike: true };
    run(1 / 60);
    expect(player.seen.x - x).toBeGreaterThan(0.04);
    expect(player.events.map(({ type }) => type)).toEqual(["jump", "move"]);
    player.command = {};
    run(2);
    expect(["jump", "move", "release", "land"].map((type) => ofType(player.events, type).length)).toEqual([1, 1, 1, 1]);
    expect(apart(player.seen, player.fighter)).toBeLessThan(0.01);
  });

  test("neither his own run nor another's ever jerks", () => {
    const { join, run } = loopback({ ...LAG, content: empty });
    const [runner, watcher] = [join("a"), join("b")];
    Object.assign(watcher.fighter, { x: 15, z: 0 });
    const other = () => watcher.client.world.state.fighters.find(({ role }) => role === "player");
    run(4);
    const paces = { own: [], other: [] };
    for (let step = 0; step < 1200; step++) {
      runner.command = { moveX: Math.cos(step / 40), moveZ: -Math.sin(step / 40) };
      const before = [{ ...runner.seen }, { ...other() }];
      run(1 / 60);
      if (step < 30) continue;
      paces.own.push(apart(before[0], runner.seen) / (5.2 / 60));
      paces.other.push(apart(before[1], other()) / (5.2 / 60));
    }
    expect(Math.max(...paces.own.map((pace) => Math.abs(pace - 1)))).toBeLessThan(0.3);
    expect(paces.other.filter((pace) => Math.abs(pace - 1) > 0.3).length / paces.other.length).toBeLessThan(0.02);
  });

  test("a cliff stops the foreseen hero where it stops the real one", () => {
    const { join, run } = loopback({ ...LAG, content: empty });
    const player = join("a");
    // The cliff above the quay is five metres south of here.
    Object.assign(player.fighter, { x: 6, z: 14 });
    run(1);
    player.command = { moveZ: 1 };
    let furthest = 0;
    run(4, () => void (furthest = Math.max(furthest, player.seen.z)));
    expect(player.fighter.z).toBeCloseTo(19, 0);
    expect(furthest - player.fighter.z).toBeLessThan(0.15);
  });

  test("a quest is played from tap to hand-in, and the client follows into the new stage", () => {
    const { join, run } = loopback(LAG);
    const quest = "jackals_at_the_gate";
    const player = join("a", heroAt(quest, "harbour"));
    player.client.order({ type: "walk_to_quest", quest });
    expect(run(90, () => player.news.some(({ type }) => type === "talk"))).toBe(true);
    run(1);
    expect([player.client.near?.id, player.client.auto, ofType(player.events, "death").length]).toEqual([
      "elder",
      true,
      3,
    ]);
    player.client.order({ type: "hand_in", quest });
    run(1);
    expect(player.client.world.stage).toBe("intact");
  });
});

describe("a client cannot", () => {
  test("run faster by sending more, or by pushing both ways at once", () => {
    const { join, run } = loopback({ content: empty });
    const player = join("a");
    const start = { ...player.fighter };
    player.client = { receive() {}, step: () => [] };
    run(1, () => player.up.send({ type: "commands", commands: Array(12).fill([1024, -1024, 0]) }));
    expect(apart(start, player.fighter)).toBeGreaterThan(5);
    expect(apart(start, player.fighter)).toBeLessThan(5.2 + 0.001);
  });

  test("strike out of range, or sooner than the cooldown", () => {
    const { join, run } = loopback();
    const player = join("a");
    player.client = { receive() {}, step: () => [] };
    const actions = new Set();
    run(6, () => {
      actions.add(player.fighter.action);
      player.up.send({ type: "commands", commands: Array(12).fill([0, 0, 2 + 8]) });
    });
    const moves = [...actions].flatMap((action) => action?.move.id ?? []);
    expect(moves.filter((id) => id === "whirlwind")).toHaveLength(1);
    expect(moves.length).toBeLessThanOrEqual(6 / 0.35);
    expect(player.seat.session.current.state.fighters.flatMap(({ ledger }) => ledger)).toEqual([]);
  });
});

describe("in a shard", () => {
  test("players in one stage see each other by name, and a full region opens another copy but keeps a party together", () => {
    const { join, run } = loopback({ content: peaceful });
    const players = Array.from({ length: content.shard.zone_heroes + 1 }, (_, nth) => join(`p${nth}`));
    const friend = join("friend", {}, ["friend", "p0"]);
    const ahead = join("ahead", { stages: { harbour: "intact" } });
    run(0.5);
    expect([players[0], players.at(-1), ahead].map(({ client }) => client.status.players.length)).toEqual([
      content.shard.zone_heroes,
      0,
      0,
    ]);
    const { fighterId } = friend.client.status.players.find(({ inParty }) => inParty);
    expect(friend.client.world.state.fighters.find(({ id }) => id === fighterId)).toMatchObject({
      role: "player",
      card: { name: { ar: "p0" } },
    });
  });

  test("one player's fall is his alone", () => {
    const { join, run } = loopback();
    const [weak, other] = [join("a"), join("b")];
    Object.assign(weak.fighter, { x: 0, z: -13, hp: 1 });
    expect(run(20, () => weak.client.world.state.status === "lost")).toBe(true);
    weak.client.order({ type: "wake" });
    run(0.5);
    expect(
      [weak, other].map(({ client, events }) => [client.world.state.status, ofType(events, "ended").length]),
    ).toEqual([
      ["running", 1],
      ["running", 0],
    ]);
  });

  test("a party shares one boss, its bundle and its cap's window, and each is paid once", () => {
    const { shard, join, run, called } = loopback({ content: peaceful });
    const party = ["a", "b"];
    const leader = join("a", heroAt("scorpion_queen", "oasis", { level: 80 }), party);
    const [friend, stranger] = [join("b", { level: 80 }, party), join("c")];
    Object.assign(leader.fighter, content.regions.oasis.gate.at);
    leader.client.order({ type: "enter_gate", cursed: true });
    run(0.5);
    for (const { seat } of [friend, stranger]) shard.joinFight(seat, called[0].id);
    for (const { client } of [leader, friend]) client.order({ type: "set_auto", on: true });
    run(0.5);
    expect([leader, friend, stranger].map(({ client }) => client.world.setup.bundle.id)).toEqual([
      "cursed_ground",
      "cursed_ground",
      "base",
    ]);
    expect(run(200, () => friend.client.world.state.status === "won")).toBe(true);

    const { ledger, cap } = called[0].world.state.fighters.find(({ boss }) => boss);
    const inWindow = (row) =>
      ledger.slice(0, ledger.indexOf(row)).filter(({ t_s }) => t_s > row.t_s - cap.window_s + 1e-6);
    const mixed = ledger.find((row) => new Set(inWindow(row).map(({ sourceId }) => sourceId)).size > 1);
    expect(mixed.recentSample).toBeCloseTo(inWindow(mixed).reduce((sum, { rawDamage }) => sum + rawDamage, 0));
    for (const { seat, news } of [leader, friend]) {
      expect(seat.heroStore.hero().entry).toBeNull();
      expect(news.filter(({ from, goods }) => from === "boss" && goods.exp > 0)).toHaveLength(1);
    }
  });

  test.each([1, 2])("%i against as many fight at one strength, each seeing his own side as the player's", (size) => {
    const { shard, join, run, ended } = loopback({ ...LAG, content: peaceful });
    const sides = [["a", "b"].slice(0, size), ["x", "y"].slice(0, size)];
    const players = sides.flat().map((id, nth) => join(id, { level: 1 + nth * 40 }));
    shard.call({ id: "m", kind: "match", sides }, 1);
    for (const { seat } of players) shard.joinFight(seat, "m");
    for (const { client } of players.slice(size)) client.order({ type: "set_auto", on: true });
    run(2);
    expect(new Set(players.map(({ fighter }) => fighter.hp)).size).toBe(1);
    for (const { client } of players) {
      expect(client.world.state.fighters.filter(({ side }) => side === "player")).toHaveLength(size);
      expect([heroOf(client.world).side, client.status.fight.startsInS > 0]).toEqual(["player", true]);
    }
    expect(run(125, () => players.every(({ client }) => client.world.state.status !== "running"))).toBe(true);
    expect(ended.map(({ result }) => result)).toEqual([1]);
    expect(players.map(({ client }) => client.world.state.status)).toEqual([
      ...Array(size).fill("lost"),
      ...Array(size).fill("won"),
    ]);
    players[0].client.order({ type: "leave_fight" });
    run(1);
    expect([players[0].client.world.region.id, players[0].seen.card.stats.hp_max]).toEqual(["harbour", 1325]);
  });

  test("a match is void when a side stays away, and lost by leaving", () => {
    const { shard, join, run, ended } = loopback({ content: peaceful });
    const [first, second] = [join("a"), join("b")];
    shard.call({ id: "void", kind: "match", sides: [["a"], ["absent"]] }, 1);
    shard.joinFight(first.seat, "void");
    shard.joinFight(second.seat, "void");
    run(content.shard.match.gather_s + 1);
    shard.call({ id: "left", kind: "match", sides: [["a"], ["b"]] }, 1);
    for (const { seat } of [first, second]) shard.joinFight(seat, "left");
    run(5);
    first.client.order({ type: "leave_fight" });
    run(1);
    expect(ended.map(({ id, result }) => [id, result])).toEqual([
      ["void", "void"],
      ["left", 1],
    ]);
    expect(ofType(second.news, "refused")).toHaveLength(1);
  });

  test("a match calls a hero out of a raid, and nothing calls him out of a match", () => {
    const { shard, join } = loopback({ content: peaceful });
    const { seat } = join("a");
    const kinds = ["raid", "match", "raid"].map((kind, nth) => {
      shard.call({ id: String(nth), kind, sides: [["a"], kind === "match" ? ["b"] : []] }, 1);
      shard.joinFight(seat, String(nth));
      return seat.instance.fight.kind;
    });
    expect(kinds).toEqual(["raid", "match", "match"]);
  });

  test("two new heroes can win a guild's raid", () => {
    const { shard, join, run, ended } = loopback({ content: peaceful });
    const players = [join("a"), join("b")];
    shard.call({ id: "r", kind: "raid", sides: [["a", "b", "absent"], []] }, 1);
    for (const { seat, client } of players) {
      shard.joinFight(seat, "r");
      expect(seat.session.current.fighter.safeUntilTick).toBe(content.shard.match.countdown_s * 60);
      client.order({ type: "set_auto", on: true });
    }
    run(content.shard.raid.limit_s, () => ended.length > 0);
    expect(ended.map(({ result, came }) => [result, [...came]])).toEqual([[0, ["a", "b"]]]);
  });
});
