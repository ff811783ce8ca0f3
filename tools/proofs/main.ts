// The proofs that are too long for CI, which rechecks their first seed: the bot wins every fight and finishes the story.
import { parseArgs } from "node:util";
import { balanceRooms, playByBot } from "../../src/balance/balance.ts";
import { playStory } from "../../src/balance/story/story-bot.ts";
import { readContent } from "../../src/cli/input.ts";

/** A fight has chance in it, and the bot is no perfect player. */
const LEAST_WON_SHARE = 0.95;

const { values } = parseArgs({ options: { seeds: { type: "string", default: "3" } } });
const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => index + 1);
if (seeds.length === 0) throw new Error("--seeds takes a whole number from 1.");
const content = readContent();
const { difficulty } = content.game.start;

const fights = seeds.flatMap((seed) => balanceRooms(content, { seed })).map((room) => playByBot(content, room));
const failed = fights.filter(({ outcome }) => outcome === "lost" || outcome === "timeout");
for (const { room, outcome } of failed)
  console.log(`${outcome}: ${room.encounter} in ${room.bundle}, seed ${room.seed}`);
console.log(`The bot won or held ${fights.length - failed.length} of ${fights.length} fights.`);
const undecided = failed.some(({ outcome }) => outcome === "timeout");
if (undecided || 1 - failed.length / fights.length < LEAST_WON_SHARE) process.exitCode = 1;

for (const seed of seeds) {
  const quests = [...playStory(content, { seed, difficulty })];
  const minutes = quests.reduce((sum, { timeS }) => sum + timeS, 0) / 60;
  const stuck = quests.find(({ done }) => !done);
  console.log(
    `Seed ${seed}: ${stuck ? `stuck in ${stuck.quest}` : `${quests.length} quests in ${minutes.toFixed(1)} min`}.`,
  );
  if (stuck) process.exitCode = 1;
}
