import { expect, it } from "vitest";
import { addHero, applyToHero, heroIn, readHeroes, removeHero, removeUnreadable } from "../../src/game/save/heroes.ts";
import { readBackup } from "../../src/storage/backup.ts";
import { heroWith, MONDAY } from "../progress/adventurer.ts";
import { content } from "../support/content.ts";
import { SAVE } from "./support.ts";

const [LAYLA] = SAVE.heroes;
const BROKEN = [{ ...heroWith(), level: -1 }, null, { ...heroWith({ name: "Later" }), version: 2 }];
const MIXED = { ...SAVE, heroes: [...BROKEN, LAYLA, { ...LAYLA, name: "Twin" }] };

it("opens the hero of version 1 whole", () => {
  expect(readHeroes(SAVE)).toEqual({ heroes: [{ ...LAYLA, boosts: {} }], unreadable: [] });
});

it("keeps and reports heroes that cannot be read, through play and through a backup", async () => {
  const { save } = applyToHero(content, MIXED, LAYLA.id, { type: "claim_gift" }, MONDAY);
  const { heroes, unreadable } = readHeroes(save);
  expect(heroes).toMatchObject([{ id: LAYLA.id, gifts: LAYLA.gifts + 1 }]);
  expect(unreadable.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "damaged Layla",
    "damaged null",
    "newer Later",
    "damaged Twin",
  ]);
  expect(save.heroes.slice(0, 3)).toEqual(BROKEN);
  expect(await readBackup(new File([JSON.stringify(save)], "backup.json"))).toEqual({
    kind: "ok",
    save,
    replays: [],
    unreadableReplays: 0,
  });
  expect(removeUnreadable(structuredClone(save), unreadable[2]).heroes).toEqual(save.heroes.toSpliced(2, 1));
});

it("adds a hero once, and does not bring back one who was deleted", () => {
  const two = addHero(addHero(SAVE, heroWith()), heroWith());
  expect(two.heroes).toHaveLength(2);
  const one = removeHero(two, "h");
  expect(applyToHero(content, one, "h", { type: "sort" }, MONDAY)).toEqual({
    save: SAVE,
    applied: { ok: false, refusal: { reason: "hero_gone" } },
  });
  expect(heroIn(one, LAYLA.id)).toEqual({ ...LAYLA, boosts: {} });
});
