import { program } from "commander";
import { resolve } from "node:path";
import { build } from "vite";
import { ARABIC_TITLES, HELP } from "../src/cli/help.ts";
import type { Text } from "../src/data/schemas/fields.ts";
import { localeLanguage } from "../src/server/load-data.ts";
import { describeHosting } from "../src/server/static-banner.ts";
import { hostGame, planHosting, type HostFlags } from "../src/server/static-host.ts";
import { Refusal } from "../src/sim/errors.ts";

const TEXTS = {
  about: { ar: "ابنِ حرب القلاع واستضفها.", en: "Builds Castle War and serves it." },
  base: { ar: "استضفها تحت مسار فرعي، مثل /games/castle/", en: "serve under a sub-path, such as /games/castle/" },
  building: { ar: "جارٍ بناء اللعبة…", en: "Building the game..." },
} satisfies Record<string, Text>;

const language = localeLanguage();

/** npm runs a script in the project's root, wherever it was typed. */
function fromTypedFolder(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

program
  .name("npm start --")
  .description(TEXTS.about[language])
  .option("--port <number>", HELP.port[language])
  .option("--lan", HELP.lan[language])
  .option("--cert <file>", HELP.cert[language], fromTypedFolder)
  .option("--key <file>", HELP.key[language], fromTypedFolder)
  .option("--base <path>", TEXTS.base[language])
  .helpOption("-h, --help", HELP.help[language])
  .configureHelp({ styleTitle: (title) => (language === "ar" && ARABIC_TITLES[title]) || title })
  .showHelpAfterError()
  .parse();

try {
  const plan = planHosting(program.opts<HostFlags>());
  console.log(TEXTS.building[language]);
  await build({ logLevel: "warn" });
  console.log(describeHosting(plan, await hostGame("dist", plan), language));
} catch (error) {
  if (error instanceof Refusal) console.error(error.text[language]);
  else console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
