import { readdirSync, readFileSync } from "node:fs";
import { createInstance } from "i18next";
import { expect, test } from "vitest";
import { compileLocales } from "../../../src/data/compile-locales.ts";
import { eventsAt } from "../../../src/progress/hero/events.ts";
import { overridesOf } from "../../../src/server/realm/admin/for-rooms.ts";
import { runGmCommand } from "../../../src/server/realm/admin/gm.ts";
import { unclaimedMail } from "../../../src/server/realm/heroes/mail.ts";
import { FOREVER, whoAmI } from "../../../src/net/api/accounts.ts";
import { GM_COMMANDS } from "../../../src/net/api/admin-gm.ts";
import { AUDIT_ACTIONS, getOverview } from "../../../src/net/api/admin.ts";
import { getChat, sendChat } from "../../../src/net/api/chat.ts";
import { withOverrides } from "../../../src/net/codec/messages.ts";
import { content } from "../../support/content.ts";
import { refusalOf, START_MS } from "../support.ts";
import { MINUTE_MS, staffedRealms } from "./support.ts";

const open = staffedRealms();
const source = (name, language) => {
  const file = `src/data/locales/${name}.${language}.json`;
  return { file, data: readFileSync(file, "utf8") };
};
const textsOf = (name, language) => JSON.parse(source(name, language).data);
const i18n = createInstance();
i18n.init({
  resources: { ar: { translation: textsOf("gm", "ar") }, en: { translation: textsOf("gm", "en") } },
  fallbackLng: false,
  initAsync: false,
  interpolation: { escapeValue: false },
});
const worded = ({ key, details }, lng = "en") => i18n.t(key, { ...details, lng });

test("gold and items go by instant mail, also to a hero who is offline", async () => {
  const { run, realm, player, orders, audited } = await open();
  expect(worded(await run("/gold أبو زيد 500"))).toBe("Gave أبو زيد 500 gold.");
  expect(orders.at(-1)).toEqual({ type: "mail", to: { only: [player.heroId] } });
  expect(worded(await run("/غرض ابو زيد «رمح القصب» ٣"), "ar")).toBe("نال أبو زيد: رمح القصب × 3.");
  await run("ITEM أبو زيد hide");
  const mail = await unclaimedMail(realm, player.heroId);
  expect(mail.map(({ instant }) => instant)).toEqual([true, true, true]);
  expect(mail.map(({ goods }) => [goods.gold, ...goods.items])).toEqual(
    expect.arrayContaining([[500], [0, { item: "reed_spear", count: 3 }], [0, { item: "hide", count: 1 }]]),
  );
  expect(await audited()).toEqual([
    ["Warden", "gold", "أبو زيد", { gold: 500 }],
    ["Warden", "item", "أبو زيد", { item: "reed_spear", count: 3 }],
    ["Warden", "item", "أبو زيد", { item: "hide", count: 1 }],
  ]);
});

test("teleport and kick need the hero online", async () => {
  const { run, player, gm, orders, bringOnline, audited } = await open();
  for (const line of ["/teleport أبو زيد oasis", "/kick أبو زيد"]) {
    expect(worded(await run(line))).toBe("أبو زيد is not online.");
  }
  await bringOnline(player);
  await bringOnline(gm);
  orders.length = 0;
  for (const line of ["/teleport أبو زيد oasis", `/طرد #${player.heroId}`, "/teleport warden Quarry"]) await run(line);
  expect(orders).toEqual([
    { type: "teleport", heroId: player.heroId, region: "oasis" },
    { type: "kick", whose: "account", id: player.accountId, reason: "kicked" },
    { type: "teleport", heroId: gm.heroId, region: "quarry" },
  ]);
  expect((await audited()).map(([, action]) => action)).toEqual(["teleport", "kick", "teleport"]);
});

test("commands work in chat, where they are not said, and a mute silences chat", async () => {
  const { run, gm, player, clock } = await open();
  const speak = ({ call, heroId }, text) => call(sendChat, { heroId, channel: "world", text });
  expect((await speak(gm, "/كتم أبو زيد ٢س")).answer).toMatchObject({
    ok: true,
    details: { until: START_MS + 120 * MINUTE_MS },
  });
  expect((await player.call(getChat, { heroId: player.heroId })).lines).toEqual([]);
  expect((await refusalOf(speak(player, "hello"))).reason).toBe("muted");
  await run("/unmute @ابو زيد");
  clock.ms += MINUTE_MS;
  expect((await speak(player, "hello")).line.text).toBe("hello");
});

test("a ban takes a time and a reason of any words, and a name may end in a number", async () => {
  const { run, signUp, audited } = await open();
  const [knight, second] = [await signUp("Knight"), await signUp("Knight 2")];
  expect(worded(await run("/ban Knight 2 forever sold 3d of gold"))).toBe("Knight 2 is banned for good.");
  expect((await second.call(whoAmI, {})).ban).toEqual({ reason: "sold 3d of gold" });
  expect((await knight.call(whoAmI, {})).ban).toBeNull();
  expect((await run("/mute Knight 2")).key).toBe("gm.usage.mute");
  await run("/فك_الحظر Knight 2");
  expect((await second.call(whoAmI, {})).ban).toBeNull();
  await run("/gold Knight 2 7");
  expect(await audited()).toEqual([
    ["Warden", "ban", "Knight 2", { until: FOREVER, reason: "sold 3d of gold" }],
    ["Warden", "unban", "Knight 2", {}],
    ["Warden", "gold", "Knight 2", { gold: 7 }],
  ]);
});

