import { beforeAll, describe, expect, it } from "vitest";
import { ReplayDriver } from "../../src/app/replay/driver.ts";
import { resolveVariant } from "../../src/combat/variants.ts";
import { upgradeBundleV1 } from "../../src/data/migrations/rules-v1.ts";
import { bundle as bundleSchema } from "../../src/data/schemas/variant.ts";
import { contextCalling, roomOfEntry, sealFor } from "../../src/game/entry.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { entry } from "../../src/progress/progress.ts";
import { Playback } from "../../src/replay/playback.ts";
import { CalledLines } from "../../src/ui/hud/called-lines.ts";
import { iconOfSymbol } from "../../src/ui/screens/symbols.ts";
import { zonesOf } from "../../src/world/triggers/zones.ts";
import { fileOf, inputLogged, opened } from "../replay/support.ts";
import { content as shipped } from "../support/content.ts";
import { at, ofType, open, run, staged } from "../support/play.ts";
import { HERO, post, TEXT } from "../world/cast.ts";
import { addTide, compiled, messagesOf } from "./support.ts";

describe("a tide, its symbol and its axis, added with no code", () => {
  let content;
  beforeAll(() => {
    const outcome = compiled(addTide);
    expect(outcome.problems).toEqual([]);
    content = outcome.value;
  });

  it("is chosen by the axis, in any spelling, and leaves the other answers as they were", () => {
    const answer = (input) => resolveVariant(content.resolver, input);
    for (const tide of ["high", " HIGH ", "مدّ", "flood"])
      expect(answer({ tide })).toMatchObject({ bundleId: "high_tide", context: { tide: "high" } });
    expect(answer({ tide: "neap" })).toMatchObject({ bundleId: "base", fallback: true });
    const before = resolveVariant(shipped.resolver, { mode: "cursed" });
    expect(answer({ mode: "cursed" })).toEqual({ ...before, context: { ...before.context, tide: "low" } });
  });

  it("is sealed at the gate, and stored with its axis", () => {
    const context = contextCalling(content, "high_tide");
    const seal = sealFor(content, roomOfMode(content, "duel", 1), { difficulty: null, skills: [] }, context, 1);
    expect(roomOfEntry(content, seal).room.bundle).toBe("high_tide");
    expect(entry.shape.context.parse(seal.context)).toMatchObject({ tide: "high" });
    expect(iconOfSymbol(content, "wave")).toEqual([["path", { d: content.symbols.wave.path }]]);
  });

  it("teaches, warns, calls its line and slows a hero who has left the middle", () => {
    const session = open("duel", { bundle: "high_tide", with: content });
    const [hero] = session.state.fighters;
    expect(ofType(run(session, 290, { moveX: 1 }), "lesson")).toHaveLength(1);
    expect([session.state.zones.length, hero.slow]).toEqual([1, 0]);
    const lines = new CalledLines();
    lines.afterStep(session, run(session, 20));
    expect([hero.slow, Object.values(content.bundles.high_tide.triggers[0].then[1].line)]).toEqual([
      0.5,
      expect.arrayContaining([lines.line()]),
    ]);
  });

  it("is in the replay, for a player who lacks the bundle too", async () => {
    const replay = await opened(
      await fileOf(inputLogged(roomOfMode(content, "duel", 1, "high_tide"), 400, undefined, content)),
    );
    const playback = new Playback(replay.inputLog.setup, replay.film);
    expect(ofType(Array.from({ length: 390 }, () => playback.step()).flat(), "say")).toHaveLength(1);
    expect(zonesOf(playback)).toMatchObject([
      { zone: { outside: true, startTick: 300, endTick: 780 }, action: { style: "water" } },
    ]);

    const driver = new ReplayDriver({ setup: replay.inputLog.setup, film: replay.film }, { content });
    expect(driver.line).toBeNull();
    for (let step = 0; step < 310; step++) driver.afterStep(driver.session.step());
    expect(Object.values(content.bundles.high_tide.triggers[0].then[1].line)).toContain(driver.line());
  });
});

