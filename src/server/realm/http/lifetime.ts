import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { Refusal } from "../../../sim/errors.ts";
import { cannotListen } from "../../static-host.ts";
import type { RealmOptions } from "../options.ts";

const DRAIN_MS = 2000;
const BAD_HOST = ["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN", "EINVAL"];

/** Gives the port. Throws `Refusal`. */
export async function listen(server: Server, { port, host }: Pick<RealmOptions, "port" | "host">): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (!BAD_HOST.includes((error as NodeJS.ErrnoException).code ?? "")) throw cannotListen(port, error);
    throw new Refusal({
      ar: `--host: ليس ${host} من عناوين هذا الجهاز.`,
      en: `--host: ${host} is not an address of this computer.`,
    });
  }
}

/** Takes no new request, and gives those under way a moment to be answered. */
export async function drain(server: Server): Promise<void> {
  if (!server.listening) return;
  await Promise.race([once(server.close(), "close"), setTimeout(DRAIN_MS, undefined, { ref: false })]);
  server.closeAllConnections();
}
