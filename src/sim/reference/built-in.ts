import { readDocument } from "../../data/read/document.ts";
import { ScenarioError } from "../errors.ts";
import written from "./pack.json" with { type: "json" };
import { checkPack, type Pack } from "./read-pack.ts";

/** The reference pack. It holds its own cards and configs, so that tuning the game cannot break it. */
export function builtInPack(): Pack {
  const pack = checkPack([readDocument({ file: "pack.json", data: JSON.stringify(written) })], {
    cards: {},
    configs: {},
  });
  if (!pack.ok) throw new ScenarioError(pack.problems);
  return pack.value;
}
