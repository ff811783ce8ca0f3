import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileLocales } from "../../src/data/compile-locales.ts";
import { iconsOf } from "../../tools/content/icons.ts";
import { content } from "../support/content.ts";
import { edited } from "../support/play.ts";
import { compileEdited, lines } from "./helpers.ts";

test("each mistake about items, shops, events and the adventure's table is named where it is", () => {
  const outcome = compileEdited((files) => {
    const [sword, spear] = files["items/weapons.json"];
    delete sword.wear.moveset;
    spear.wear.material = "worn_sword";
    files["items/potions.json"][0].use.effects = [{ affects: "atk", op: "add", value: 1 }];
    files["movesets/weapons.json"][1].chain[0].id = "dash";
    files["shops/shops.json"][0].stock[0].item = "smal_potion";
    files["events/events.json"][0].for_min = 61;
    files["adventure.json"].start.belt = ["hide"];
    files["adventure.json"].vip.ranks[1].points = 1;
    files["loot/oasis.json"][0].drops[0].item = "hyde";
    files["npcs/field.json"][0].shop = "suplies";
    files["items/relics.json"].pop();
  });
  expect(lines(outcome)).toEqual(
    [
      /^adventure.json.*start.belt\[0\].*has no `use`/,
      /^adventure.json.*vip.ranks\[1\].points.*greater than/,
      /^bundles\/eclipse-covenant.json.*warning.*`eclipse_seal`/,
      /^events.*for_min.*greater than `every_min`/,
      /^items\/potions.json.*Add `for_s`/,
      /^items\/weapons.json.*A weapon needs a `moveset`/,
      /^items\/weapons.json.*`worn_sword` is gear/,
      /^loot.*Did you mean `hide`/,
      /^movesets.*`dash` is repeated/,
      /^npcs.*Did you mean `supplies`/,
      /^shops.*Did you mean `small_potion`/,
    ].map((line) => expect.stringMatching(line)),
  );
});

test("only the icons that are named are shipped, and a misspelt one gets a suggestion", () => {
  const { outlines, warnings } = iconsOf(content);
  expect(warnings).toEqual([]);
  expect(outlines.broadsword).toMatch(/^m/i);
  expect(outlines.teapot).toBeUndefined();
  expect(iconsOf(edited((copy) => (copy.items.hide.icon = "animal-hyde"))).warnings).toEqual([
    expect.stringMatching(/Did you mean `animal-hide`/),
  ]);
});

test("every item can be had", () => {
  const { items, adventure, bundles, events, loot, quests, regions, shops } = content;
  const sources = JSON.stringify([adventure, bundles, events, loot, quests, regions, shops]);
  expect(Object.keys(items).filter((id) => !sources.includes(`"${id}"`))).toEqual([]);
});

test("the panels say the same in both languages", () => {
  const open = (language) => ({
    file: language,
    data: readFileSync(`src/data/locales/adventure-panels.${language}.json`),
  });
  expect(compileLocales({ ar: open("ar"), en: open("en") }).problems).toEqual([]);
});
