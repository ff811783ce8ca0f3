import { describe, expect, test } from "vitest";
import { memoryHeroStore } from "../../src/balance/story/story-bot.ts";
import { createAdventure, resumeKeyOf } from "../../src/game/adventure/adventure.ts";
import { AdventureRecorder, Clip } from "../../src/replay/adventure-recorder.ts";
import { FilmCapture, InputCapture } from "../../src/replay/captures.ts";
import { fightSnapshotOf, restoreSnapshot } from "../../src/replay/fight-snapshot.ts";
import { replayOfRaw } from "../../src/replay/film-input-log.ts";
import { writeReplay } from "../../src/replay/format.ts";
import { replayLabelOf } from "../../src/replay/input-log.ts";
import { Playback } from "../../src/replay/playback.ts";
import { record } from "../../src/replay/recorder.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { NO_ASSISTS } from "../../src/game/room.ts";
import { IDLE } from "../../src/world/command.ts";
import { heroOf } from "../../src/world/fighters/fighters.ts";
import { begin, heroAt, MORNING, OPTIONS } from "../adventure/support.ts";
import { loopback } from "../realm/loopback.ts";
import { content } from "../support/content.ts";
import { opened } from "./support.ts";

const [POTION] = content.adventure.start.belt;
const BOSS_QUEST = heroAt("scorpion_queen", "oasis", { purse: { gold: 0, mana_stones: 0, jewels: 0, keys: 3 } });

function recorderOf(adventure, capture, closed, resumed = undefined) {
  const host = { capture, nowMs: () => MORNING.ms, onOpened() {}, onClosed: (clip) => closed.push(clip) };
  return new AdventureRecorder(adventure, host, resumed);
}

/** A local adventure as the page plays it. `reopen` closes the page and goes on from its snapshot. */
function recorded({ adventure: first, heroStore }) {
  const capture = (earlier) => new InputCapture(record(game.adventure.local, earlier), content.hash, NO_ASSISTS);
  const game = {
    adventure: first,
    closed: [],
    run(seconds, isDone = () => false) {
      for (let step = 0; step < seconds * 60 && !isDone(); step++) {
        game.recorder.follow();
        game.recorder.afterStep(game.adventure.step(IDLE));
      }
      return Boolean(isDone());
    },
    reopen() {
      const { local, resumeKey, carried } = game.adventure;
      const { facts, capture: open } = game.recorder.open;
      const extra = { carried, facts, soFar: open.recording.soFar() };
      const stored = structuredClone(fightSnapshotOf(local, { key: resumeKey, build: "" }, extra));
      const restored = restoreSnapshot(stored, { key: resumeKeyOf(content, heroStore.hero()), build: "" });
      game.adventure = createAdventure(content, heroStore, OPTIONS, { ...restored, ...restored.extra });
      const clip = new Clip(restored.extra.facts, capture(restored.extra.soFar));
      game.recorder = recorderOf(game.adventure, capture, game.closed, clip);
    },
  };
  game.recorder = recorderOf(first, capture, game.closed);
  return game;
}

async function watched(clip) {
  const replay = await opened(await writeReplay(replayOfRaw(clip.take())));
  const playback = new Playback(replay.fight.setup, replay.film);
  expect(playback.lastTick, "the film is whole").toBe(clip.ticks);
  const events = [];
  while (playback.position < playback.lastTick) events.push(...playback.step());
  return { replay, playback, events };
}