test.each(Object.keys(content.events))(
  "%s runs for its minutes, past midnight too, then keeps its schedule",
  async (id) => {
    const { run, realm, clock, orders, gm } = await open();
    clock.ms = Date.UTC(2027, 0, 4, 23, 50);
    expect((await run(`/event ${id} 30`)).ok).toBe(true);
    expect(orders.at(-1)).toEqual({ type: "overrides" });
    const asPlayersGetIt = withOverrides(content, JSON.parse(JSON.stringify(await overridesOf(realm))));
    const running = (of, minutes) =>
      eventsAt(of, { ms: clock.ms + minutes * MINUTE_MS, offsetMin: 0 }).flatMap(({ event, startMs, endMs }) =>
        event.id === id ? [[startMs, endMs]] : [],
      );
    for (const minutes of [0, 29])
      expect(running(asPlayersGetIt, minutes)).toEqual([[clock.ms, clock.ms + 30 * MINUTE_MS]]);
    for (let minutes = 30; minutes < 3000; minutes += 10)
      expect(running(asPlayersGetIt, minutes)).toEqual(running(content, minutes));
    expect((await gm.call(getOverview, {})).events.filter(({ byStaff }) => byStaff)).toMatchObject([{ id }]);
  },
);

test("an event that is prolonged stays one occurrence, and can be ended", async () => {
  const { run, realm, clock } = await open();
  const ghoul = async () =>
    eventsAt(withOverrides(content, await overridesOf(realm)), clock).find(({ event }) => event.id === "ghoul_rises");
  await run("/حدث خروج الغول 10");
  const first = await ghoul();
  clock.ms += 5 * MINUTE_MS;
  await run("/event The Ghoul rises 20");
  expect(await ghoul()).toMatchObject({ occurrence: first.occurrence, endMs: START_MS + 25 * MINUTE_MS });
  expect(worded(await run("/endevent ghoul_rises"))).toBe("Ended The Ghoul rises.");
  expect(await ghoul()).toBeUndefined();
  expect((await run("/endevent ghoul_rises")).key).toBe("gm.refusals.not_started");
  await run("/event ghoul_rises 1");
  expect((await ghoul()).occurrence).toBeGreaterThan(first.occurrence);
});

test("a command that is wrong or not allowed says why in both languages, and does nothing", async () => {
  const { run, realm, player, admin, orders, bringOnline, audited } = await open();
  await bringOnline(admin);
  orders.length = 0;
  const cases = {
    "/fly": "unknown",
    "/constructor x": "unknown",
    ...Object.fromEntries(GM_COMMANDS.slice(0, -1).map((name) => [`/${name}`, `usage.${name}`])),
    ...Object.fromEntries(["0", "-5", "1.5", "1000001", "lots"].map((sum) => [`/gold أبو زيد ${sum}`, "usage.gold"])),
    "/item أبو زيد hide 1000": "usage.item",
    "/event fair_wind 1441": "usage.event",
    "/ban أبو زيد 9999d": "usage.ban",
    "/gold Nobody 5": "refusals.unknown_hero",
    "/mute @Nobody 5m": "refusals.no_such_account",
    "/item أبو زيد __proto__": "refusals.no_such_item",
    "/teleport أبو زيد moon": "refusals.no_such_region",
    "/event party 5": "refusals.no_such_event",
    ...Object.fromEntries(
      [
        "gold Warden 5",
        "item Sultana hide",
        "kick Sultana",
        "teleport Sultana oasis",
        "mute Sultana 5m",
        "ban Sultana 5m",
      ].map((line) => [line, "refusals.target_is_staff"]),
    ),
  };
  for (const [line, key] of Object.entries(cases)) {
    const answer = await run(line);
    expect([line, answer.ok, answer.key]).toEqual([line, false, `gm.${key}`]);
    for (const language of ["ar", "en"]) expect(worded(answer, language)).not.toMatch(/gm\.|\{\{|\$t/);
  }
  expect(worded(await run("/teleport أبو زيد oasys"))).toBe("There is no region oasys. Try: oasis");
  expect((await runGmCommand(realm, player.account, "/gold أبو زيد 5")).key).toBe("gm.refusals.not_staff");
  expect([orders, await audited(), await unclaimedMail(realm, player.heroId)]).toEqual([[], [], []]);
});

test.each(["ar", "en"])("help in %s lists every command by a name that works", async (language) => {
  const { run } = await open();
  const keys = [];
  for (const form of worded(await run("/help"), language).split("\n")) {
    keys.push((await run(`/help ${form.split(" ")[0]}`)).key);
  }
  expect(keys).toEqual(GM_COMMANDS.map((name) => `gm.usage.${name}`));
});

test("every refusal and audited action has a text, and the panel's texts match in both languages", () => {
  expect(compileLocales({ ar: source("admin", "ar"), en: source("admin", "en") }).problems).toEqual([]);
  const folder = "src/server/realm/admin";
  const code = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8"));
  const reasons = [...code.join("").matchAll(/new Refused\("(\w+)"/g)].map(([, reason]) => reason);
  for (const language of ["ar", "en"]) {
    const [{ admin }, { gm }, { refusals }] = ["admin", "gm", "realm-account"].map((name) => textsOf(name, language));
    const social = textsOf("realm-social", language).refusals;
    expect(Object.keys({ ...admin.refusals, ...gm.refusals, ...refusals, ...social })).toEqual(
      expect.arrayContaining(reasons),
    );
    expect(Object.keys(admin.audit)).toEqual(["all", ...AUDIT_ACTIONS]);
    expect(Object.keys(gm.done)).toEqual(expect.arrayContaining(GM_COMMANDS.slice(0, -1)));
  }
});
