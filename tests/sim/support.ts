import { readdirSync, readFileSync } from "node:fs";
import { readDocument } from "../../src/data/read/document.ts";
import { ScenarioError } from "../../src/sim/errors.ts";
import { checkScenario } from "../../src/sim/read-scenario.ts";
import { name } from "../combat/cards.ts";
import { content } from "../support/content.ts";

export { ability, effect, name } from "../combat/cards.ts";

const CASES = new URL("./cases/battles/", import.meta.url);
export const caseNames = readdirSync(CASES).map((file) => file.replace(".json", ""));
export const caseText = (caseName) => readFileSync(new URL(`${caseName}.json`, CASES), "utf8");

export function documentOf(written) {
  return readDocument({
    file: "scenario",
    data: typeof written === "string" ? written : JSON.stringify(written, null, 1),
  });
}

export const check = (written) => checkScenario(documentOf(written), content);

export function load(written) {
  const outcome = check(written);
  if (!outcome.ok) throw new ScenarioError(outcome.problems);
  return outcome.value;
}

/** A unit for `fight`: its stats over harmless ones, the rest of its card, and its entry. */
export const unit = (stats = {}, card = {}, entry = {}) => ({ stats, card, entry });

/** A scenario as a file would hold it. */
export function fight(player, enemy, config = {}) {
  const entities = [];
  const entryOf = ({ stats, card, entry }) => {
    const id = `card_${entities.length}`;
    entities.push({ id, type: "monster", name, stats: { hp_max: 1000, atk: 0, def: 0, ...stats }, ...card });
    return { entity_uid: id, ...entry };
  };
  const sides = { player: player.map(entryOf), enemy: enemy.map(entryOf) };
  return { config: { K: 200, objective: "clear_all", ...config }, entities, sides };
}
