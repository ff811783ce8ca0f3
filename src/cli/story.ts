import { playStory } from "../balance/story/story-bot.ts";
import { storyTable } from "../balance/story/story-table.ts";
import { FORMAT_VERSION } from "../sim/output.ts";
import { checkKnown, checkSeed } from "./balance.ts";
import { readContent } from "./input.ts";
import { EXIT, type Terminal } from "./terminal.ts";

export interface StoryFlags {
  difficulty?: string;
  seed?: number;
  format?: "text" | "json";
}

export async function printStory(terminal: Terminal, flags: StoryFlags): Promise<number> {
  const content = readContent();
  const { seed = 1, difficulty = content.game.start.difficulty } = flags;
  checkKnown("--difficulty", difficulty, Object.keys(content.difficulties));
  checkSeed(seed);
  const quests = Object.keys(content.quests).length;
  const rows = Array.from(terminal.withProgress(playStory(content, { seed, difficulty }), quests));
  await terminal.print(
    flags.format === "json"
      ? rows.map((row) => `${JSON.stringify({ format_version: FORMAT_VERSION, ...row })}\n`)
      : storyTable(rows, terminal.language),
  );
  return rows.filter(({ done }) => done).length === quests ? EXIT.ok : EXIT.failedTest;
}
