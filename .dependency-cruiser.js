const RULES = ["data", "combat", "sim", "world", "progress"];
const SHARED = [...RULES, "game", "snapshot"];
const HEADLESS = [...SHARED, "replay", "net", "balance"];
const WIDGETS = ["ui/widgets", "ui/styles", "ui/i18n.ts", "ui/format.ts", "ui/download.ts", "ui/clock.ts"];

/** Which other folders of src/ each folder may import. */
const MAY_IMPORT = {
  data: [],
  combat: ["data"],
  sim: ["combat", "data"],
  world: ["combat", "data"],
  progress: ["combat", "data"],
  game: RULES,
  snapshot: RULES,
  replay: SHARED,
  net: SHARED,
  balance: SHARED,
  storage: HEADLESS,
  scene: HEADLESS,
  ui: HEADLESS,
  studio: [...HEADLESS, "storage", ...WIDGETS],
  admin: [...HEADLESS, "studio", "ui/adventure/panels", ...WIDGETS],
  app: [...HEADLESS, "storage", "scene", "ui", "studio", "admin"],
  server: HEADLESS,
  cli: [...HEADLESS, "server"],
};

/** @param {string[]} folders */
const inside = (folders) => `^src/(${folders.join("|")})(/|$)`;

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      comment: `src/${folder} may import: ${allowed.join(", ") || "nothing of ours"}.`,
      severity: "error",
      from: { path: inside([folder]) },
      to: { path: "^src/", pathNot: inside([folder, ...allowed]) },
    })),
    {
      name: "source-stands-alone",
      comment: "The product needs neither tools/ nor tests/.",
      severity: "error",
      from: { path: "^src/" },
      to: { path: "^(tools|tests)/" },
    },
    {
      name: "node-only-in-cli-and-server",
      severity: "error",
      from: { path: "^src/", pathNot: inside(["cli", "server"]) },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "no-cycles",
      comment: "A cycle of values makes start-up depend on import order.",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
