import { strFromU8, unzipSync, zipSync } from "fflate";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import Papa from "papaparse";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { Terminal } from "../../src/cli/terminal.ts";
import { fight, unit } from "../sim/support.ts";
import { piped, streamsWith } from "./support.ts";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);
const SKIRMISH = fixture("skirmish.yaml");
const SURVIVE = join(import.meta.dirname, "../sim/cases/battles/survive.json");

const scratch = mkdtempSync(join(tmpdir(), "castle-war-cli-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function saved(name, data) {
  const path = join(scratch, name);
  writeFileSync(path, typeof data === "string" || data instanceof Uint8Array ? data : JSON.stringify(data, null, 1));
  return path;
}

const run = (...args) => piped("", ...args);
const lines = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("what version 1 writes", () => {
  it.each([
    ["run.jsonl", ["simulate", SKIRMISH]],
    ["report.en.txt", ["simulate", SKIRMISH, "--format", "text"]],
    ["report.ar.txt", ["simulate", SKIRMISH, "--format", "text", "--lang", "ar"]],
    ["sweep.csv", ["sweep", SURVIVE, "--vary", "hunter.regen_hps=160:161:1", "--vary", "K=100:200:100"]],
    ["solve.jsonl", ["solve", SURVIVE, "--for", "hunter.regen_hps"]],
    ["hits.jsonl", ["hits", fixture("hits.yaml")]],
    ["tests.jsonl", ["test", fixture("pack.yaml"), "--format", "json"]],
    ["tests.csv", ["test", fixture("pack.yaml"), "--format", "csv"]],
  ])("%s", async (name, args) => {
    const { stdout, stderr } = await run(...args);
    expect(stderr).toBe("");
    expect(stdout).toBe(readFileSync(fixture(`v1/${name}`), "utf8"));
  });

  it("a Run Package, which reproduces its run", async () => {
    const out = join(scratch, "v1");
    const { stdout } = await run("simulate", fixture("v1/run_package.zip"), "--out", out);
    expect(stdout).toBe(readFileSync(fixture("v1/run.jsonl"), "utf8"));
    // A snapshot gains the defaults of fields that are newer than it.
    const recorded = unzipSync(readFileSync(fixture("v1/run_package.zip")));
    for (const name of ["result.json", "result.csv", "windows.csv", "log.csv"]) {
      expect(readFileSync(join(out, name)), name).toEqual(Buffer.from(recorded[name]));
    }
  });
});

describe("simulate", () => {
  it("prints a line for each file, stdin too", async () => {
    const printed = lines(await piped(readFileSync(SKIRMISH), "simulate", "--summary", SURVIVE, "-"));
    expect(printed).toEqual(["lose", "win"].map((state) => ({ result: expect.objectContaining({ state }) })));
  });

  it.each(["simulate", "validate"])("%s says that stdin can be named only once", async (command) => {
    const { stdout, stderr } = await piped(readFileSync(SKIRMISH), command, "-", "-");
    expect(stdout + stderr).toMatch(/^stdin:1:1: error: Standard input can be read only once\./m);
  });

  it("writes files that a spreadsheet reads, the same as those in the package", async () => {
    const out = join(scratch, "deep/out");
    const [{ windows, log }] = lines(await run("simulate", SKIRMISH, "--out", out));
    const loose = ["log.csv", "result.csv", "result.json", "scenario_snapshot.json", "windows.csv"];
    expect(readdirSync(out).sort()).toEqual([...loose, "run_package.zip"].sort());
    const packed = unzipSync(readFileSync(join(out, "run_package.zip")));
    for (const name of loose) expect(Buffer.from(packed[name])).toEqual(readFileSync(join(out, name)));
    for (const [name, length] of [
      ["log.csv", log.length],
      ["windows.csv", windows.length],
      ["result.csv", 1],
    ]) {
      expect([...packed[name].subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
      const table = Papa.parse(strFromU8(packed[name]), { header: true, skipEmptyLines: true });
      expect([table.errors, table.data.length]).toEqual([[], length]);
      expect(table.data.flatMap(Object.values).filter((cell) => /^[=+@]/.test(cell))).toEqual([]);
    }
    expect(strFromU8(packed["log.csv"])).toContain('"cast: =1+1, ""Volley"" / وابل"');
  });

  it("exports a package again byte for byte, in another year and time zone", async () => {
    const [first, second] = ["first", "second"].map((name) => join(scratch, name, "run_package.zip"));
    await run("simulate", SKIRMISH, "--out", dirname(first));
    vi.stubEnv("TZ", "Asia/Riyadh").setSystemTime("2040-06-01");
    onTestFinished(() => void vi.unstubAllEnvs().useRealTimers());
    await run("simulate", first, "--out", dirname(second));
    expect(readFileSync(second)).toEqual(readFileSync(first));
  });

  it("keeps the method in a package, also one zipped again inside a folder", async () => {
    const out = join(scratch, "hits");
    const first = await run("simulate", SKIRMISH, "--method", "hits", "--out", out);
    const repacked = saved("repacked.zip", zipSync({ run: unzipSync(readFileSync(join(out, "run_package.zip"))) }));
    expect(lines(first)[0].result.method).toBe("hits");
    expect(await run("simulate", repacked)).toEqual(first);
  });

  it("gives each of several files a folder", async () => {
    await run("simulate", SKIRMISH, SURVIVE, SKIRMISH, "--summary", "--out", join(scratch, "many"));
    expect(readdirSync(join(scratch, "many")).sort()).toEqual(["skirmish", "skirmish-2", "survive"]);
  });

  it("writes nothing when a later file is bad or its run too large", async () => {
    const endless = fight([unit()], [unit({}, { swarm: { N0: 1, M: 1, lambda: 100, total: 60_000 } })]);
    for (const [written, cause] of [
      ["{", "ends too soon"],
      [endless, "50,000 units"],
    ]) {
      const outcome = await run("simulate", SKIRMISH, saved("bad.json", written), "--out", join(scratch, "none/out"));
      expect(outcome).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
      expect(existsSync(join(scratch, "none"))).toBe(false);
    }
  });

  it("leaves earlier exports whole when one cannot be replaced", async () => {
    const out = join(scratch, "blocked");
    mkdirSync(join(out, "log.csv"), { recursive: true });
    const earlier = saved("blocked/result.json", "earlier");
    expect((await run("simulate", SKIRMISH, "--out", out)).code).toBe(2);
    expect([readdirSync(out).sort(), readFileSync(earlier, "utf8")]).toEqual([["log.csv", "result.json"], "earlier"]);
  });
});

describe("validate", () => {
  const card = fight([unit()], []).entities[0];

  it("passes the content, and each kind of file", async () => {
    for (const paths of [
      [],
      [saved("card.json", card), SKIRMISH, fixture("pack.yaml"), fixture("hits.yaml"), fixture("v1/run_package.zip")],
    ]) {
      expect(await run("validate", ...paths)).toMatchObject({ code: 0, stdout: expect.stringContaining("Valid") });
    }
  });

  it("passes a folder that holds the exports of a run", async () => {
    const out = join(scratch, "exported");
    await run("simulate", SKIRMISH, "--out", join(out, "run"));
    expect(await run("validate", out)).toMatchObject({ code: 0, stderr: "" });
  });

  it("lists the problems of every file at once", async () => {
    const paths = [
      saved("cards.json", [
        { ...card, K: 1 },
        { ...card, id: "b", tipe: 1 },
      ]),
      saved("s.json", fight([unit({}, {}, { entity_uid: "x" })], [])),
      "gone.json",
    ];
    const { code, stderr } = await run("validate", ...paths);
    expect(code).toBe(2);
    for (const part of ["[0].K", "[1].tipe", "sides.player[0].entity_uid", "sides.enemy", "gone.json", "Errors: 5"])
      expect(stderr).toContain(part);
  });

  it("follows the references within a lone card", async () => {
    const phases = [{ below_hp: 1, moves: ["no_such_move"], rest_s: 1 }];
    const outcome = await run("validate", saved("phased.json", { ...card, phases }));
    expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining("phases[0].moves[0]") });
  });

  it("checks a file of the content against all the rest", async () => {
    const data = join(scratch, "project/src/data");
    cpSync(join(import.meta.dirname, "../../src/data"), data, { recursive: true });
    const preset = saved("project/src/data/content/presets/lost.json", { id: "lost", card: "no_such_card" });
    for (const path of [preset, join(data, "content"), join(scratch, "project")]) {
      expect(await run("validate", path)).toMatchObject({ code: 2, stderr: expect.stringContaining("no_such_card") });
    }
  });
});

it("test exits 0 for the built-in pack, and 1 with what differed for a failure", async () => {
  expect(await run("test")).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/T-13\.1[^]*T-13\.2[^]*T-13\.3[^]*T-13\.4/),
  });
  expect(await run("test", fixture("pack.yaml"))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("t_decide_s: expected < 2, got 2.5"),
  });
});

