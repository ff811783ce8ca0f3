// The `castle-war` command. Start here, where each subcommand is declared; most have a file of their own.
import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { MODES, REGION_STATES, TIMES_OF_DAY } from "../data/context.ts";
import { listOf, say, sentences } from "../data/read/messages.ts";
import { suggest } from "../data/read/nearest.ts";
import { LANGUAGES, type Text } from "../data/schemas/fields.ts";
import { foldOption, readNumeral } from "../data/typed-text.ts";
import { localeLanguage } from "../server/load-data.ts";
import type { HostFlags } from "../server/static-host.ts";
import { Refusal, ScenarioError } from "../sim/errors.ts";
import { METHODS } from "../sim/output.ts";
import { printBalance, type BalanceFlags } from "./balance.ts";
import { solveFile, sweepFile, type SolveFlags, type SweepFlags } from "./explore.ts";
import { ARABIC_TITLES, ARABIC_USAGE_ERRORS, HELP, PATH_EXAMPLES } from "./help.ts";
import { AXIS_HELP, landHitsOf, resolveFlags, type VariantFlags } from "./mechanics.ts";
import { playCommand } from "./play.ts";
import type { RealmFlags } from "./realm/settings.ts";
import type * as Upkeep from "./realm/upkeep.ts";
import { testPack, type TestFlags } from "./reference.ts";
import { verifyFile, type ReplayFlags } from "./replay.ts";
import { simulateFiles, type SimulateFlags } from "./simulate.ts";
import { printStory, type StoryFlags } from "./story.ts";
import { EXIT, Terminal, type Streams } from "./terminal.ts";
import { upgradeData, type UpgradeFlags } from "./upgrade.ts";
import { validatePaths } from "./validate.ts";

function refuseValue(flag: string, ...causes: Text[]): never {
  throw new Refusal(sentences({ ar: `${flag}:`, en: `${flag}:` }, ...causes));
}

function choice(flag: string, values: readonly string[], description: string): Option {
  return new Option(`${flag} <${values.join("|")}>`, description).argParser(
    (typed) =>
      values.find((value) => value === foldOption(typed)) ??
      refuseValue(flag, say("not_an_option", { found: listOf([typed]) }), suggest(typed, values)),
  );
}

function numeral(flag: string, description: string): Option {
  return new Option(`${flag} <number>`, description).argParser(
    (typed) =>
      readNumeral(typed) ??
      refuseValue(flag, say("wrong_type", { expected: say("type_number"), found: listOf([typed]) })),
  );
}

/** The server is loaded only when it is asked for, so that the other commands start without it. */
function addRealm(realm: Command, terminal: Terminal): void {
  const help = (key: keyof typeof HELP): string => HELP[key][terminal.language];
  const flags = (): RealmFlags => realm.opts();
  const upkeep = (): Promise<typeof Upkeep> => import("./realm/upkeep.ts");
  realm
    .option("--port <number>", help("realmPort"))
    .option("--host <address>", help("host"))
    .option("--data <dir>", help("data"))
    .option("--name <text>", help("realmName"))
    .option("--time-zone <zone>", help("timeZone"))
    .option("--proxies <number>", help("proxies"))
    .option("--crowd <number>", help("crowd"))
    .option("--public-address <url>", help("publicAddress"))
    .addOption(choice("--log-level", ["debug", "info", "warn", "error"], help("logLevel")))
    .addHelpText("after", `\n${help("realmEnvironment")}`)
    .action(async () => (await import("./realm/serve.ts")).serveRealm(terminal, flags()));
  const command = (name: keyof typeof HELP): Command => realm.command(name).description(help(name));
  for (const name of ["admin", "password"] as const) {
    command(name)
      .argument("<name>", help("accountName"))
      .action(async (account: string) => (await upkeep()).setPassword(terminal, account, name === "admin", flags()));
  }
  command("backup")
    .argument("<file>", help("backupFile"))
    .action(async (file: string) => (await upkeep()).backUp(terminal, file, flags()));
  command("restore")
    .argument("<file>", help("backupFile"))
    .action(async (file: string) => (await upkeep()).restore(terminal, file, flags()));
}

