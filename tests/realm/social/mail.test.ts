import { expect, test } from "vitest";
import { storeHero, takeHero } from "../../../src/server/realm/heroes/leases.ts";
import { sendMail, unclaimedMail } from "../../../src/server/realm/heroes/mail.ts";
import { issueCodes } from "../../../src/server/realm/social/codes.ts";
import { getMail, getTopUps, redeemCode } from "../../../src/net/api/mail.ts";
import { race, openRealmForFile } from "./support.ts";

const world = openRealmForFile();

async function issue(count, expiresAt = null) {
  const terms = { count, jewels: 500, vipPoints: 50, note: "", expiresAt, by: null };
  return (await issueCodes(world.db, world.realm.now(), terms)).codes;
}

test("mail is listed to its hero alone, with what waits before what is claimed", async () => {
  const [owner, other] = await world.players(2);
  const send = (note) =>
    sendMail(world.db, { ms: ++world.clock.ms }, { heroIds: [owner.heroId], kind: "gift", note, goods: { gold: 5 } });
  await send("old");
  const claimed = await send("new");
  const { hero, lease } = await takeHero(world.realm, owner.heroId, `room of ${owner.name}`);
  await storeHero(world.realm, lease, hero, claimed);
  expect(await owner.ask(getMail)).toMatchObject([
    { note: "old", claimed: false, goods: { gold: 5 } },
    { note: "new", claimed: true },
  ]);
  expect(await other.ask(getMail)).toEqual([]);
});

test("a code that many redeem at once pays one of them, once, through the ledger", async () => {
  const players = await world.players(3);
  const [code] = await issue(1);
  const results = await race([...players, ...players].map((player) => player.ask(redeemCode, { code })));
  expect(results).toEqual([...Array(5).fill("code_used"), "ok"]);
  const mail = await Promise.all(players.map(({ heroId }) => unclaimedMail(world.realm, heroId)));
  expect(mail.flat()).toMatchObject([{ goods: { jewels: 500 }, vipPoints: 50, instant: true }]);
  const paid = players[mail.findIndex((each) => each.length > 0)];
  const histories = await Promise.all(players.map((player) => player.ask(getTopUps)));
  expect(histories.flat()).toEqual([
    { jewels: 500, vipPoints: 50, at: world.clock.ms, hint: code.slice(-4), hero: paid.name },
  ]);
  expect(world.orders).toEqual([{ type: "mail", to: { only: [paid.heroId] } }]);
  expect(JSON.stringify(await world.db.selectFrom("codes").selectAll().execute())).not.toContain(code.slice(0, 9));
});

test("a code is read however it is typed, and good codes are not held against the rate", async () => {
  const player = await world.player();
  const ways = [
    (code) => code.toLowerCase(),
    (code) => code.replaceAll("-", ""),
    (code) => `\u200f ${code.replaceAll("-", " – ")}\n`,
    (code) => code.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]),
    (code) => code.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹"[digit]),
    (code) => code.replaceAll("0", "o").replaceAll("1", "l"),
  ];
  const codes = (await issue(200)).filter((code) => code.includes("0") || code.includes("1"));
  for (const way of [...ways, ...ways]) await player.ask(redeemCode, { code: way(codes.pop()) });
  expect(await player.ask(getTopUps)).toHaveLength(12);
});

test("a bad code is told why, and guessing is stopped for a while", async () => {
  const player = await world.player();
  const [expired] = await issue(1, world.clock.ms);
  const [good] = await issue(1);
  const terms = { count: 1, jewels: 1, vipPoints: 0, note: "", expiresAt: null, by: null };
  const revoked = await issueCodes(world.db, world.realm.now(), terms);
  await world.db.updateTable("codes").set({ revoked_at: 1 }).where("batch", "=", revoked.batch).execute();
  const reasons = [];
  for (const code of ["ABCD", expired, revoked.codes[0], ...Array(5).fill("AAAA-AAAA-AAAA-AAAA"), good])
    reasons.push(await player.refused(redeemCode, { code }));
  expect(reasons).toEqual([
    "code_length",
    "code_expired",
    "code_revoked",
    ...Array(5).fill("code_unknown"),
    "too_often",
  ]);
  world.clock.ms += 600_000;
  expect(await player.ask(redeemCode, { code: good })).toMatchObject({ jewels: 500 });
});
