import { writeFileSync } from "node:fs";
import { readContent } from "../../src/cli/input.ts";
import { balanceRooms, balanceTable, playByBot } from "../../src/balance/balance.ts";
import { playStory } from "../../src/balance/story/story-bot.ts";
import { storyTable } from "../../src/balance/story/story-table.ts";

function publish(name: string, table: string): void {
  writeFileSync(new URL(`../../docs/content/${name}`, import.meta.url), table);
  process.stdout.write(table);
}

const content = readContent();
const rows = balanceRooms(content).map((room) => playByBot(content, room));
publish("balance-results.txt", balanceTable(rows, "en"));
const story = playStory(content, { seed: 1, difficulty: content.game.start.difficulty });
publish("story-results.txt", storyTable([...story], "en"));
