import { createPrivateKey, X509Certificate } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { createSecureContext } from "node:tls";
import { renderUnicodeCompact } from "uqr";
import { certifiedHosts, lanAddresses, type Interfaces } from "./static-lan.ts";
import { addressAt, LOOPBACK, serveFolder, type ServeOptions, type StaticServer } from "./static-server.ts";

/** Not one that development servers use: the game's service worker would answer for their pages too. */
export const DEFAULT_PORT = 8642;
const PORTS_TO_TRY = 20;

/** The command line's options, as typed. */
export interface HostFlags {
  readonly port?: string;
  readonly lan?: boolean;
  readonly cert?: string;
  readonly key?: string;
  readonly base?: string;
}

export interface HostPlan extends Pick<ServeOptions, "host" | "basePath" | "tls"> {
  readonly port: number;
  /** No port was asked for, so the next free one will do. */
  readonly mayMove: boolean;
  /** How other devices may reach this one, the likeliest first; null without `--lan`. */
  readonly lanHosts: readonly string[] | null;
  /** The certificate is valid for none of them. */
  readonly uncertified: boolean;
}

/** A mistake that the user can mend: show the message, with no stack. */
export class HostError extends Error {}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}

function readPort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65535) return Number(typed);
  throw new HostError(`--port must be a whole number from 0 to 65535, not "${typed}".`);
}

function readPem(flag: "cert" | "key", path: string): Buffer {
  let pem: Buffer;
  try {
    pem = readFileSync(path);
  } catch (error) {
    const cause = codeOf(error) === "ENOENT" ? "there is no such file" : codeOf(error);
    throw new HostError(`--${flag}: cannot read ${path} (${cause}).`);
  }
  try {
    createSecureContext({ [flag]: pem });
  } catch {
    const wanted = flag === "cert" ? "a certificate in PEM form" : "a private key in PEM form, without a passphrase";
    throw new HostError(`--${flag}: ${path} is not ${wanted}.`);
  }
  return pem;
}

function readTls({ cert, key }: HostFlags): ServeOptions["tls"] {
  if (cert === undefined && key === undefined) return undefined;
  if (cert === undefined || key === undefined) throw new HostError("HTTPS needs both --cert and --key.");
  const tls = { cert: readPem("cert", cert), key: readPem("key", key) };
  if (!new X509Certificate(tls.cert).checkPrivateKey(createPrivateKey(tls.key))) {
    throw new HostError(`The key ${key} does not belong to the certificate ${cert}.`);
  }
  return tls;
}

/** Checks the options and decides where to listen, without listening yet. Throws `HostError`. */
export function planHosting(flags: HostFlags, interfaces?: Interfaces): HostPlan {
  const tls = readTls(flags);
  const addresses = flags.lan ? lanAddresses(interfaces ?? networkInterfaces()) : null;
  const certified = tls && addresses ? certifiedHosts(tls.cert, addresses) : null;
  return {
    host: flags.lan ? "0.0.0.0" : LOOPBACK,
    port: flags.port === undefined ? DEFAULT_PORT : readPort(flags.port),
    mayMove: flags.port === undefined,
    basePath: flags.base,
    tls,
    lanHosts: certified?.length ? certified : addresses,
    uncertified: certified?.length === 0,
  };
}

/** Serves the built game in `folder`. Throws `HostError`. */
export async function hostGame(folder: string, plan: HostPlan): Promise<StaticServer> {
  if (!existsSync(join(folder, "index.html"))) throw new HostError(`There is no built game in ${folder}.`);
  const lastPort = plan.port + (plan.mayMove ? PORTS_TO_TRY - 1 : 0);
  for (let port = plan.port; ; port++) {
    try {
      return await serveFolder({ ...plan, folder, port, shareHost: plan.lanHosts?.[0] });
    } catch (error) {
      if (port < lastPort) continue;
      const cause = codeOf(error) === "EADDRINUSE" ? "is in use" : `cannot be opened (${codeOf(error)})`;
      throw new HostError(`Port ${port} ${cause}. Choose another with --port.`);
    }
  }
}

function describeLan(plan: HostPlan, url: string, colour: boolean): string[] {
  if (!plan.lanHosts) return ["  Add --lan to play on other devices of this network."];
  const [best, ...others] = plan.lanHosts.map((host) => addressAt(host, url));
  if (best === undefined) return ["  This computer is on no network, so no other device can reach it."];
  // With colours the code is dark on light whatever the terminal's theme, which every camera reads.
  const code = renderUnicodeCompact(best, { border: 2 })
    .split("\n")
    .map((row) => (colour ? `  \x1b[97;40m${row}\x1b[0m` : `  ${row}`));
  return [
    `  On this network:   ${best}`,
    ...others.map((address) => `                or   ${address}`),
    "",
    ...code,
    "",
    ...(plan.tls ? [] : ["  A phone can play over HTTP, but installs the game only over HTTPS: add --cert and --key."]),
    ...(plan.uncertified ? [`  The certificate is not valid for ${best}, so other devices will warn of it.`] : []),
  ];
}

/** What to print once the game is served: its addresses, and a QR code for a phone. */
export function describeHosting(
  plan: HostPlan,
  server: Pick<StaticServer, "url" | "port">,
  colour = process.stdout.isTTY && process.stdout.hasColors(),
): string {
  const moved = plan.mayMove && server.port !== plan.port;
  return [
    "",
    "Castle War is running. Ctrl+C stops it.",
    "",
    `  On this computer:  ${server.url}`,
    ...describeLan(plan, server.url, colour),
    ...(moved ? [`  Port ${plan.port} was taken. A browser keeps separate saves for each port.`] : []),
    "",
  ].join("\n");
}
