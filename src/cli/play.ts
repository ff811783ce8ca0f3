import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { readNumeral } from "../data/typed-text.ts";
import { PROJECT } from "../server/load-data.ts";
import {
  describeHosting,
  HostError,
  hostGame,
  planHosting,
  type HostFlags,
  type HostPlan,
} from "../server/static-host.ts";
import { addressAt } from "../server/static-server.ts";
import { Refusal } from "../sim/errors.ts";
import type { Terminal } from "./terminal.ts";

function describeInArabic({ lanHosts, tls }: HostPlan, url: string): string {
  const addresses = lanHosts?.map((host) => addressAt(host, url)) ?? [];
  const lines = ["", "حرب القلاع تعمل الآن. أوقفها بـ Ctrl+C.", "", `  على هذا الجهاز: ${url}`];
  if (!lanHosts) lines.push("  أضف --lan لتلعب من أجهزة أخرى على هذه الشبكة.");
  else if (addresses[0] === undefined) lines.push("  هذا الجهاز غير متّصل بشبكة، فلا يصل إليه جهاز آخر.");
  else {
    lines.push(
      ...addresses.map((address) => `  على هذه الشبكة: ${address}`),
      "",
      renderUnicodeCompact(addresses[0], { border: 2 }),
    );
    if (!tls) lines.push("", "  يلعب الهاتف عبر HTTP، لكنه لا يثبّت اللعبة إلا عبر HTTPS: أضف --cert و--key.");
  }
  return `${lines.join("\n")}\n`;
}

/** Returns once the game is served. The server then keeps the process alive. */
export async function play(terminal: Terminal, flags: HostFlags): Promise<void> {
  try {
    const plan = planHosting({ ...flags, port: flags.port && String(readNumeral(flags.port) ?? flags.port) });
    const server = await hostGame(join(PROJECT, "dist"), plan);
    await terminal.print(
      `${terminal.language === "ar" ? describeInArabic(plan, server.url) : describeHosting(plan, server)}\n`,
    );
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    throw new Refusal({ ar: `تعذّر تقديم اللعبة. السبب: ${error.message}`, en: error.message });
  }
}
