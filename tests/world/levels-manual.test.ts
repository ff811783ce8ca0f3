import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { balanceRooms, playByBot } from "../../src/balance/balance.ts";
import { encounter } from "../../src/data/schemas/encounter.ts";
import { levelRecord } from "../../src/data/schemas/level.ts";
import { edited } from "../support/play.ts";

it("the manual's new level is won by the bot, who breaks the gate and climbs", () => {
  const manual = readFileSync(new URL("../../docs/content/levels.md", import.meta.url), "utf8");
  const [level, fight] = [...manual.matchAll(/```json\n([^`]+)```/g)].map(([, text]) => JSON.parse(text));
  const content = edited((copy) => {
    copy.levels[level.id] = levelRecord.parse(level);
    copy.encounters[fight.id] = encounter.parse(fight);
    copy.modes.siege.encounters.push(fight.id);
  });
  const [room] = balanceRooms(content, { encounter: fight.id });
  expect(playByBot(content, room)).toMatchObject({ outcome: "won", level: "sally_port", kills: 5, climbedM: 3 });
});
