import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { gzipSync } from "node:zlib";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { main } from "../../src/cli/main.ts";
import { hashValue } from "../../src/data/hash.ts";
import { parseWith } from "../../src/sim/parse.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { RUN_JOBS } from "../../src/studio/run/jobs.ts";
import { packLink, unpackLink } from "../../src/studio/run/matchup/link.ts";
import { matchup, matchupOf, scenarioOf } from "../../src/studio/run/matchup/matchup.ts";
import { KEPT_RUNS, PastRuns, PINNED_RUNS } from "../../src/studio/run/history/past-runs.ts";
import { generated } from "../sim/generate.ts";
import { fight, load, unit } from "../sim/support.ts";
import { content } from "../support/content.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const duel = (atk, card = {}) => load(fight([unit({ atk }, card)], [unit({ atk: 50 })]));

describe("exports", () => {
  const { config, sides } = matchup.value;
  const opened = (written) => matchupOf(load(written));
  const byHits = { ...generated(4), method: "hits" };

  it.each([
    ["the opening battle", { config, sides }, matchup.value],
    ["an opened file", generated(7), opened(generated(7))],
    ["a battle hit by hit", byHits, opened(byHits)],
  ])("of %s are the command's bytes, also after its package is opened again", async (_, written, chosen) => {
    const folder = temporaryFolder({ "battle.json": JSON.stringify(written) });
    const out = join(folder, "out");
    const sink = () => new Writable({ write: (_chunk, _encoding, done) => done() });
    const streams = { stdin: Readable.from([]), stdout: sink(), stderr: sink() };
    expect(await main(["simulate", join(folder, "battle.json"), "--summary", "--out", out], streams)).toBe(0);
    const exported = (each) => RUN_JOBS.exports(structuredClone(scenarioOf(each, content).value), () => {});
    const first = exported(chosen);
    for (const files of [first, exported(matchupOf(parseWith(content, first["run_package.zip"])))]) {
      expect(Object.keys(files).sort()).toEqual(readdirSync(out).sort());
      for (const name in files) expect(readFileSync(join(out, name)).equals(files[name]), name).toBe(true);
    }
  });
});

describe("a link", () => {
  const sample = readFileSync("tests/fixtures/scenario-link-v1.txt", "utf8").trim().split("scenario=")[1];
  const opened = async (link) => parseWith(content, await unpackLink(link));

  it("of version 1 opens, also with punctuation after it", async () => {
    for (const link of [sample, `${sample}).`, `${sample}،`]) expect(await opened(link)).toEqual(duel(100));
  });

  it("carries the whole scenario in characters that need no escaping", async () => {
    const { value } = scenarioOf(matchup.value, content);
    const link = await packLink(value);
    expect([encodeURIComponent(link), await opened(link)]).toEqual([link, value]);
  });

  it.each([
    ["is cut short", sample.slice(0, -3), "damaged"],
    ["has a letter changed", sample.slice(0, 60) + (sample[60] === "A" ? "B" : "A") + sample.slice(61), "damaged"],
    ["is empty", "", "damaged"],
    ["has no version", sample.slice(2), "damaged"],
    ["is newer", `2${sample.slice(1)}`, "newer version"],
    ["is too long", `1.${"A".repeat(32_001)}`, "more than a link may"],
    ["unpacks to 5 MB", `1.${gzipSync(" ".repeat(5e6)).toString("base64url")}`, "more than a link may"],
  ])("is refused when it %s", async (_, link, cause) => {
    await expect(unpackLink(link)).rejects.toThrow(cause);
  });

  it("is not made of a scenario that no link could open", async () => {
    const noise = Array.from({ length: 4000 }, (_, index) => hashValue(index * 7919.3)).join("");
    for (const note of [noise, "ن".repeat(600_000)]) {
      await expect(packLink(duel(1, { meta: { note } }))).rejects.toThrow("Run Package instead");
    }
  });
});

describe("past runs", () => {
  beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));
  const keep = (past, atk, atMs = atk) => past.keep(duel(atk), simulate(duel(atk)).result, atMs);
  const attacks = (past) => past.runs.value.map(({ scenario }) => scenario.entities[0].stats.atk);
  const reopened = async () => {
    const past = new PastRuns();
    await past.refresh();
    return past;
  };

  it("are the latest and the pinned, once each, on the next visit too", async () => {
    const past = new PastRuns();
    await keep(past, 1);
    await past.pin(past.runs.value[0].id, true);
    for (let atk = 2; atk <= KEPT_RUNS + 3; atk++) await keep(past, atk);
    await keep(past, 20, 999);
    const again = await reopened();
    expect(attacks(again)).toHaveLength(KEPT_RUNS + 1);
    expect([attacks(again)[0], ...attacks(again).slice(-2)]).toEqual([20, 4, 1]);
    for (const { id } of again.runs.value) await again.pin(id, true);
    expect(again.runs.value.filter(({ pinned }) => pinned)).toHaveLength(PINNED_RUNS);
    expect(await again.keep(duel(1, { meta: { note: "x".repeat(250_000) } }), { state: "win" }, 0)).toBe(false);
  });

  it("of version 1 are read, and those that are newer or damaged are left alone", async () => {
    const past = await reopened();
    const record = JSON.parse(readFileSync("tests/fixtures/past-run-v1.json", "utf8"));
    const database = await openDB("castle-war-runs");
    for (const change of [{}, { id: "newer", version: 2 }, { id: "damaged", file: "{" }]) {
      await database.put("runs", { ...record, ...change });
    }
    await keep(past, 5);
    expect([attacks(past), await database.count("runs")]).toEqual([[100, 5], 4]);
  });

  it("are stored through a new connection when the browser has dropped the old", async () => {
    const opening = vi.spyOn(indexedDB, "open");
    const past = await reopened();
    opening.mock.results[0].value.result.close();
    await keep(past, 1);
    expect([attacks(await reopened()), past.lasting.value]).toEqual([[1], true]);
  });

  it("stay in memory, and say so, where there is no storage", async () => {
    globalThis.indexedDB = undefined;
    const past = new PastRuns();
    await Promise.all([keep(past, 1), keep(past, 2)]);
    expect([attacks(past), past.lasting.value]).toEqual([[2, 1], false]);
  });
});
