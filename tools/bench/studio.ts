import { chromium } from "@playwright/test";
import { readContent } from "../../src/cli/input.ts";
import { serveFolder } from "../../src/server/static-server.ts";
import { parseWith } from "../../src/sim/parse.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { packLink } from "../../src/studio/run/link.ts";
import { launchOptions } from "../browser/chromium.ts";

const ROUNDS = 9;
const SCROLLS = 120;

const name = { ar: "مقاتل", en: "Fighter" };
const card = (id: string, atk: number, more: object = {}): object => {
  return { id, type: "monster", name, stats: { hp_max: 1e6, atk, def: 50 }, ...more };
};
const effects = [{ target: "self", affects: "attack.atk", op: "mul", value: 1.2, window: { duration_s: 0.1 } }];
const scenario = parseWith(readContent(), {
  config: { K: 200, objective: "clear_all" },
  entities: [card("caster", 100, { abilities: [{ name, cooldown_s: 0.2, effects }] }), card("brute", 20)],
  sides: { player: [{ entity_uid: "caster", count: 4 }], enemy: [{ entity_uid: "brute", count: 7 }] },
});
const { log, windows } = simulate(scenario);

/** Runs in the page. Gives the milliseconds of each round of each step. */
async function measure([rounds, scrolls, json]: readonly [number, number, string]): Promise<Record<string, number[]>> {
  const times: Record<string, number[]> = {};
  const find = (selector: string): HTMLInputElement => document.querySelector(selector) as HTMLInputElement;
  const timed = async (step: string, act: () => unknown): Promise<void> => {
    await new Promise(requestAnimationFrame);
    const startMs = performance.now();
    await act();
    await new Promise<void>(queueMicrotask);
    document.body.getBoundingClientRect();
    (times[step] ??= []).push(performance.now() - startMs);
  };
  const type = (field: HTMLInputElement, value: number): void => {
    field.value = String(value);
    field.dispatchEvent(new Event("input"));
  };
  // A message is rebuilt from its bytes when its data is first read.
  const onData = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data") as { get: () => unknown };
  let arrived = (): void => undefined;
  Object.defineProperty(MessageEvent.prototype, "data", {
    get() {
      const startMs = performance.now();
      const data = onData.get.call(this) as { output?: { log?: unknown }; log?: unknown };
      const step = data.log ? "the same rows as objects, for comparison" : data.output?.log && "taking in the rows";
      if (typeof step === "string") {
        (times[step] ??= []).push(performance.now() - startMs);
        setTimeout(arrived);
      }
      return data;
    },
  });
  const arrival = (act: () => void): Promise<void> => new Promise((resolve) => ((arrived = resolve), act()));
  for (let round = 1; round <= rounds; round++) {
    await timed("from a typed number to the new table", () => arrival(() => type(find(".dials input"), 200 + round)));
    await new Promise((resolve) => setTimeout(resolve, 500));
    await timed("a change of filter", () => type(find(".time-range input"), round));
  }
  const rows = find(".rows");
  for (let step = 1; step <= scrolls; step++) {
    await timed("a scroll that replaces every row", () => {
      rows.scrollTop = (rows.scrollHeight * step) / (scrolls + 1);
      rows.dispatchEvent(new Event("scroll"));
    });
  }
  const echo = new Worker(URL.createObjectURL(new Blob(["onmessage = ({ data }) => postMessage(JSON.parse(data))"])));
  echo.onmessage = ({ data }: MessageEvent<unknown>) => data;
  for (let round = 0; round < 3; round++) await arrival(() => echo.postMessage(json));
  return times;
}

const server = await serveFolder({ folder: process.argv[2] ?? "dist" });
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  // tsx wraps named functions in this helper, which the page does not have.
  await page.addInitScript("globalThis.__name = (value) => value");
  await page.goto(`${server.url}studio.html?lang=en#/run?view=log&scenario=${await packLink(scenario)}`);
  await page.locator(".row-count", { hasText: log.length.toLocaleString("en") }).waitFor();
  const times = await page.evaluate(measure, [ROUNDS, SCROLLS, JSON.stringify({ log, windows })] as const);
  console.log(`${log.length} rows, ${windows.length} windows\n| step | median ms | worst ms |\n| --- | --- | --- |`);
  for (const [step, all] of Object.entries(times)) {
    const sorted = all.toSorted((a, b) => a - b);
    console.log(`| ${[step, sorted[sorted.length >> 1]?.toFixed(1), sorted.at(-1)?.toFixed(1)].join(" | ")} |`);
  }
} finally {
  await browser.close();
  await server.close();
}