describe("a fight of the adventure", () => {
  test("behind a gate goes on after a reload as the same attempt, and its replay verifies, potion and all", async () => {
    const start = begin(BOSS_QUEST);
    Object.assign(start.me, content.regions.oasis.gate.at);
    start.order({ type: "enter_gate", cursed: false });
    const game = recorded(start);
    expect(game.run(30, () => heroOf(game.adventure.world).hp < start.me.card.stats.hp_max)).toBe(true);
    game.adventure.order({ type: "use", item: POTION });
    game.run(0.5);
    const [before, wait] = [structuredClone(game.adventure.world.state), game.adventure.potionWait(POTION)];
    game.reopen();
    expect(game.adventure.world.state).toEqual(before);
    expect([game.adventure.potionWait(POTION), wait > 0]).toEqual([wait, true]);
    expect(game.adventure.hero).toMatchObject({ purse: { keys: 2 }, entry: { retries: 0, resumes: 1 } });

    expect(game.run(240, () => game.closed.length > 0)).toBe(true);
    const { replay, playback } = await watched(game.closed[0]);
    expect([replay.fight.status, heroOf(playback).hp]).toEqual(["lost", 0]);
    expect(replay.inputLog.edits.map(({ type }) => type)).toEqual(["use_item"]);
    expect(verifyReplay("boss", replay, content).value).toEqual({ rules: null, content: { kind: "unchecked" } });
  });

  test("in a set piece goes on after a reload, and is filmed from its start", async () => {
    const start = begin(heroAt("the_caravan", "oasis", { level: 40 }));
    const [piece] = content.regions.oasis.set_pieces;
    Object.assign(start.me, piece.route[0]);
    start.run(0.5);
    start.order({ type: "interact" });
    start.order({ type: "set_auto", on: true });
    const game = recorded(start);
    game.run(6);
    const { done } = game.adventure.world.setPiece;
    game.reopen();
    expect([game.adventure.world.setPiece.done, done > 0]).toEqual([done, true]);
    game.run(20);

    const { replay, playback } = await watched(game.recorder.open);
    expect(replayLabelOf(replay.fight)).toMatchObject({ encounter: piece.name, ticks: 26 * 60, usedAuto: true });
    expect(heroOf(playback).x).toBeCloseTo(heroOf(game.adventure.world).x, 0);
    expect(playback.setup.ruleset.kind).toBe("region");
    expect(verifyReplay("piece", replay, content).value).toBeNull();
  });

  test("at a camp is recorded from when the hero is attacked until it is calm again", async () => {
    const start = begin({ region: "oasis", level: 40 });
    const game = recorded(start);
    game.run(1);
    expect(game.recorder.open).toBeNull();
    const { x, y, z } = start.adventure.world.state.fighters.find(({ side }) => side === "enemy");
    Object.assign(start.me, { x: x + 2, y, z });
    start.order({ type: "set_auto", on: true });
    expect(game.run(180, () => game.closed.length > 0)).toBe(true);
    const { replay, events } = await watched(game.closed[0]);
    expect([game.closed[0].id, replay.fight.status]).toEqual(["skirmish", "won"]);
    expect(events.filter(({ type }) => type === "death")).toHaveLength(start.adventure.world.state.tally.kills);
  });

  test("is not resumed by a hero who has since left that attempt", () => {
    const start = begin(BOSS_QUEST);
    Object.assign(start.me, content.regions.oasis.gate.at);
    start.order({ type: "enter_gate", cursed: false });
    const { resumeKey } = start.adventure;
    expect(resumeKeyOf(content, start.adventure.hero)).toBe(resumeKey);
    for (const type of ["retry", "leave_entry"]) {
      const heroStore = memoryHeroStore(content, start.adventure.hero, () => MORNING);
      heroStore.apply({ type });
      expect(resumeKeyOf(content, heroStore.hero())).not.toBe(resumeKey);
    }
  });
});

test("a realm's match is filmed as each player received it, with every hit", async () => {
  const { shard, join, run } = loopback({ roundTripMs: 150, jitterMs: 40 });
  const players = ["a", "x"].map((id) => join(id));
  shard.call({ id: "m", kind: "match", sides: [["a"], ["x"]] }, 1);
  for (const { seat } of players) shard.joinFight(seat, "m");
  players[1].client.order({ type: "set_auto", on: true });
  run(1);
  const films = players.map(({ client, events }) => {
    const closed = [];
    events.length = 0;
    return { closed, hits: 0, recorder: recorderOf(client, () => new FilmCapture(client.world, content.hash), closed) };
  });
  for (let step = 0; step < 130 * 60 && films.some(({ closed }) => closed.length === 0); step++) {
    run(1 / 60);
    for (const [index, film] of films.entries()) {
      const events = players[index].events.splice(0);
      film.hits += events.filter(({ type }) => type === "hit").length;
      film.recorder.afterStep(events);
    }
  }
  for (const [index, { closed, hits }] of films.entries()) {
    const { replay, playback, events } = await watched(closed[0]);
    expect([replay.fight.status, heroOf(playback).hp > 0]).toEqual(index === 0 ? ["lost", false] : ["won", true]);
    expect([events.filter(({ type }) => type === "hit").length, hits > 0]).toEqual([hits, true]);
    expect([replay.inputLog, playback.setup.heroCard]).toEqual([null, players[index].client.world.setup.heroCard]);
  }
});
