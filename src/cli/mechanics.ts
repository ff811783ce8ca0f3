import { resolveVariant } from "../combat/variants.ts";
import { checkDocument } from "../data/read/check.ts";
import { hitList, landHitList } from "../sim/hit-list.ts";
import { open, readContent, unwrapOutcome } from "./input.ts";
import type { Terminal } from "./terminal.ts";

export async function landHitsOf(terminal: Terminal, path: string): Promise<void> {
  const document = unwrapOutcome(terminal, await open(terminal, path));
  await terminal.print(`${JSON.stringify(landHitList(unwrapOutcome(terminal, checkDocument(document, hitList))))}\n`);
}

export interface VariantFlags {
  time?: string;
  region?: string;
  mode?: string;
  liberated?: boolean | string;
}

export async function resolveFlags(terminal: Terminal, { time, region, mode, liberated }: VariantFlags): Promise<void> {
  const resolution = resolveVariant(readContent().resolver, {
    time_of_day: time,
    region_state: region,
    mode,
    liberated,
  });
  if (resolution.fallback) {
    terminal.tell({
      ar: "إحدى القيم غير معروفة، فكان الجواب العهد الأساسي. القيم المعروفة في `castle-war variant --help`.",
      en: "A value is unknown, so the answer is the base bundle. `castle-war variant --help` lists the known ones.",
    });
  }
  await terminal.print(`${JSON.stringify(resolution)}\n`);
}
