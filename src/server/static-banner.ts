import { renderUnicodeCompact } from "uqr";
import type { Language, Text } from "../data/schemas/fields.ts";
import type { HostPlan } from "./static-host.ts";
import { addressAt, type StaticServer } from "./static-server.ts";

const TEXTS = {
  running: { ar: "حرب القلاع تعمل الآن. أوقفها بـ Ctrl+C.", en: "Castle War is running. Ctrl+C stops it." },
  here: { ar: "على هذا الجهاز:", en: "On this computer: " },
  network: { ar: "على هذه الشبكة:", en: "On this network:  " },
  or: { ar: "أو:", en: "              or  " },
  addLan: {
    ar: "أضف --lan لتلعب من أجهزة أخرى على هذه الشبكة.",
    en: "Add --lan to play on other devices of this network.",
  },
  noNetwork: {
    ar: "هذا الجهاز غير متّصل بشبكة، فلا يصل إليه جهاز آخر.",
    en: "This computer is on no network, so no other device can reach it.",
  },
  noHttps: {
    ar: "يلعب الهاتف عبر HTTP، لكنه لا يثبّت اللعبة إلا عبر HTTPS: أضف --cert و--key.",
    en: "A phone can play over HTTP, but installs the game only over HTTPS: add --cert and --key.",
  },
} satisfies Record<string, Text>;

function describeLan(plan: HostPlan, url: string, language: Language, colour: boolean): string[] {
  if (!plan.lanHosts) return [TEXTS.addLan[language]];
  const [best, ...others] = plan.lanHosts.map((host) => addressAt(host, url));
  if (best === undefined) return [TEXTS.noNetwork[language]];
  // With colours the code is dark on light whatever the terminal's theme, which every camera reads.
  const code = renderUnicodeCompact(best, { border: 2 })
    .split("\n")
    .map((row) => (colour ? `\x1b[97;40m${row}\x1b[0m` : row));
  const uncertified = {
    ar: `الشهادة غير صالحة للعنوان ${best}، فستحذّر منها الأجهزة الأخرى.`,
    en: `The certificate is not valid for ${best}, so other devices will warn of it.`,
  };
  return [
    `${TEXTS.network[language]} ${best}`,
    ...others.map((address) => `${TEXTS.or[language]} ${address}`),
    "",
    ...code,
    "",
    ...(plan.tls ? [] : [TEXTS.noHttps[language]]),
    ...(plan.uncertified ? [uncertified[language]] : []),
  ];
}

/** What to print once the game is served: its addresses, and a QR code for a phone. */
export function describeHosting(
  plan: HostPlan,
  server: Pick<StaticServer, "url" | "port">,
  language: Language = "en",
  colour = process.stdout.isTTY && process.stdout.hasColors(),
): string {
  const moved = {
    ar: `المنفذ ${plan.port} مشغول. يحفظ المتصفح تقدّمًا منفصلًا لكل منفذ.`,
    en: `Port ${plan.port} was taken. A browser keeps separate saves for each port.`,
  };
  const details = [
    `${TEXTS.here[language]} ${server.url}`,
    ...describeLan(plan, server.url, language, colour),
    ...(plan.mayMove && server.port !== plan.port ? [moved[language]] : []),
  ];
  return ["", TEXTS.running[language], "", ...details.map((line) => line && `  ${line}`), ""].join("\n");
}
