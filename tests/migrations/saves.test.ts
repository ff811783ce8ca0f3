import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { valueOf } from "../../src/data/pack/records.ts";
import { goalKey } from "../../src/progress/hero/quests.ts";
import { listTrials } from "../../src/storage/trials.ts";
import { content } from "../support/content.ts";
import { SHEETS_V1 } from "./support.ts";

const recordsV1 = (kind) => SHEETS_V1.filter((sheet) => sheet.kind === kind).map(valueOf);

// Heroes, saves and links hold ids and no positions, so they stay whole for as long as these ids do.
test("every record that a save, a hero or a link of version 1 can name is still there", () => {
  const named = SHEETS_V1.filter(({ kind, id }) => kind !== id && !["arenas", "lands"].includes(kind));
  expect(named.filter(({ kind, id }) => !(id in content[kind])).map(({ kind, id }) => `${kind}/${id}`)).toEqual([]);
});

test.each(recordsV1("modes"))("a room link of version 1 to $id finds its encounter", ({ id, encounters }) => {
  expect(content.modes[id].encounters).toEqual(expect.arrayContaining(encounters));
});

test.each(recordsV1("regions"))("a hero of version 1 keeps his opened chests and his gate's lock in $id", (old) => {
  const { chests, gate } = content.regions[old.id];
  expect(chests.map(({ id }) => id)).toEqual(expect.arrayContaining((old.chests ?? []).map(({ id }) => id)));
  expect(gate?.encounter).toBe(old.gate?.encounter);
});

test("a hero of version 1 keeps the count of every goal that he has begun", () => {
  for (const { id, goals = [] } of recordsV1("quests"))
    expect(content.quests[id].goals.map(goalKey), id).toEqual(expect.arrayContaining(goals.map(goalKey)));
});

test("a trial of version 1 is still listed with its forecast and its attempts", async () => {
  const stored = JSON.parse(readFileSync("tests/fixtures/trial-v1.json", "utf8"));
  const database = await openDB("castle-war-trials", 1, { upgrade: (fresh) => void fresh.createObjectStore("trials") });
  await database.put("trials", stored, stored.id);
  expect(await listTrials()).toEqual([stored]);
});
