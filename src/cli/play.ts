import { join } from "node:path";
import { readNumeral } from "../data/typed-text.ts";
import { PROJECT } from "../server/load-data.ts";
import { describeHosting } from "../server/static-banner.ts";
import { hostGame, planHosting, type HostFlags } from "../server/static-host.ts";
import type { Terminal } from "./terminal.ts";

/** Returns once the game is served. The server then keeps the process alive. */
export async function playCommand(terminal: Terminal, flags: HostFlags): Promise<void> {
  const plan = planHosting({ ...flags, port: flags.port && String(readNumeral(flags.port) ?? flags.port) });
  const server = await hostGame(join(PROJECT, "dist"), plan);
  await terminal.print(`${describeHosting(plan, server, terminal.language)}\n`);
}
