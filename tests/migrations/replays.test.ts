import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { upgradeInputLogV1 } from "../../src/replay/input-log-v1.ts";
import { Playback } from "../../src/replay/playback.ts";
import { setupToWatch } from "../../src/replay/restore.ts";
import { ReplayShelf } from "../../src/storage/replays.ts";
import { fileOf, opened } from "../replay/support.ts";
import { content } from "../support/content.ts";

const unpacked = (name) => JSON.parse(gunzipSync(readFileSync(`tests/fixtures/${name}`)).toString());

function expectWatchableIn(replay, { arena, bundle }) {
  const setup = setupToWatch(replay);
  expect(setup.level).toMatchObject({
    half_size_m: arena.half_size_m,
    platforms: [],
    props: [...arena.obstacles, ...bundle.obstacles],
  });
  const playback = new Playback(setup, replay.film);
  const events = [];
  while (playback.state.tick < playback.lastTick) events.push(...playback.step());
  expect(events.map(({ type }) => type)).toContain("hit");
}

test.each(["replay-v1.cwreplay", "replay-bundle-v1.cwreplay"])(
  "%s is watched in the arena it recorded",
  async (name) => {
    expectWatchableIn(await opened(readFileSync(`tests/fixtures/${name}`)), unpacked(name).setup);
  },
);

test("a fight that version 1 stored before filming it is listed, and filmed whole in its arena", async () => {
  const stored = unpacked("unfilmed-replay-v1.json.gz");
  const database = await openDB("castle-war-replays", 1, {
    upgrade: (fresh) => void fresh.createObjectStore("replays", { keyPath: "id" }),
  });
  await database.put("replays", stored);
  database.close();
  const [{ body }] = await new ReplayShelf().list();
  const replay = await opened(await fileOf(upgradeInputLogV1(body, content)));
  expect([replay.film.ticks, replay.fight.setup.bundle.triggers.length]).toEqual([stored.body.ticks, 1]);
  expectWatchableIn(replay, stored.body.setup);
});
