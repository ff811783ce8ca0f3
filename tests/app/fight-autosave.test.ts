import { signal } from "@preact/signals";
import { expect, it, vi } from "vitest";
import { saveHeroStore } from "../../src/app/adventure/hero-store.ts";
import { FightAutosave } from "../../src/app/fight-autosave.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { addHero, heroIn } from "../../src/game/save/heroes.ts";
import { createSession } from "../../src/game/session.ts";
import { Connection } from "../../src/storage/connection.ts";
import { veteran } from "../../tools/browser/veterans.ts";
import { named, openTab, useFreshStorage } from "../storage/support.ts";
import { content } from "../support/content.ts";

useFreshStorage();

const pageOf = (hash) => ({ content: { hash }, screen: signal(null), notices: signal([]) });
const duel = () => ({
  session: createSession(content, roomOfMode(content, "duel", 1)),
  slot: "s",
  key: "k",
  extra() {},
});

it("stores the pay for a kill only after the world in which the enemy is dead", async () => {
  const hero = veteran(content, "jackals_at_the_gate", "harbour", "سالم");
  const tab = await openTab();
  await tab.store.update((save) => addHero(save, hero));
  const fights = new FightAutosave(pageOf("a"));
  const heroStore = saveHeroStore(
    content,
    tab.store,
    () => tab.save,
    hero,
    () => fights.stored(),
  );
  const reopened = async () => heroIn((await openTab()).save, hero.id);

  const earlierWrite = tab.store.update(named("earlier"));
  const paid = heroStore.apply({ type: "kill", card: "jackal" }).hero;
  let wake;
  const slowDisk = new Promise((resolve) => (wake = resolve));
  vi.spyOn(Connection.prototype, "use").mockImplementationOnce(async function (work) {
    await slowDisk;
    return this.use(work);
  });
  fights.keep(duel());
  await earlierWrite;
  expect([heroStore.hero(), paid.exp > hero.exp]).toEqual([paid, true]);
  expect(await reopened()).toEqual(hero);

  wake();
  await tab.store.update((save) => save);
  expect(await reopened()).toEqual(paid);
  expect(await new FightAutosave(pageOf("a")).load("s", "k")).toBeDefined();
});

it("tells the player once that an update has cost him the kept fight, and says nothing of another fight", async () => {
  const before = new FightAutosave(pageOf("old"));
  before.keep(duel());
  await before.stored();
  const page = pageOf("new");
  const after = new FightAutosave(page);
  expect([await after.load("s", "another"), page.notices.value]).toEqual([undefined, []]);
  expect([await after.load("s", "k"), page.notices.value]).toMatchObject([undefined, [{ tone: "warning" }]]);
  page.notices.value = [];
  expect([await after.load("s", "k"), page.notices.value]).toEqual([undefined, []]);
});
