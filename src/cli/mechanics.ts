import { resolveVariant } from "../combat/variants.ts";
import { checkDocument } from "../data/read/check.ts";
import { listOf, say, sentences } from "../data/read/messages.ts";
import { suggest } from "../data/read/nearest.ts";
import type { Text } from "../data/schemas/fields.ts";
import type { Resolver } from "../data/schemas/variant.ts";
import { foldOption } from "../data/typed-text.ts";
import { Refusal } from "../sim/errors.ts";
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
  axis?: string[];
}

export const AXIS_HELP: Text = {
  ar: "قيمة لمُدخل معرَّف في axes بملف resolver.json، مثل tide=high",
  en: "a value for an input declared in the axes of resolver.json, such as tide=high",
};

function readAxis({ axes }: Resolver, typed: string): [string, string] {
  const [name = "", ...value] = typed.split("=");
  const ids = axes.map(({ id }) => id);
  const id = ids.find((each) => foldOption(each) === foldOption(name));
  if (id !== undefined && value.length > 0) return [id, value.join("=")];
  const mend = id === undefined ? suggest(name, ids) : say("did_you_mean", { meant: `${id}=…` });
  throw new Refusal(
    sentences({ ar: "--axis:", en: "--axis:" }, say("not_an_option", { found: listOf([typed]) }), mend),
  );
}

export async function resolveFlags(terminal: Terminal, flags: VariantFlags): Promise<void> {
  const { time, region, mode, liberated, axis = [] } = flags;
  const { resolver } = readContent();
  const resolution = resolveVariant(resolver, {
    ...Object.fromEntries(axis.map((typed) => readAxis(resolver, typed))),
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
