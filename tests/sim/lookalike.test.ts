import { expect, test } from "vitest";
import { checkUsersPack } from "../../src/sim/reference/built-in.ts";
import { content } from "../support/content.ts";
import { check, documentOf, name } from "./support.ts";

const card = (id) => ({ id, type: "hunter", name, stats: { hp_max: 10, atk: 1, def: 0 } });
const sides = { player: [{ entity_uid: "archer" }], enemy: [{ entity_uid: "monster_rock_troll_t3" }] };
const config = { K: 200, objective: "clear_all" };
const warned = ({ ok, problems }) => [ok, problems.map(({ field, message }) => `${field}: ${message.en}`)];

test.each(["Archer", "archer."])("a built-in card that fights in place of the file's %s is pointed out", (id) =>
  expect(warned(check({ config, entities: [card(id)], sides }))).toEqual([
    true,
    [
      expect.stringContaining(
        `sides.player[0].entity_uid: The built-in \`archer\` is used here, and not your \`${id}\``,
      ),
    ],
  ]),
);

test.each(["archer", "archer_2"])("a card of the file called %s causes no warning", (id) =>
  expect(warned(check({ config, entities: [card(id)], sides }))).toEqual([true, []]),
);

test("a pack's card and config that miss a built-in id are pointed out", () => {
  const tests = [{ id: "one", battle_config_ref: "cfg_ref_001", sides, expected: { state: "lose" } }];
  const pack = { entities: [card("Archer")], configs: [{ ...config, id: "Cfg_ref_001", title: name }], tests };
  expect(warned(checkUsersPack([documentOf(pack)], content))).toEqual([
    true,
    [expect.stringContaining("not your `Cfg_ref_001`"), expect.stringContaining("not your `Archer`")],
  ]);
});
