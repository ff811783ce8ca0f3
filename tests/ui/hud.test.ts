import { expect, test, vi } from "vitest";
import ar from "../../src/data/locales/ar.json";
import en from "../../src/data/locales/en.json";
import { NEW_SETTINGS } from "../../src/game/save/settings.ts";
import { Coach } from "../../src/ui/hud/coach.ts";
import { FightReadout } from "../../src/ui/hud/fight/fight-readout.ts";
import { language, loadTexts } from "../../src/ui/i18n.ts";
import { Controls } from "../../src/ui/input/controls.ts";
import { at, fighterCard, open, run, sparring, staged } from "../support/play.ts";

vi.stubGlobal("matchMedia", () => ({ matches: false }));
loadTexts({ ar, en });
language.value = "en";

const hero = () => ({ ...structuredClone(open("duel").setup.heroCard), id: "staged_hero" });
const post = (more = {}) => fighterCard("post", { hp_max: 1e6, atk: 0, def: 0 }, more);

/** The different lines that the coach shows in one attempt. */
function linesOf(session, steps, { command = {}, heard = {}, auto = false } = {}) {
  const controls = new Controls(() => NEW_SETTINGS);
  controls.auto.value = auto;
  const coach = new Coach(session, controls, {
    timesShown: (id) => heard[id] ?? 0,
    noteShown: (id) => (heard[id] = (heard[id] ?? 0) + 1),
  });
  const lines = new Set();
  for (let step = 0; step < steps; step++) {
    coach.afterStep(run(session, 1, command));
    if (coach.line) lines.add(coach.line().replace(/[\u2068\u2069]/g, ""));
  }
  return [...lines];
}

test("the coach teaches a boss's moves in three attempts, and then keeps quiet", () => {
  const heard = {};
  const attempts = [1, 2, 3, 4, 5, 6, 7].map(() => linesOf(open("duel"), 600, { heard }));
  const { moves } = open("duel").state.fighters[1].card;
  const hint = attempts[0].find((line) => moves.some((move) => move.hint?.en === line));
  expect(attempts.map((lines) => lines.includes(hint))).toEqual([true, true, true, false, false, false, false]);
  expect(attempts.flat().filter((line) => line.startsWith("Dodge with Shift"))).toHaveLength(3);
  expect(attempts[6]).toEqual([]);
});

test("a blocked blow teaches the shield, and skills are taught only to one who has used none", () => {
  const guarded = () => sparring(hero(), [post({ guard: { min_dot: -1, mitigate: 0.9 } })]);
  const lines = linesOf(guarded(), 600, { command: { strike: true } });
  expect(lines).toEqual(expect.arrayContaining([en.coach.guard, "Try a skill with 1234. Skills cost mana."]));
  const skilled = linesOf(guarded(), 600, { command: ({ state }) => (state.tick ? { strike: true } : { skill: 0 }) });
  expect(skilled.filter((line) => line.startsWith("Try a skill"))).toEqual([]);
});

test("the coach never says to stop striking while the core is open", () => {
  const session = open("duel");
  const boss = session.state.fighters[1];
  const coach = new Coach(session, new Controls(() => NEW_SETTINGS), { timesShown: () => 0, noteShown: () => {} });
  const saysStop = () => coach.line?.() === en.coach.capped;
  const capped = { type: "hit", attacker: session.state.fighters[0], victim: boss, capped: true };
  boss.core.open = true;
  coach.afterStep([capped]);
  expect(saysStop()).toBe(false);
  boss.core.open = false;
  coach.afterStep([capped]);
  expect(saysStop()).toBe(true);
  boss.core.open = true;
  coach.afterStep([{ type: "core_opened", fighter: boss }]);
  for (let step = 0; step < 600; step++) {
    expect(saysStop()).toBe(false);
    coach.afterStep([]);
  }
});

test("auto mode hears what it costs, and no teaching", () => {
  expect(linesOf(open("duel"), 600, { auto: true })).toEqual([en.coach.auto]);
});

function watched(session) {
  const fight = new FightReadout(session.setup);
  const step = (steps, command = {}) => {
    fight.afterStep(session, run(session, steps, command));
    fight.read(session);
  };
  return { fight, step };
}

test("a skill's button counts down, and tells a refusal for time from one for mana", () => {
  const session = sparring(hero(), [post()]);
  const { fight, step } = watched(session);
  const [first, second] = fight.skills;
  step(1, { skill: 0 });
  expect([first.state.value, first.ringStyle.value]).toEqual(["cooling", "--wait:1"]);
  step(1, { skill: 0 });
  expect([first.refusals.value, fight.manaRefusals.value]).toEqual([1, 0]);
  session.state.fighters[0].mana = 0;
  step(1, { skill: 1 });
  expect([second.state.value, second.refusals.value, fight.manaRefusals.value]).toEqual(["poor", 1, 1]);
  step(60 * 120);
  expect([first.state.value, first.seconds.value]).toEqual(["ready", ""]);
});

test("the goal, a wave's banner and the signs follow the fight", () => {
  const environment = {
    global_dot: { type: "flat", dps: 1, target: "player", start_s: 1, duration_s: 1 },
    zone: { radius_m: 2, penalty: { target: "player", affects: "attack.atk", op: "mul", value: 0.5 } },
  };
  const { fight, step } = watched(
    staged({
      hero: hero(),
      cards: [post()],
      config: { objective: "survive_T", T_s: 30, environment },
      encounter: { enemies: [at("post", 8, 8)], waves: [{ after_s: 5, enemies: [at("post", -8, 8)] }] },
    }),
  );
  const signs = () => Object.keys(fight.signs).filter((sign) => fight.signs[sign].value);
  step(1);
  expect([fight.goal.value.secondsLeft, signs()]).toEqual([30, ["zone"]]);
  step(89, { moveZ: -1 });
  expect([fight.goal.value.secondsLeft, signs()]).toEqual([29, ["dot"]]);
  step(240);
  expect([fight.banner.value.text(), fight.goal.value.enemiesLeft, signs()]).toEqual([en.hud.lastWave, 2, []]);
  step(180);
  expect(fight.banner.value).toBeNull();
});