it("hits takes an id as it was meant, and warns of one attacker in two spellings", async () => {
  const hits = ["tavi", " tavi ", "Tavi"].map((sourceId, hitId) => ({ hitId, sourceId, t_s: 0, rawDamage: 1 }));
  const cap = { threshold: 9, window_s: 1, exponent: 0.5, floor: 0.5, shared: false };
  const outcome = await piped(JSON.stringify({ cap, hp: 9, hits }), "hits", "-");
  expect(lines(outcome)[0].ledger.map((row) => row.recentSample)).toEqual([0, 1, 0]);
  expect(outcome.stderr).toMatch(/^stdin:.*warning: hits\[2\].sourceId: .*`tavi`\?\n$/);
});

it("variant resolves, and says when it falls back", async () => {
  const [resolved] = lines(
    await run("variant", "--time", "كسوف", "--region", "Ruined", "--mode", "cursed", "--liberated"),
  );
  expect(resolved).toMatchObject({
    bundleId: "eclipse_covenant",
    context: { time_of_day: "eclipse", liberated: true },
    fallback: false,
  });
  const unknown = await run("variant", "--time", "dusk");
  expect([unknown.code, lines(unknown)[0].fallback, unknown.stderr]).toEqual([
    0,
    true,
    expect.stringContaining("unknown"),
  ]);
});

