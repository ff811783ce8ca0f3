import { randomInt } from "node:crypto";
import { Command, InvalidArgumentError } from "commander";
import { BOUTS, playBout } from "./bouts.ts";

function wholeNumber(text) {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Write a whole number.");
  return Number(text);
}

const program = new Command("npm run soak --")
  .description("Lets the bot play all content with random commands added, and checks the rules at every step.")
  .argument("[bouts...]", "only those whose names start so, such as room/duel, adventure, shard or level")
  .option("--seed <number>", "of the first round; a random one if left out", wholeNumber)
  .option("--seconds <number>", "of game time that a bout may last", wholeNumber, 180)
  .option("--rounds <number>", "how often each bout is played, with the next seed each time", wholeNumber, 1)
  .option("--once", "do not play each bout again to compare its hash")
  .parse();
const { seed: first = randomInt(1e9), seconds, rounds, once } = program.opts();
const isChosen = (name) => program.args.length === 0 || program.args.some((start) => name.startsWith(start));
const names = [...BOUTS.keys()].filter(isChosen);
if (names.length === 0) program.error(`No bout has such a name. These do:\n${[...BOUTS.keys()].join("\n")}`);

const seen = new Set();
let [steps, failures] = [0, 0];
for (let seed = first; seed < first + rounds; seed++) {
  for (const [index, name] of names.entries()) {
    console.log(`seed ${seed}, ${index + 1} of ${names.length}: ${name}`);
    try {
      steps += playBout(name, { seed, seconds, twice: !once, seen });
    } catch (error) {
      failures++;
      console.error(names.length === 1 ? error : error.message);
    }
  }
}
console.log(`\nMet on the way: ${[...seen].sort().join(", ")}.`);
console.log(`Bouts: ${rounds * names.length}. Steps: ${steps.toLocaleString("en")}. Failures: ${failures}.`);
process.exitCode = failures > 0 ? 1 : 0;