describe("the rules of version 1", () => {
  const breaches = [
    { wall: "west", along: 0 },
    { wall: "north", along: 0.5 },
  ];
  const flank = { kind: "flank_waves", role: "raider", breaches, first_s: 1, every_s: 2, count: 2, max_alive: 4 };
  const bombardment = { kind: "Bombardment", role: "catapult", first_s: 2, first_slowdown: 2, every_s: 5.5 };

  it("become triggers that send flankers through the breaches in turn, the first alone, up to a limit", () => {
    const bundle = upgradeBundleV1({ rules: [flank], roster: [{ role: "raider", side: "enemy", card: "post" }] });
    const events = run(
      staged({ hero: HERO, cards: [post()], encounter: { enemies: [at("post", 8, 8)] }, bundle }),
      600,
    );
    const spawned = ofType(events, "spawn").map(
      ({ fighter }) => `${fighter.bornTick} ${fighter.x < -9 ? "west" : "north"}`,
    );
    expect(spawned).toEqual(["60 west", "180 north", "180 north", "300 west"]);
    expect(ofType(events, "lesson")).toHaveLength(1);
  });

  it("become the shipped bombardment, and leave the other rules alone", () => {
    const { under_siege, night_watch } = shipped.bundles;
    expect(bundleSchema.parse(upgradeBundleV1({ ...under_siege, triggers: undefined, rules: [bombardment] }))).toEqual(
      under_siege,
    );
    expect(upgradeBundleV1(night_watch)).toBe(night_watch);
  });

  it("and a guess at a rule are answered with the trigger to write", () => {
    const guess = { kind: "slow_zone", role: "hero", every_s: 12, speed_factor: 0.4 };
    const messages = messagesOf(compiled((files) => (files["bundles/under-siege.json"].rules = [bombardment, guess])));
    const offered = ["rules[0].kind", "rules[1].kind"].map((field) =>
      JSON.parse(/`(\{.*\})`/.exec(messages[field])[1]),
    );
    expect(offered[1]).toMatchObject({ when: { every_s: 12 }, then: [{ kind: "zone", speed_factor: 0.4 }] });
    expect(compiled((files) => (files["bundles/under-siege.json"].triggers = offered)).problems).toEqual([]);
  });
});

it("validate names each mistake in a trigger", () => {
  const then = [
    { kind: "damage", who: "subject", hp_share: 0.1 },
    { kind: "slow", who: "heros", speed_factor: 0.5, for_s: 1 },
    { kind: "zone", area: { marker: "nowhere" }, speed_factor: 0.5 },
    { kind: "zone", area: { at: { x: 99, z: 0 } } },
    { kind: "spawn", card: "archr" },
    { kind: "spawn", at: { x: 0, z: 0 } },
    { kind: "structure", structure: "keep", change: "collapse" },
    { kind: "flag", flag: "alarm" },
    { kind: "say", line: TEXT },
  ];
  const tests = [
    { kind: "flag", flag: "alarn" },
    { kind: "count", who: "enemy" },
  ];
  const triggers = [{ when: { kind: "timer" }, if: tests, then, times: 2, stages: ["ruined"] }];
  const { problems } = compiled((files) => (files["encounters/kern.json"].triggers = triggers));
  const found = problems.map(({ field, message }) => `${field.replace("triggers[0].", "")}: ${message.en}`);
  const wanted = [
    /^then\[0\].who: .*there is none here/,
    /^then\[1\].who: .*Did you mean `hero`/,
    /^then\[2\].area.marker: .*no marker `nowhere`/,
    /^then\[3\]: .*does nothing/,
    /^then\[3\].area: .*no size/,
    /^then\[3\].area.at.x: .*Keep it between/,
    /^then\[4\]: .*needs a place/,
    /^then\[4\].card: .*Did you mean `archer`/,
    /^then\[5\]: Say who comes/,
    /^then\[6\].structure: .*no structure `keep`/,
    /^then\[7\].flag: .*does nothing/,
    /^if\[0\].flag: .*Did you mean `alarm`/,
    /^if\[1\]: .*always holds/,
    /^times: .*only once/,
    /^stages: Only a region/,
  ];
  expect(wanted.filter((pattern) => !found.some((line) => pattern.test(line)))).toEqual([]);
  expect(found).toHaveLength(wanted.length);
});

it("validate names each mistake in an axis, and says how to add a symbol", () => {
  const outcome = compiled((files) => {
    addTide(files);
    delete files["symbols/wave.yaml"];
    const { axes, table } = files["resolver.json"];
    axes[0].default = "loww";
    axes[0].values[1].aliases.push("flood");
    table[0].when = { tide: ["hihg"], wind: ["north"] };
  });
  expect(messagesOf(outcome)).toEqual({
    "cues.symbol": expect.stringContaining("draw it, in a file in `symbols/`"),
    "axes[0].values[0].symbol": expect.stringContaining("`wave`"),
    "axes[0].default": expect.stringContaining("Did you mean `low`"),
    "axes[0].values[1].aliases[1]": expect.stringContaining("already stands for `high`"),
    "table[0].when.tide[0]": expect.stringContaining("Did you mean `high`"),
    "table[0].when.wind": expect.stringContaining("declare a new input in `axes`"),
  });
});
