import path from "node:path";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin, type ViteDevServer } from "vite";
import { ADVENTURE_PARTS, EFFECT_PARTS, SOUND_PARTS, type AllContent } from "../../src/data/kinds.ts";
import { hasErrors } from "../../src/data/read/problem.ts";
import {
  foldersFrom,
  isDataFile,
  listProblems,
  loadData,
  type Folders,
  type GameData,
} from "../../src/server/load-data.ts";
import { iconsOf } from "./icons.ts";
import { STATUS_EVENT, type Status } from "./status.ts";

const CONTENT = "virtual:content";
const SOUND = "virtual:sound";
const EFFECTS = "virtual:effects";
const ADVENTURE = "virtual:adventure";
const ICONS = "virtual:icons";
const PANEL = "virtual:content-panel";
const PANEL_FILE = normalizePath(path.join(path.dirname(fileURLToPath(import.meta.url)), "panel.ts"));

/** One save can be several writes, and a checkout many: wait until they end. */
const SETTLE_MS = 100;

export function frozen(value: unknown): string {
  return `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))}, (_, value) => Object.freeze(value))`;
}

function partsOf(content: object | undefined, isWanted: (name: string) => boolean): string {
  return frozen(Object.fromEntries(Object.entries(content ?? {}).filter(([name]) => isWanted(name))));
}

/** The levels of the regions and their bosses, which come with the adventure, or else all the others. */
function levelsOf({ content }: GameData, ofAdventure: boolean): AllContent["levels"] {
  const levelOf = (encounter = ""): string | undefined => content.encounters[encounter]?.level;
  const later = new Set(Object.values(content.regions).flatMap(({ level, gate }) => [level, levelOf(gate?.encounter)]));
  for (const { encounters } of Object.values(content.modes)) for (const id of encounters) later.delete(levelOf(id));
  return Object.fromEntries(Object.entries(content.levels).filter(([id]) => later.has(id) === ofAdventure));
}

function contentModule(data: GameData | undefined): string {
  if (!data) return `export let content, locales;\nthrow new Error("The game's data has problems: see the panel.");\n`;
  const later: readonly string[] = [...SOUND_PARTS, ...EFFECT_PARTS, ...ADVENTURE_PARTS];
  const first = partsOf({ ...data.content, levels: levelsOf(data, false) }, (name) => !later.includes(name));
  return `export const content = ${first};\nexport const locales = ${frozen(data.locales)};\n`;
}

function soundModule(data: GameData | undefined): string {
  return `export const soundContent = ${partsOf(data?.content, (name) => SOUND_PARTS.some((part) => part === name))};\n`;
}

function effectsModule(data: GameData | undefined): string {
  return `export const effectContent = ${partsOf(data?.content, (name) => EFFECT_PARTS.some((part) => part === name))};\n`;
}

function adventureModule(data: GameData | undefined): string {
  const parts = partsOf(data?.content, (name) => ADVENTURE_PARTS.some((part) => part === name));
  const levels = `Object.freeze({ ...content.levels, ...${frozen(data ? levelsOf(data, true) : {})} })`;
  return `import { content } from "${CONTENT}";\nexport const adventureContent = Object.freeze({ ...content, ...${parts}, levels: ${levels} });\n`;
}

function iconsModule(data: GameData | undefined, warn: (warning: string) => void): string {
  const { outlines, warnings } = data ? iconsOf(data.content) : { outlines: {}, warnings: [] };
  for (const warning of warnings) warn(warning);
  return `export const outlines = ${frozen(outlines)};\n`;
}

function onDataChange({ watcher }: ViteDevServer, { dataDir, modelsDir }: Folders, changed: () => void): void {
  const dataDirs = ["content", "locales"].map((name) => path.join(dataDir, name));
  let timer: NodeJS.Timeout | undefined;
  watcher.add([...dataDirs, modelsDir]).on("all", (event, file) => {
    const isData = isDataFile(file) && dataDirs.some((folder) => file.startsWith(folder + path.sep));
    const isModelName = event !== "change" && file.endsWith(".glb") && path.dirname(file) === modelsDir;
    if (!isData && !isModelName) return;
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLE_MS).unref();
  });
}

/**
 * Serves `virtual:content`: the content and the player's texts, already checked and compiled. Sounds and music are
 * apart, in `virtual:sound`, the looks of moves in `virtual:effects`, and the adventure in `virtual:adventure`. A problem
 * fails a build. The dev server shows it on the page instead, and goes on serving the last good data.
 */
export function contentPlugin(options: Partial<Folders> = {}): Plugin {
  const folders = foldersFrom(options);
  let lastGood: GameData | undefined;
  let devServer: ViteDevServer | undefined;

  const read = (): Status => {
    const loaded = loadData(folders);
    if (loaded.ok) lastGood = loaded.value;
    return { problems: loaded.problems, playable: lastGood !== undefined };
  };

  return {
    name: "castle-war:content",

    // Before the bundler starts, which would repeat the list and bury it in stack traces.
    configResolved({ command, logger }) {
      if (command !== "build") return;
      const { problems } = read();
      if (hasErrors(problems)) {
        const error = new Error(`The game's data has problems:\n${listProblems(problems)}`);
        error.stack = error.message;
        throw error;
      }
      if (problems.length) logger.warn(listProblems(problems));
    },

    configureServer(server) {
      devServer = server;
      const { hot, moduleGraph } = server.environments.client;
      const readAloud = (): Status => {
        const found = read();
        if (found.problems.length) server.config.logger.warn(listProblems(found.problems));
        return found;
      };
      let status = readAloud();
      hot.on(STATUS_EVENT, (_, client) => client.send(STATUS_EVENT, status));
      onDataChange(server, folders, () => {
        status = readAloud();
        hot.send(STATUS_EVENT, status);
        if (hasErrors(status.problems)) return;
        for (const id of [CONTENT, SOUND, EFFECTS, ADVENTURE, ICONS]) {
          const served = moduleGraph.getModuleById(`\0${id}`);
          if (served) moduleGraph.invalidateModule(served);
        }
        server.config.logger.info("data changed: page reload", { timestamp: true });
        hot.send({ type: "full-reload" });
      });
    },

    transformIndexHtml() {
      if (!devServer) return [];
      // A script of its own, so that it runs even when the game's does not.
      const src = `${devServer.config.base}@id/__x00__${PANEL}`;
      return [{ tag: "script", attrs: { type: "module", src }, injectTo: "head" }];
    },

    resolveId: (id) => ([CONTENT, SOUND, EFFECTS, ADVENTURE, ICONS, PANEL].includes(id) ? `\0${id}` : undefined),

    load(id) {
      if (id === `\0${PANEL}`) return `import ${JSON.stringify(PANEL_FILE)};\n`;
      if (id === `\0${SOUND}`) return soundModule(lastGood);
      if (id === `\0${EFFECTS}`) return effectsModule(lastGood);
      if (id === `\0${ADVENTURE}`) return adventureModule(lastGood);
      if (id === `\0${ICONS}`) return iconsModule(lastGood, (warning) => this.warn(warning));
      return id === `\0${CONTENT}` ? contentModule(lastGood) : undefined;
    },
  };
}
