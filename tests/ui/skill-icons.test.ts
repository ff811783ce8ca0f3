import { FastForward, HeartPlus, Megaphone, Shield, Snowflake, Sparkles, Tornado, Zap } from "lucide";
import { expect, test } from "vitest";
import { move } from "../../src/data/schemas/move.ts";
import { skillIcon } from "../../src/ui/hud/skill-icons.ts";
import { content } from "../support/content.ts";

const { kit, moves } = content.cards.tavi;
const skills = kit.skills.map((id) => moves.find((each) => each.id === id));

test("a skill shows the icon that its move names, or else that of its cue's name, or a star", () => {
  expect(skills.map(skillIcon)).toEqual([Tornado, FastForward, Zap, Shield, Megaphone, HeartPlus]);
  expect(skillIcon(move.parse({ ...skills[0], icon: "frost" }))).toBe(Snowflake);
  expect(skillIcon({ ...skills[0], cue: "frost_nova" })).toBe(Sparkles);
  expect(move.safeParse({ ...skills[0], icon: "nothing" }).success).toBe(false);
});
