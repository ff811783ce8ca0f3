import type { Browser } from "@playwright/test";
import { median, rounded } from "./figures.ts";
import { inBrowser, Probe } from "./probe.ts";

declare global {
  interface Window {
    playableAtMs?: Promise<number>;
  }
}

const ROUNDS = 3;
const LINES = { "4G": { megabits: 9, latencyMs: 170 }, "slow 4G": { megabits: 1.6, latencyMs: 150 } };

interface Start {
  readonly wallMs: number;
  readonly threadMs: number;
}

function watchForPlayable(): void {
  window.playableAtMs = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector("body[data-picture=ready] .start .primary")) resolve(performance.now());
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-picture"] });
  });
}

async function load(probe: Probe, url: string): Promise<Start> {
  await probe.page.goto(url, { waitUntil: "commit" });
  const wallMs = await probe.page.evaluate(() => window.playableAtMs ?? NaN);
  return { wallMs, threadMs: (await probe.busy()).threadMs };
}

async function firstVisit(browser: Browser, url: string, line: (typeof LINES)["4G"]): Promise<Start> {
  const probe = await Probe.open(browser, "block");
  const bytesPerS = (line.megabits * 1e6) / 8;
  await probe.page.addInitScript(watchForPlayable);
  await probe.devtools.send("Network.enable");
  await probe.devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: line.latencyMs,
    downloadThroughput: bytesPerS,
    uploadThroughput: bytesPerS,
  });
  const start = await load(probe, url);
  await probe.close();
  return start;
}

async function laterVisits(browser: Browser, url: string): Promise<Start[]> {
  const probe = await Probe.open(browser, "allow");
  const { page } = probe;
  await page.addInitScript(watchForPlayable);
  await load(probe, url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.context().setOffline(true);
  const starts: Start[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto("about:blank");
    starts.push(await load(probe, url));
  }
  await probe.close();
  return starts;
}

function rowOf(starts: readonly Start[]): object {
  return {
    "until playable, s": rounded(median(starts.map(({ wallMs }) => wallMs)) / 1000, 2),
    "CPU of the page's thread, s": rounded(median(starts.map(({ threadMs }) => threadMs)) / 1000, 2),
  };
}

console.log(`From the request until the start button stands before the castle, with its shaders compiled in software and its
draw calls dropped. The median of ${ROUNDS} visits. A first visit is a new profile on a line throttled by DevTools, with
HTTP/1.1 and gzip; a later one is offline, from the service worker.`);
await inBrowser(["dist"], async (browser, [url = ""]) => {
  const rows: Record<string, object> = {};
  for (const [name, line] of Object.entries(LINES)) {
    const starts: Start[] = [];
    for (let round = 0; round < ROUNDS; round++) starts.push(await firstVisit(browser, url, line));
    rows[`${name}: ${line.megabits} Mbit/s, ${line.latencyMs} ms`] = rowOf(starts);
  }
  rows["from the cache"] = rowOf(await laterVisits(browser, url));
  console.table(rows);
});
