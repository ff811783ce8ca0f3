import { afterEach, beforeEach, describe, expect, it } from "vitest";
import {
  LEASE_MS,
  releaseHero,
  renewLeases,
  roomOf,
  storeHero,
  takeHero,
} from "../../src/server/realm/heroes/leases.ts";
import { sendMail, unclaimedMail } from "../../src/server/realm/heroes/mail.ts";
import { listHeroes } from "../../src/net/api/accounts.ts";
import { openRealm } from "./support.ts";

let t, realm, sam;
beforeEach(async () => {
  t = await openRealm();
  realm = t.realm;
  sam = await t.signUp("Sam");
});
afterEach(() => t.close());

const listed = async () => (await sam.call(listHeroes, {}))[0];
const gift = (...heroIds) => sendMail(t.db, realm.now(), { heroIds, kind: "gift", goods: { gold: 5 } });

describe("a hero's lease", () => {
  it("goes to one of the rooms that ask at once, until it is given back", async () => {
    const taken = (await Promise.all([..."abcd"].map((room) => takeHero(realm, sam.heroId, room)))).filter(Boolean);
    expect(taken).toHaveLength(1);
    expect([await roomOf(realm, sam.heroId), (await listed()).online]).toEqual([taken[0].lease.roomId, true]);
    await releaseHero(realm, taken[0].lease);
    expect(await roomOf(realm, sam.heroId)).toBeNull();
    expect(await takeHero(realm, sam.heroId, "e")).not.toBeNull();
  });

  it("lapses unless it is renewed, and then the old room can do nothing to him", async () => {
    const old = await takeHero(realm, sam.heroId, "a");
    t.clock.ms += LEASE_MS - 1;
    expect(await renewLeases(realm, "a", [sam.heroId])).toEqual([sam.heroId]);
    t.clock.ms += LEASE_MS - 1;
    expect(await takeHero(realm, sam.heroId, "b")).toBeNull();
    t.clock.ms += 1;
    expect(await roomOf(realm, sam.heroId)).toBeNull();
    const taken = await takeHero(realm, sam.heroId, "b");
    expect(await storeHero(realm, taken.lease, { ...taken.hero, level: 2 })).toBe(true);
    expect(await storeHero(realm, old.lease, { ...old.hero, level: 9 })).toBe(false);
    expect(await renewLeases(realm, "a", [sam.heroId])).toEqual([]);
    await releaseHero(realm, old.lease);
    expect(await listed()).toMatchObject({ level: 2, hero: { level: 2 }, online: true });
  });
});

describe("mail", () => {
  it("is claimed together with the hero, once, and only by its own", async () => {
    const { hero, lease } = await takeHero(realm, sam.heroId, "a");
    const [[first], [second]] = [await gift(sam.heroId), await gift(sam.heroId)];
    const [foreign] = await gift((await t.signUp("Mona")).heroId);
    expect(await storeHero(realm, lease, { ...hero, level: 2 }, [first])).toBe(true);
    expect(await storeHero(realm, lease, { ...hero, level: 3 }, [first, second])).toBe(false);
    expect(await storeHero(realm, lease, { ...hero, level: 3 }, [foreign])).toBe(false);
    expect((await listed()).level).toBe(2);
    expect(await unclaimedMail(realm, sam.heroId)).toMatchObject([{ id: second, goods: { gold: 5, items: [] } }]);
  });

  it("goes once to each hero that exists, however many are named", async () => {
    const gone = Array.from({ length: 1200 }, (_, index) => `gone-${index}`);
    expect(await gift(sam.heroId, ...gone, sam.heroId)).toHaveLength(1);
  });
});
