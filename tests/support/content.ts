import { listProblems, loadData } from "../../src/server/load-data.ts";

const loaded = loadData({}, { skipPaths: true });
if (!loaded.ok) throw new Error(`The game's data has problems:\n${listProblems(loaded.problems)}`);

export const { content, locales } = loaded.value;
