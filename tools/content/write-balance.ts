import { writeFileSync } from "node:fs";
import { readContent } from "../../src/cli/input.ts";
import { balanceRooms, balanceTable, playByBot } from "../../src/session/balance.ts";

const content = readContent();
const rows = balanceRooms(content).map((room) => playByBot(content, room));
const table = balanceTable(rows, "en");
writeFileSync(new URL("../../docs/balance-results.txt", import.meta.url), table);
process.stdout.write(table);