it.each([
  [["simulat"], "Did you mean simulate"],
  [["simulate"], "missing required argument"],
  [["simulate", "gone.json"], "no such file"],
  [["simulate", scratch], "folder"],
  [["simulate", SKIRMISH, "--format", "txet"], "Did you mean `text`"],
  [["simulate", SKIRMISH, "--out", SKIRMISH], "cannot be written"],
  [["simulate", saved("cut.zip", readFileSync(fixture("v1/run_package.zip")).subarray(0, 300))], "damaged"],
  [["simulate", saved("other.zip", zipSync({ "a.txt": new Uint8Array(1) }))], "scenario_snapshot.json"],
  [["simulate", saved("huge.json", " ".repeat(6e6))], "5 MB"],
  [["sweep", SURVIVE], "--vary"],
  [["sweep", SURVIVE, "--vary", "K=-1:1:1"], "config.K = -1"],
  [["sweep", SURVIVE, ...["K", "T_s", "t0_s"].flatMap((path) => ["--vary", `${path}=1:2:1`])], "once or twice"],
  [["solve", SURVIVE, "--for", "hunter.regen"], "Did you mean `regen_hps`"],
  [["solve", SURVIVE, "--for", "K", "--from", "1,5"], "must be a number"],
  [["hits", SURVIVE], "cap"],
  [["test", saved("empty.json", { tests: [] })], "no test"],
  [["balance", "--difficulty", "hrad"], "Did you mean `hard`"],
  [["balance", "--encounter", "patrol"], "Did you mean `patrols`"],
  [["balance", "--encounter", "training", "--bundle", "liberation"], "Leave out --bundle"],
  [["balance", "--skills", "dash,blot"], "Did you mean `bolt`"],
  [["balance", "--skills", "dash,bolt,heal,barrier,war_cry"], "At most 4"],
  [["balance", "--seed", "1.5"], "whole number"],
  [["play", "--port", "many"], "--port"],
  [["simulate", SURVIVE, "--out", saved("in-the-way", "")], "a file stands where the folder should be"],
])("%j is bad input, in either language", async (args, cause) => {
  expect(await run(...args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
  const { code, stderr } = await run(...args, "--lang", "ar");
  expect([code, stderr]).toEqual([2, expect.stringMatching(/خطأ/)]);
  expect(stderr).not.toMatch(/\n\s+at |unexpected|غير متوقَّع/);
});

it("lets the bot play the rooms that the options pick, as a table or as JSON", async () => {
  expect((await run("balance", "--encounter", "training")).stdout).toMatch(
    /^encounter +bundle .*\ntraining +base +won .*\n$/,
  );
  expect((await run("balance", "--encounter", "training", "--lang", "ar")).stdout).toContain("نصر");
  const options = ["--encounter=kern", "--bundle=base", "--difficulty=easy", "--seed=٧", "--skills=barrier, dash"];
  expect(lines(await run("balance", ...options, "--format", "json"))).toMatchObject([
    {
      format_version: 1,
      room: { encounter: "kern", bundle: "base", difficulty: "easy", seed: 7, skills: ["barrier", "dash"] },
      outcome: "won",
      cap: { phasesSkipped: 0 },
    },
  ]);
});

it.each([
  [["--port", "many"], "عدد صحيح"],
  [["--cert", "a.pem"], "معًا"],
  [["--cert", "gone.pem", "--key", "gone.pem"], "لا يوجد ملف"],
  [["--cert", SURVIVE, "--key", SURVIVE], "ليس شهادة"],
])("play %j names its cause in Arabic", async (flags, cause) => {
  expect(await run("play", ...flags, "--lang", "ar")).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

it("has help in both languages", async () => {
  expect(await run("--help")).toMatchObject({ code: 0, stdout: expect.stringContaining("simulate") });
  expect(await run("sweep", "--lang=ar", "--help")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("الخيارات"),
  });
});

it("shows progress only once the work has lasted", () => {
  const shown = (msPerItem) => {
    const { written, streams } = streamsWith();
    let clock = 0;
    expect([...new Terminal(streams, "en").withProgress([1, 2, 3, 4], 4, () => (clock += msPerItem))]).toEqual([
      1, 2, 3, 4,
    ]);
    return written.stderr.match(/\d+%/g);
  };
  expect([shown(1), shown(400)]).toEqual([null, ["75%", "100%"]]);
});
