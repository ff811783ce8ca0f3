import fc from "fast-check";
import { expect, it } from "vitest";
import {
  contextCalling,
  dailySeed,
  equipSkill,
  nextFight,
  roomOfEntry,
  sealFor,
  challengeFights,
} from "../../src/game/entry.ts";
import { linkQuery, readLink } from "../../src/game/room-link.ts";
import { content } from "../support/content.ts";
import { edited } from "../support/play.ts";

const SKILLS = content.cards.tavi.kit.skills;
const LOADOUT = { difficulty: "hard", skills: SKILLS.slice(-4).reverse() };
const fights = challengeFights(content);
const sealOf = (fight, bundleId = "base", loadout = LOADOUT, of = content) =>
  sealFor(of, fight, loadout, contextCalling(of, bundleId), 7);
const throughLink = (room) => readLink(content, new URLSearchParams(linkQuery(content, room)));

it.each(fights)("$encounter keeps its difficulty and skills through the seal and through a link", (fight) => {
  const { room, fallback } = roomOfEntry(content, sealOf(fight));
  expect({ ...room, fallback }).toMatchObject({ ...fight, ...LOADOUT, seed: 7, fallback: false });
  expect(throughLink(room)).toEqual({ kind: "room", room, sameContent: true });
});

it("seals the base bundle where the encounter does not list the one that the runes call", () => {
  const picky = edited(({ encounters }) => (encounters[fights[0].encounter].bundles = ["under_siege"]));
  const sealed = ["under_siege", "liberation"].map((id) => sealOf(fights[0], id, LOADOUT, picky).bundleId);
  expect(sealed).toEqual(["under_siege", "base"]);
});

it("fills a loadout that names what the content no longer has", () => {
  const { difficulty, skills } = sealOf(fights[0], "base", { difficulty: "gone", skills: ["gone", "barrier"] });
  expect([difficulty, skills]).toEqual(["normal", ["barrier", ...content.presets.duelist.skills.slice(0, 3)]]);
});

it.each([
  [["frost"], "frost"],
  [["bolt", "bolt"], "bolt"],
  [SKILLS.slice(0, 5), SKILLS[4]],
])("refuses a link with the skills %j", (skills, id) => {
  expect(throughLink({ ...roomOfEntry(content, sealOf(fights[0])).room, skills })).toEqual({ kind: "unknown", id });
});

it("leads from each encounter to the next, and from the last to the endless challenge", () => {
  expect(fights.map((fight) => nextFight(content, fight))).toEqual([...fights.slice(1), undefined]);
  expect(fights.map(({ mode }) => mode)).toEqual([...Array(8).fill("siege"), "endless"]);
  expect(nextFight(content, { mode: "duel", encounter: "kern" })).toBeUndefined();
});

it("has one seed from local midnight to midnight", () => {
  const moments = [new Date(2027, 0, 8, 0, 0), new Date(2027, 0, 8, 23, 59), new Date(2027, 0, 9, 0, 0)];
  expect(moments.map(dailySeed)).toEqual([20270108, 20270108, 20270109]);
});

it("always has four different skills equipped", () => {
  const press = fc.tuple(fc.nat(3), fc.constantFrom(...SKILLS));
  const property = fc.property(fc.array(press), (presses) => {
    let skills = LOADOUT.skills;
    for (const [slot, id] of presses) {
      skills = equipSkill(skills, slot, id);
      expect([skills[slot], skills.length, new Set(skills).size]).toEqual([id, 4, 4]);
    }
  });
  fc.assert(property, { seed: 4 });
});
