import type { Browser } from "@playwright/test";
import { takeDrawn, type Drawn } from "../browser/drawn.ts";
import { buildBaseline } from "./baseline/build.ts";
import { median, rounded } from "./figures.ts";
import { openScene, WARM_UP_FRAMES } from "./player.ts";
import { inBrowser, type Busy } from "./probe.ts";
import { SCENES, type Scene } from "./scenes.ts";

const ROUNDS = 5;
const FRAMES = 90;

type Round = Busy & Drawn;
type Figures = Record<string, number>;
type Tables = Record<"counts" | "script" | "thread", Figures>;
type Opened = Awaited<ReturnType<typeof openScene>>;

async function measureRound({ probe, play }: Opened): Promise<Round> {
  await takeDrawn(probe.page);
  const before = await probe.busy();
  await play(FRAMES);
  const after = await probe.busy();
  const { calls, triangles, programs } = await takeDrawn(probe.page);
  return {
    scriptMs: (after.scriptMs - before.scriptMs) / FRAMES,
    threadMs: (after.threadMs - before.threadMs) / FRAMES,
    calls: calls / (FRAMES + 1),
    triangles: triangles / (FRAMES + 1),
    programs,
  };
}

function medianOf(rounds: readonly Round[], key: keyof Round): number {
  return median(rounds.map((round) => round[key]));
}

async function measure(browser: Browser, [url = "", baselineUrl = ""]: string[], scene: Scene): Promise<Tables> {
  const game = await openScene(browser, url, scene);
  const baseline = await openScene(browser, baselineUrl, scene);
  const ours: Round[] = [];
  const theirs: Round[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await measureRound(game));
    theirs.push(await measureRound(baseline));
  }
  await baseline.probe.close();
  const garbage = await game.probe.allocatedBytes(() => game.play(FRAMES));
  const { heapMB, buffersMB } = await game.probe.memory();
  await game.probe.close();
  const timeOf = (key: keyof Busy): Figures => ({
    ms: rounded(medianOf(ours, key), 2),
    "baseline, ms": rounded(medianOf(theirs, key), 2),
    ratio: rounded(medianOf(ours, key) / medianOf(theirs, key), 2),
  });
  return {
    counts: {
      "draw calls": rounded(medianOf(ours, "calls")),
      "the baseline's": rounded(medianOf(theirs, "calls")),
      triangles: rounded(medianOf(ours, "triangles")),
      "shaders compiled": ours.reduce((sum, { programs }) => sum + programs, 0),
      "garbage, kB": rounded(garbage / FRAMES / 1000),
      "heap, MB": rounded(heapMB, 1),
      "buffers, MB": rounded(buffersMB, 1),
    },
    script: timeOf("scriptMs"),
    thread: timeOf("threadMs"),
  };
}

console.log(`The game's own loop takes one step in each frame of the browser, with the HUD and the sound on. In the courtyard
and the town the hero runs in circles; elsewhere auto mode fights. The boss is the duel under siege. Draw calls are
counted but not executed. Each figure is the median of ${ROUNDS} rounds of ${FRAMES} frames, after ${WARM_UP_FRAMES} to warm up. The baseline
takes turns with the game: it is the same build, but each fighter is a Group with a Mesh for each joint and no shadow.
Garbage is by V8's sampling of allocations, and the heap is after a full collection.`);
const built = await buildBaseline();
await inBrowser(["dist", built.folder], async (browser, urls) => {
  const results = new Map<string, Tables>();
  for (const [name, scene] of Object.entries(SCENES)) results.set(name, await measure(browser, urls, scene));
  const titles = {
    counts: "A frame (targets: 40 draw calls, no shader compiled, a heap of 18 MB)",
    script: "Script CPU a frame, by the thread's time (targets: 1.5 ms for the boss, 4.5 ms for 200 fighters)",
    thread: "All CPU of the page's thread a frame, with style, layout and paint",
  };
  for (const [table, title] of Object.entries(titles) as [keyof Tables, string][]) {
    console.log(`\n${title}`);
    console.table(Object.fromEntries([...results].map(([name, result]) => [name, result[table]])));
  }
  const growth = Number(results.get("200 fighters")?.script.ms) / Number(results.get("20 fighters")?.script.ms);
  console.log(`200 fighters take ${growth.toFixed(1)} times the script CPU of 20 (target: at most 10).`);
}).finally(built.remove);
