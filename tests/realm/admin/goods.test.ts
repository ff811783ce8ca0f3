import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { codesCsv } from "../../../src/admin/codes-csv.ts";
import { checkEditedItem } from "../../../src/data/checks/edited-items.ts";
import { overridesOf } from "../../../src/server/realm/admin/for-rooms.ts";
import { unclaimedMail } from "../../../src/server/realm/heroes/mail.ts";
import * as goods from "../../../src/net/api/admin-goods.ts";
import { redeemCode } from "../../../src/net/api/mail.ts";
import { content } from "../../support/content.ts";
import { refusalOf, START_MS } from "../support.ts";
import { MINUTE_MS, staffedRealms } from "./support.ts";

const open = staffedRealms();
const reasonOf = async (call) => (await refusalOf(call)).reason;

describe("a gift", () => {
  const gift = { giftId: "g1", note: "<b>عيد</b> سعيد", goods: { jewels: 5, items: [{ item: "hide", count: 2 }] } };

  test("waits in the mail of those chosen or of all, once however often it is sent", async () => {
    const { admin, gm, player, realm, orders, audited } = await open();
    const to = [player.heroId, gm.heroId, player.heroId];
    const answers = await Promise.all([1, 2].map(() => admin.call(goods.sendGift, { ...gift, to })));
    expect(answers).toEqual([{ heroes: 2 }, { heroes: 2 }]);
    expect(await unclaimedMail(realm, player.heroId)).toMatchObject([
      { note: gift.note, goods: gift.goods, instant: false },
    ]);
    expect(await admin.call(goods.sendGift, { ...gift, giftId: "g2", to: "all" })).toEqual({ heroes: 3 });
    expect(orders.at(-1)).toEqual({ type: "mail", to: { allBut: [] } });
    const counts = await Promise.all(
      [admin, gm].map(async ({ heroId }) => (await unclaimedMail(realm, heroId)).length),
    );
    expect(counts).toEqual([1, 2]);
    expect(await audited()).toMatchObject([
      ["Sultana", "gift", expect.stringContaining("Warden"), { heroes: 2, jewels: 5, items: "hide × 2" }],
      ["Sultana", "gift", "", { heroes: 3 }],
    ]);
  });

  test("that is wrong reaches nobody", async () => {
    const { admin, player, realm } = await open();
    const send = (change) => reasonOf(admin.call(goods.sendGift, { ...gift, to: [player.heroId], ...change }));
    expect(await send({ goods: {} })).toBe("empty_gift");
    expect(await send({ goods: { gold: -1 } })).toBe("bad_request");
    expect(await send({ note: "turned \u202e round" })).toBe("bad_request");
    expect(await send({ goods: { items: [{ item: "toString", count: 1 }] } })).toBe("unknown_item");
    expect(await send({ to: [player.heroId, "gone"] })).toBe("hero_gone");
    expect(await unclaimedMail(realm, player.heroId)).toEqual([]);
  });
});

describe("an item's edit", () => {
  const spear = content.items.reed_spear;
  const edit = ({ call }, id, change) =>
    call(goods.editItem, { id, text: JSON.stringify({ ...content.items[id], ...change }) });

  test("can start from any shipped item", () => {
    for (const item of Object.values(content.items)) {
      const text = JSON.stringify(item);
      expect(text.length).toBeLessThan(goods.ITEM_TEXT_LIMIT / 2);
      expect(checkEditedItem(content, {}, item.id, text)).toEqual({ ok: true, value: item, problems: [] });
    }
  });

  test("reaches the rooms, is audited by field, and can be reset", async () => {
    const { admin, realm, orders, audited } = await open();
    expect(await edit(admin, "reed_spear", { price: "٩٩" })).toEqual({ saved: true, problems: [] });
    expect(orders.at(-1)).toEqual({ type: "overrides" });
    expect((await overridesOf(realm)).items).toEqual({ reed_spear: { ...spear, price: 99 } });
    expect(await admin.call(goods.listItemEdits, {})).toMatchObject([
      { id: "reed_spear", by: "Sultana", applied: true },
    ]);
    await admin.call(goods.resetItem, { id: "reed_spear" });
    expect((await overridesOf(realm)).items).toEqual({});
    expect(await reasonOf(admin.call(goods.resetItem, { id: "reed_spear" }))).toBe("not_edited");
    expect(await audited()).toEqual([
      ["Sultana", "item_edit", "reed_spear", { changes: `price: ${spear.price} → 99` }],
      ["Sultana", "item_reset", "reed_spear", {}],
    ]);
    for (const price of [5, spear.price]) await edit(admin, "reed_spear", { price });
    expect(await admin.call(goods.listItemEdits, {})).toEqual([]);
  });

  test("that is wrong names the field, and stores nothing", async () => {
    const { admin, audited } = await open();
    const faults = async (id, change) => {
      const { saved, problems } = await edit(admin, id, change);
      expect(saved).toBe(false);
      return problems.map(({ field }) => field);
    };
    const wearing = (change) => ({ wear: { ...spear.wear, ...change } });
    expect(await faults("reed_spear", { price: -1, name: { ar: "", en: "Spear" } })).toEqual(["name.ar", "price"]);
    expect(await faults("reed_spear", { id: "other", icon: "no-such-icon" })).toEqual(["id", "icon"]);
    expect(await faults("reed_spear", wearing({ material: "worn_sword" }))).toEqual(["wear.material"]);
    expect(await faults("reed_spear", wearing({ moveset: "lance" }))).toEqual(["wear.moveset"]);
    expect(await faults("reed_spear", wearing({ slot: "head", moveset: undefined }))).toEqual(["wear.slot"]);
    expect(await faults("new_spear", { ...spear, id: "new_spear" })).toEqual([""]);
    const { problems } = await edit(admin, content.adventure.start.belt[0], { use: undefined });
    expect(problems[0].message.en).toContain("That would break `adventure: start.belt[0]`.");
    expect((await admin.call(goods.editItem, { id: "hide", text: "{" })).saved).toBe(false);
    expect([await admin.call(goods.listItemEdits, {}), await audited()]).toEqual([[], []]);
  });

  test("that a later release refuses is set aside, and the others hold", async () => {
    const { admin, realm, db, logs } = await open();
    await edit(admin, "hide", { price: 3 });
    const stale = { reed_spear: { ...spear, weight: 4 }, old_lamp: { ...spear, id: "old_lamp" }, worn_sword: null };
    const rows = Object.entries(stale).map(([item_id, item]) => ({
      item_id,
      document: JSON.stringify(item),
      edited_at: 1,
    }));
    await db.insertInto("item_edits").values(rows).execute();
    expect(Object.keys((await overridesOf(realm)).items)).toEqual(["hide"]);
    expect(logs.at(-1)).toMatchObject({ level: 40, items: ["old_lamp", "reed_spear", "worn_sword"] });
    await admin.call(goods.resetItem, { id: "old_lamp" });
    await edit(admin, "reed_spear", { price: 1 });
    const edits = await admin.call(goods.listItemEdits, {});
    expect(edits.filter(({ applied }) => !applied).map(({ id }) => id)).toEqual(["worn_sword"]);
  });
});

