// Bots play the story in one realm process on loopback: npm run bench:realm -- [--bots N] [--minutes N] [--profile]
import { fork } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { listProblems, loadData } from "../../../src/server/load-data.ts";
import { openRealmDatabase } from "../../../src/server/realm/db/open.ts";
import { startStepLoop } from "../../../src/server/realm/world/step-loop.ts";
import { createHero, register } from "../../../src/net/api/accounts.ts";
import { callerOf, type Call } from "../../../src/net/api/endpoint.ts";
import { COMMANDS_A_MESSAGE } from "../../../src/net/codec/messages.ts";
import { STEPS_PER_S } from "../../../src/world/time.ts";
import { bundleProgram } from "../../package/bundle.ts";
import { Bot } from "./bot.ts";
import { heroesAlongTheStory } from "./heroes.ts";
import type { Sample } from "./server.ts";

const SERVER = "node_modules/.castle-war-bench/server.mjs";
const WARM_UP_S = 30;
const SAMPLE_S = 30;
const CHAT_EVERY_S = 120;
const TARGET = { stepMs: 1000 / STEPS_PER_S, kbPerS: 10 };

const { values } = parseArgs({
  options: {
    bots: { type: "string", default: "200" },
    minutes: { type: "string", default: "5" },
    profile: { type: "boolean" },
  },
});
const [botCount, samples] = [Number(values.bots), Math.round((Number(values.minutes) * 60) / SAMPLE_S)];
if (!(botCount >= 1 && samples >= 1)) throw new Error("--bots must be 1 or more, and --minutes 0.5 or more.");
const loaded = loadData();
if (!loaded.ok) throw new Error(listProblems(loaded.problems));
const { content } = loaded.value;

console.log(
  `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model ?? "an unknown make"}. Playing the story once, for heroes...`,
);
const heroes = heroesAlongTheStory(content);
const data = mkdtempSync(join(tmpdir(), "castle-war-bench-"));
const execArgv = values.profile ? ["--cpu-prof"] : [];
// Bundled, as the installed command is.
await bundleProgram("tools/realm/bench/server.ts", SERVER);
const server = fork(SERVER, [data], { execArgv });
const url = `http://127.0.0.1:${await told<number>()}/`;
const db = openRealmDatabase({ data });

/** The server's next message. */
async function told<T>(): Promise<T> {
  for await (const [message] of on(server, "message", { close: ["exit"] }) as AsyncIterable<[T]>) return message;
  throw new Error("The realm has ended.");
}

function callWith(token?: string): Call {
  const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
  return callerOf((name, body) => fetch(new URL(`api/${name}`, url), { method: "POST", body, headers }));
}

async function newBot(index: number): Promise<Bot> {
  const name = `Bot ${index}`;
  const call = callWith((await callWith()(register, { name, password: "only a bench", bearer: true })).token);
  const { hero: made } = await call(createHero, { name, team: content.game.start.team });
  const hero = { ...(heroes[index % heroes.length] ?? made), id: made.id, name, random: made.random };
  await db
    .updateTable("heroes")
    .set({ document: JSON.stringify(hero) })
    .where("id", "=", hero.id)
    .execute();
  const bot = new Bot(content, call, hero);
  await bot.enter(url);
  return bot;
}

function sample(): Promise<Sample> {
  server.send("sample");
  return told<Sample>();
}

const bots: Bot[] = [];
let step = 0;
const stop = startStepLoop(() => {
  step++;
  bots.forEach((bot, index) => {
    const own = step + index * 37;
    if (own % COMMANDS_A_MESSAGE === 0) bot.sendCommands();
    if (own % STEPS_PER_S === 0) bot.think();
    if (own % (CHAT_EVERY_S * STEPS_PER_S) === 0) bot.chat().catch(console.error);
  });
});

try {
  while (bots.length < botCount) bots.push(await newBot(bots.length));
  await sleep(WARM_UP_S * 1000);
  let last = await sample();
  const [startMs, bytesAtStart] = [performance.now(), bots.map((bot) => bot.bytesDown)];
  console.log(`${botCount} bots, after ${WARM_UP_S} s to warm up. The heap is as V8's last full collection left it.\n`);
  console.log("second  steps/s  core  heap MB  resident MB");
  for (let index = 1; index <= samples; index++) {
    await sleep(SAMPLE_S * 1000);
    last = await sample();
    const cells = [
      index * SAMPLE_S,
      last.stepsPerS.toFixed(1),
      `${Math.round(last.coreShare * 100)}%`,
      last.heapMb.toFixed(1),
      last.residentMb.toFixed(0),
    ];
    console.log(cells.map((cell, column) => String(cell).padStart([6, 9, 6, 9, 13][column] ?? 0)).join(""));
  }
  const kbPerS = bots.map((bot, index) => (bot.bytesDown - (bytesAtStart[index] ?? 0)) / (performance.now() - startMs));
  const total = (count: keyof Bot["counts"]): number => bots.reduce((sum, { counts }) => sum + counts[count], 0);
  const { median, p99, most } = last.stepMs;
  const [mean, greatest] = [kbPerS.reduce((sum, each) => sum + each) / botCount, Math.max(...kbPerS)];
  const dropped = bots.filter((bot) => !bot.connected).length;
  console.log(`
a step of all rooms, by the wall clock: median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms (target ${TARGET.stepMs.toFixed(1)}), worst ${most.toFixed(0)} ms
down to a bot, with WebSocket headers: mean ${mean.toFixed(1)} kB/s, greatest ${greatest.toFixed(1)} kB/s (target ${TARGET.kbPerS})
played: ${total("gains")} rewards, ${total("quests")} quests, ${total("bosses")} bosses, ${total("lines")} lines of chat; ${dropped} bots dropped`);
  process.exitCode = p99 <= TARGET.stepMs && greatest < TARGET.kbPerS && dropped === 0 ? 0 : 1;
} finally {
  stop();
  server.disconnect();
  await once(server, "exit");
  await db.destroy();
  rmSync(data, { recursive: true, force: true });
}
