import Database from "libsql";
import { expect, it, onTestFinished } from "vitest";
import { sqliteFileIn } from "../../src/server/realm/db/open.ts";
import { createHero, listHeroes, register } from "../../src/net/api/accounts.ts";
import { sendChat } from "../../src/net/api/chat.ts";
import { content } from "../support/content.ts";
import { enter, until } from "./player.ts";
import { newStore, PASSWORD, refusalOf, spawnRealm } from "./support.ts";

it("a realm whose SQLite file is locked confirms nothing, says so, and carries on", async () => {
  const store = await newStore("");
  const realm = await spawnRealm({ store, logLevel: "silent" });
  onTestFinished(() => realm.close().then(store.remove));
  const sam = await realm.signUp("Sam");
  const player = await enter(realm.url, sam);
  onTestFinished(player.leave);
  const health = async () => (await realm.request("/healthz")).json();

  const other = new Database(sqliteFileIn(store.data), { timeout: 60_000 });
  other.exec("begin immediate");
  player.adventure.order({ type: "claim_gift" });
  const refusal = refusalOf(realm.call(register, { name: "During", password: PASSWORD }));
  expect(await health()).toEqual({ ok: false, database: false, bus: true });
  expect(await sam.call(listHeroes, {})).toHaveLength(1);
  expect((await refusal).reason).toBe("server_fault");
  expect([player.adventure.hero.gifts, player.news.filter(({ type }) => type === "gained")]).toEqual([0, []]);
  other.exec("commit");

  await player.heard("gained");
  await sam.call(sendChat, { heroId: sam.heroId, channel: "world", text: "after" });
  await sam.call(createHero, { name: "After", team: content.game.start.team });
  await until(async () => (await health()).ok);
  await realm.kill();
  const column = (query) => other.prepare(query).pluck().all();
  expect(column("select name from accounts")).toEqual(["Sam"]);
  expect(column("select text from chat_lines")).toEqual(["after"]);
  expect(column("select name || ' ' || (document ->> 'gifts') from heroes order by name")).toEqual([
    "After 0",
    "Sam 1",
  ]);
});
