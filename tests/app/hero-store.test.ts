import "fake-indexeddb/auto";
import { afterEach, expect, it, vi } from "vitest";
import { saveHeroStore } from "../../src/app/adventure/hero-store.ts";
import { addHero, heroIn, removeHero } from "../../src/game/save/heroes.ts";
import { openSaveStore } from "../../src/storage/save-store.ts";
import { veteran } from "../../tools/browser/veterans.ts";
import { content } from "../support/content.ts";

const QUEST = "jackals_at_the_gate";
const KILL = { type: "kill", card: "jackal" } as const;
const HAND_IN = { type: "hand_in", quest: QUEST } as const;
const stores = [];

async function openTab(hero) {
  let save;
  const store = openSaveStore((next) => (save = next));
  stores.push(store);
  await store.update((stored) => addHero(stored, hero));
  const stored = async () => {
    await store.update((same) => same);
    return heroIn(save, hero.id);
  };
  return { store, stored, heroStore: saveHeroStore(content, store, () => save, hero) };
}

/** Neither hears of the other's changes until it next writes. */
async function twoTabs(id) {
  vi.spyOn(BroadcastChannel.prototype, "postMessage").mockImplementation(() => undefined);
  const hero = { ...veteran(content, QUEST, "harbour", "سالم"), id };
  return [await openTab(hero), await openTab(hero)];
}

afterEach(() => {
  for (const store of stores.splice(0)) store.close();
  vi.restoreAllMocks();
});

it("counts the deeds of two tabs, and pays a quest that both hand in once", async () => {
  const [one, other] = await twoTabs("twice");
  for (const { heroStore } of [one, other, one]) heroStore.apply(KILL);
  await one.stored();
  await other.stored();
  await one.stored();
  const paid = one.heroStore.apply(HAND_IN);
  expect(paid.ok).toBe(true);
  expect(other.heroStore.apply(HAND_IN).ok).toBe(true);
  await one.stored();
  expect(await other.stored()).toEqual(paid.hero);
  expect(other.heroStore.hero()).toEqual(paid.hero);
});

it("gives the same hero until he changes", async () => {
  const [{ heroStore, stored }] = await twoTabs("same");
  const before = heroStore.hero();
  heroStore.apply(KILL);
  const after = heroStore.hero();
  expect(after).not.toBe(before);
  expect(await stored()).toEqual(after);
  expect(heroStore.hero()).toBe(after);
});

it("does not bring back a hero whom another tab has deleted", async () => {
  const [one, other] = await twoTabs("deleted");
  await other.store.update((save) => removeHero(save, "deleted"));
  one.heroStore.apply(KILL);
  expect(await one.stored()).toBeUndefined();
  expect(one.heroStore.apply(KILL)).toEqual({ ok: false, refusal: { reason: "hero_gone" } });
});