function programFor(terminal: Terminal, finish: (exitCode: number) => void): Command {
  const { language, streams } = terminal;
  const help = (key: keyof typeof HELP): string => HELP[key][language];
  const pathHelp = ["", help("pathHelp"), ...PATH_EXAMPLES.map((path) => `  ${path}`)].join("\n");
  const method = (): Option => choice("--method", METHODS, help("method"));
  const program = new Command("castle-war")
    .description(help("program"))
    .version(manifest.version, "-V, --version", help("version"))
    .helpOption("-h, --help", help("help"))
    .helpCommand("help [command]", help("help"))
    .addOption(choice("--lang", LANGUAGES, help("lang")))
    .addHelpText("after", `\n${help("exits")}`)
    .exitOverride()
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => (language === "ar" && ARABIC_TITLES[title]) || title,
    })
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => streams.stderr.write(text),
      outputError: () => undefined,
    });
  const command = (name: keyof typeof HELP): Command => program.command(name).description(help(name));

  command("simulate")
    .argument("<file...>", help("file"))
    .option("--summary", help("summary"))
    .addOption(choice("--format", ["json", "text"], help("format")))
    .option("--out <dir>", help("out"))
    .addOption(method())
    .action((paths: string[], flags: SimulateFlags) => simulateFiles(terminal, paths, flags));
  command("validate")
    .argument("[path...]", help("paths"))
    .action(async (paths: string[]) => finish(await validatePaths(terminal, paths)));
  command("upgrade")
    .option("--data <dir>", help("dataFolder"))
    .action(async (flags: UpgradeFlags) => finish(await upgradeData(terminal, flags)));
  command("test")
    .argument("[pack]", help("pack"))
    .addOption(choice("--format", ["text", "json", "csv"], help("testFormat")))
    .action(async (path: string | undefined, flags: TestFlags) => finish(await testPack(terminal, path, flags)));
  command("sweep")
    .argument("<file>", help("file"))
    .requiredOption("--vary <PATH=FROM:TO:STEP>", help("vary"), (typed, earlier?: string[]) => [
      ...(earlier ?? []),
      typed,
    ])
    .addOption(method())
    .addHelpText("after", pathHelp)
    .action((path: string, flags: SweepFlags) => sweepFile(terminal, path, flags));
  command("solve")
    .argument("<file>", help("file"))
    .requiredOption("--for <PATH>", help("for"))
    .addOption(numeral("--from", help("from")))
    .addOption(numeral("--to", help("to")))
    .addOption(method())
    .addHelpText("after", pathHelp)
    .action((path: string, flags: SolveFlags) => solveFile(terminal, path, flags));
  command("hits")
    .argument("<file>", "{ cap, hp, hits: [{ hitId, sourceId, t_s, rawDamage }] }")
    .action((path: string) => landHitsOf(terminal, path));
  command("variant")
    .option("--time <time>", TIMES_OF_DAY.join(" | "))
    .option("--region <state>", REGION_STATES.join(" | "))
    .option("--mode <mode>", MODES.join(" | "))
    .option("--liberated [true|false]", help("liberated"))
    .option("--axis <name=value...>", AXIS_HELP[terminal.language])
    .action((flags: VariantFlags) => resolveFlags(terminal, flags));
  command("balance")
    .option("--difficulty <id>", help("difficulty"))
    .option("--encounter <id>", help("encounter"))
    .option("--bundle <id>", help("bundle"))
    .addOption(numeral("--seed", help("seed")))
    .option("--skills <id,...>", help("skills"), (typed) => typed.split(/[,،]/).map((id) => id.trim()))
    .addOption(choice("--format", ["text", "json"], help("testFormat")))
    .action((flags: BalanceFlags) => printBalance(terminal, flags));
  command("story")
    .option("--difficulty <id>", help("difficulty"))
    .addOption(numeral("--seed", help("seed")))
    .addOption(choice("--format", ["text", "json"], help("testFormat")))
    .action(async (flags: StoryFlags) => finish(await printStory(terminal, flags)));
  command("replay")
    .argument("<file>", help("replayFile"))
    .addOption(choice("--format", ["text", "json"], help("testFormat")))
    .action(async (path: string, flags: ReplayFlags) => finish(await verifyFile(terminal, path, flags)));
  command("play")
    .option("--port <number>", help("port"))
    .option("--lan", help("lan"))
    .option("--cert <file>", help("cert"))
    .option("--key <file>", help("key"))
    .action((flags: HostFlags) => playCommand(terminal, flags));
  addRealm(command("realm"), terminal);
  return program;
}

function usageText({ code, message }: CommanderError): Text {
  const named = /'(.*?)'/.exec(message)?.[1] ?? "";
  const meant = /Did you mean (?:one of )?(.*)\?/.exec(message)?.[1];
  return {
    ar: `خطأ: ${ARABIC_USAGE_ERRORS[code] ?? message}: ${named}.${meant ? ` هل تقصد ${meant}؟` : ""} انظر --help.`,
    en: `${message.replace("\n", " ").replace(/\.?$/, ".")} See --help.`,
  };
}

function explain(terminal: Terminal, error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return EXIT.ok;
    if (error.code !== "commander.help") terminal.tell(usageText(error));
  } else if (error instanceof ScenarioError) terminal.list(error.problems);
  else if (error instanceof Refusal) {
    terminal.tell(sentences({ ar: "خطأ:", en: "error:" }, error.text));
  } else {
    const cause = error instanceof Error ? error.message : String(error);
    terminal.tell({ ar: `خطأ غير متوقَّع: ${cause}`, en: `unexpected error: ${cause}` });
  }
  return EXIT.badInput;
}

/** Runs the command, and gives its exit code. */
export async function main(args: readonly string[], streams: Streams): Promise<number> {
  // The help and the parser's own errors need the language before the arguments are parsed.
  const typed = args
    .map((arg, index) => (args[index - 1] === "--lang" ? arg : /^--lang=(.*)/.exec(arg)?.[1]))
    .findLast(Boolean);
  const language = LANGUAGES.find((each) => each === foldOption(typed ?? "")) ?? localeLanguage();
  const terminal = new Terminal(streams, language);
  let exitCode: number = EXIT.ok;
  try {
    await programFor(terminal, (code) => (exitCode = code)).parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    return explain(terminal, error);
  }
}
