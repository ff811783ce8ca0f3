import { chromium, type Browser, type BrowserContextOptions, type CDPSession, type Page } from "@playwright/test";
import { serveFolder } from "../../src/server/static-server.ts";
import { launchOptions } from "../browser/chromium.ts";
import { skipDrawing } from "../browser/no-drawing.ts";

export const SCREEN = { width: 844, height: 390 };

/** CPU time of the page's thread, which other work on the machine does not stretch as it does the clock. */
export interface Busy {
  readonly scriptMs: number;
  /** With style, layout and paint. */
  readonly threadMs: number;
}

/** Each node is a run of numbers, one for each field, and the first is its type. */
interface HeapSnapshot {
  readonly snapshot: { readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] } };
  readonly nodes: number[];
}

/** A page of a new profile, whose draw calls are dropped, with Chromium's own gauges on it. */
export class Probe {
  readonly page: Page;
  readonly devtools: CDPSession;

  private constructor(page: Page, devtools: CDPSession) {
    this.page = page;
    this.devtools = devtools;
  }

  static async open(browser: Browser, serviceWorkers: BrowserContextOptions["serviceWorkers"]): Promise<Probe> {
    const context = await browser.newContext({ viewport: SCREEN, serviceWorkers });
    context.setDefaultTimeout(120_000);
    await skipDrawing(context);
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    return new Probe(page, devtools);
  }

  /** No player has the panel of `?debug`, and only without a GPU does the page copy its picture in every frame. */
  async hideExtras(): Promise<void> {
    await this.page.addStyleTag({ content: "#picture { visibility: hidden }" });
    await this.page.evaluate(() => {
      const panel = document.querySelector("aside:has(> .debug)");
      if (!panel) throw new Error("The page has no debug panel");
      panel.setAttribute("hidden", "");
    });
  }

  /** Since the page was loaded. */
  async busy(): Promise<Busy> {
    const { metrics } = await this.devtools.send("Performance.getMetrics");
    const msOf = (wanted: string): number => 1000 * (metrics.find(({ name }) => name === wanted)?.value ?? NaN);
    return { scriptMs: msOf("ScriptDuration"), threadMs: msOf("TaskDuration") };
  }

  /** After a full collection. The bytes of typed arrays lie outside the heap. */
  async memory(): Promise<{ heapMB: number; buffersMB: number }> {
    await this.devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await this.devtools.send("Runtime.getHeapUsage");
    return { heapMB: usedSize / 1e6, buffersMB: backingStorageSize / 1e6 };
  }

  /** The part of the heap that is V8's own work on the scripts: bytecode, machine code and their tables. */
  async codeMB(): Promise<number> {
    let text = "";
    const gather = ({ chunk }: { chunk: string }): void => void (text += chunk);
    this.devtools.on("HeapProfiler.addHeapSnapshotChunk", gather);
    await this.devtools.send("HeapProfiler.takeHeapSnapshot");
    this.devtools.off("HeapProfiler.addHeapSnapshotChunk", gather);
    const { snapshot, nodes } = JSON.parse(text) as HeapSnapshot;
    const { node_fields: fields, node_types: types } = snapshot.meta;
    const [code, size] = [types[0].indexOf("code"), fields.indexOf("self_size")];
    let bytes = 0;
    for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] === code) bytes += nodes[at + size] ?? 0;
    return bytes / 1e6;
  }

  /** All that `work` allocates, collected since or not. */
  async allocatedBytes(work: () => Promise<unknown>): Promise<number> {
    await this.devtools.send("HeapProfiler.startSampling", {
      samplingInterval: 8192,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await work();
    const { head } = (await this.devtools.send("HeapProfiler.stopSampling")).profile;
    const sum = ({ selfSize, children }: typeof head): number =>
      children.reduce((total, child) => total + sum(child), selfSize);
    return sum(head);
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}

/** Serves the folders on loopback, and hands `work` a browser and their addresses. */
export async function inBrowser(
  folders: readonly string[],
  work: (browser: Browser, urls: string[]) => Promise<void>,
): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const servers = await Promise.all(folders.map((folder) => serveFolder({ folder })));
  try {
    console.log(`Headless Chromium ${browser.version()} at ${SCREEN.width}×${SCREEN.height}.`);
    await work(
      browser,
      servers.map(({ url }) => url),
    );
  } finally {
    await browser.close();
    await Promise.all(servers.map((server) => server.close()));
  }
}