describe("recharge codes", () => {
  const terms = { count: 4, jewels: 50, vipPoints: 7, note: "Eid", days: 2 };

  test("are told once, then known by their state and in the ledger", async () => {
    const { admin, player, clock, db, audited } = await open();
    const { codes, batch, expiresAt } = await admin.call(goods.issueBatch, terms);
    expect([new Set(codes).size, expiresAt]).toEqual([4, START_MS + 2880 * MINUTE_MS]);
    const redeem = (code) => player.call(redeemCode, { heroId: player.heroId, code });
    const found = async (input) => (await admin.call(goods.listCodes, input)).rows;
    await redeem(codes[0]);
    const [{ id }] = await found({ search: codes[1].toLowerCase() });
    expect(await admin.call(goods.revokeCodes, { by: "id", id })).toEqual({ revoked: 1 });
    expect(await reasonOf(redeem(codes[1]))).toBe("code_revoked");
    expect(await found({ state: "unused" })).toHaveLength(2);
    clock.ms = expiresAt;
    expect((await found({ search: "eid" })).map(({ state }) => state).sort()).toEqual([
      "expired",
      "expired",
      "redeemed",
      "revoked",
    ]);
    clock.ms = START_MS;
    expect(await admin.call(goods.revokeCodes, { by: "batch", id: batch })).toEqual({ revoked: 2 });
    expect(await reasonOf(admin.call(goods.revokeCodes, { by: "batch", id: batch }))).toBe("nothing_to_revoke");

    expect(await admin.call(goods.listLedger, { search: "زيد" })).toMatchObject({
      rows: [{ hero: "أبو زيد", hint: codes[0].slice(-4), jewels: 50, vipPoints: 7 }],
      totals: { codes: 1, jewels: 50, vipPoints: 7 },
    });
    expect((await admin.call(goods.listLedger, { search: "Warden" })).totals).toEqual({
      codes: 0,
      jewels: 0,
      vipPoints: 0,
    });
    expect((await audited()).map(([, action]) => action)).toEqual(["codes_issue", "codes_revoke", "codes_revoke"]);
    const kept = JSON.stringify([await db.selectFrom("codes").selectAll().execute(), await audited(), await found({})]);
    for (const code of codes) expect(kept).not.toContain(code);
  });

  test("come in batches of a stated size, and are worth something", async () => {
    const { admin } = await open();
    const issue = (change) => admin.call(goods.issueBatch, { ...terms, ...change });
    expect((await issue({ count: goods.MOST_CODES, days: null })).codes).toHaveLength(goods.MOST_CODES);
    expect(await reasonOf(issue({ count: goods.MOST_CODES + 1 }))).toBe("bad_request");
    expect(await reasonOf(issue({ jewels: 0, vipPoints: 0 }))).toBe("empty_code");
  });

  test.each([
    ['هدية، "العيد", 2', 'هدية، "العيد", 2'],
    ...["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"].map((note) => [note, `'${note}`]),
  ])("keep the note %s as text in a spreadsheet", (note, cell) => {
    const csv = codesCsv({ codes: ["AB12-CD34"], jewels: 5, vipPoints: 0, expiresAt: 0, note, batch: "b" });
    expect(csv[0]).toBe("\ufeff");
    expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toEqual([
      {
        code: "AB12-CD34",
        jewels: "5",
        vip_points: "0",
        expires_at: "1970-01-01T00:00:00.000Z",
        note: cell,
        batch: "b",
      },
    ]);
  });
});
