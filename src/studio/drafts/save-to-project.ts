import type { Change } from "../../data/pack/changes.ts";
import { packOf } from "../../data/pack/pack.ts";
import type { Outcome } from "../../data/read/problem.ts";

export const SAVE_PATH = "/__studio/save";

/** Asks the dev server to write the drafts. Throws with the server's words when it cannot try. */
export async function saveToProject(changes: Iterable<Change>): Promise<Outcome<string[]>> {
  const response = await fetch(SAVE_PATH, { method: "POST", body: JSON.stringify(packOf(changes)) });
  if (!response.ok && response.status !== 422) throw new Error(await response.text());
  return (await response.json()) as Outcome<string[]>;
}
