import { createPrivateKey, X509Certificate } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { createSecureContext } from "node:tls";
import { Refusal } from "../sim/errors.ts";
import { codeOf } from "./error-code.ts";
import { certifiedHosts, lanAddresses, type Interfaces } from "./static-lan.ts";
import { LOOPBACK, serveFolder, type ServeOptions, type StaticServer } from "./static-server.ts";

/** Not one that development servers use: the game's service worker would answer for their pages too. */
const DEFAULT_PORT = 8642;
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

function readPort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65535) return Number(typed);
  throw new Refusal({
    ar: `قيمة --port عدد صحيح من 0 إلى 65535، وليست "${typed}".`,
    en: `--port must be a whole number from 0 to 65535, not "${typed}".`,
  });
}

function readPem(flag: "cert" | "key", path: string): Buffer {
  let pem: Buffer;
  try {
    pem = readFileSync(path);
  } catch (error) {
    const code = codeOf(error);
    const [ar, en] = code === "ENOENT" ? ["لا يوجد ملف بهذا الاسم", "there is no such file"] : [code, code];
    throw new Refusal({ ar: `--${flag}: تعذّرت قراءة ${path} (${ar}).`, en: `--${flag}: cannot read ${path} (${en}).` });
  }
  try {
    createSecureContext({ [flag]: pem });
  } catch {
    const [ar, en] =
      flag === "cert"
        ? ["شهادة بصيغة PEM", "a certificate in PEM form"]
        : ["مفتاحًا خاصًّا بصيغة PEM بلا عبارة مرور", "a private key in PEM form, without a passphrase"];
    throw new Refusal({ ar: `--${flag}: الملف ${path} ليس ${ar}.`, en: `--${flag}: ${path} is not ${en}.` });
  }
  return pem;
}

function readTls({ cert, key }: HostFlags): ServeOptions["tls"] {
  if (cert === undefined && key === undefined) return undefined;
  if (cert === undefined || key === undefined) {
    throw new Refusal({ ar: "يحتاج HTTPS إلى --cert و--key معًا.", en: "HTTPS needs both --cert and --key." });
  }
  const tls = { cert: readPem("cert", cert), key: readPem("key", key) };
  if (!new X509Certificate(tls.cert).checkPrivateKey(createPrivateKey(tls.key))) {
    throw new Refusal({
      ar: `المفتاح ${key} لا يخصّ الشهادة ${cert}.`,
      en: `The key ${key} does not belong to the certificate ${cert}.`,
    });
  }
  return tls;
}

/** Checks the options and decides where to listen, without listening yet. Throws `Refusal`. */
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

export function refuseUnbuilt(folder: string): void {
  if (!existsSync(join(folder, "index.html"))) {
    throw new Refusal({
      ar: `لا توجد لعبة مبنيّة في ${folder}. شغّل \`npm run build\`.`,
      en: `There is no built game in ${folder}. Run \`npm run build\`.`,
    });
  }
}

export function cannotListen(port: number, error: unknown): Refusal {
  const code = codeOf(error);
  const [ar, en] =
    code === "EADDRINUSE" ? ["مشغول", "is in use"] : [`لا يمكن فتحه (${code})`, `cannot be opened (${code})`];
  return new Refusal({
    ar: `المنفذ ${port} ${ar}. اختر غيره في --port.`,
    en: `Port ${port} ${en}. Choose another with --port.`,
  });
}

/** Serves the built game in `folder`. Throws `Refusal`. */
export async function hostGame(folder: string, plan: HostPlan): Promise<StaticServer> {
  refuseUnbuilt(folder);
  const lastPort = plan.port + (plan.mayMove ? PORTS_TO_TRY - 1 : 0);
  for (let port = plan.port; ; port++) {
    try {
      return await serveFolder({ ...plan, folder, port, shareHost: plan.lanHosts?.[0] });
    } catch (error) {
      if (port >= lastPort) throw cannotListen(port, error);
    }
  }
}
