// Installs the package as its users would, from `npm pack` and from a git URL, also globally, and uses each.
// `--packed` leaves out the git URL, for which npm installs every tool and builds again, twice.
import assert from "node:assert/strict";
import { execFileSync, spawn, type ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { projectRoot } from "../setup/programs.js";

const SCENARIO = `config: cfg_boss_kill
sides:
  player: [{ entity_uid: hunter_arcanist_t2p }]
  enemy: [{ entity_uid: monster_rock_troll_t3, boss: true }]
`;

const PROGRAM = `import { parseScenario, simulate, type Result } from "castle-war";
const scenario = parseScenario(${JSON.stringify(SCENARIO)});
const result: Result = simulate(scenario, { log: false }).result;
console.log(JSON.stringify({ result }));
`;

/** Never run: it compiles only if the types reach all the way down. */
const MISUSE = `import { parseScenario, simulate } from "castle-war";
// @ts-expect-error
simulate(parseScenario(""), { log: false }).windows;
// @ts-expect-error
parseScenario("").entities[0].stats.atk = "high";
`;

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function npm(cwd: string, ...args: string[]): string {
  return run(cwd, process.execPath, process.env.npm_execpath ?? "", ...args, "--loglevel=error");
}

async function printedAddress(server: ChildProcessByStdio<null, Readable, null>): Promise<string> {
  const [printed] = (await Promise.race([once(server.stdout, "data"), once(server, "exit")])) as unknown[];
  const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(printed))?.[0];
  assert(url, `${server.spawnargs.join(" ")} printed no address`);
  return url;
}

async function checkPlay(bin: string, cwd: string): Promise<void> {
  const server = spawn(bin, ["play", "--port", "0"], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const url = await printedAddress(server);
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
    assert(script, "play serves no page with a script");
    assert.equal((await fetch(new URL(script, url))).status, 200);
  } finally {
    server.kill();
  }
}

/** Its SQLite is a native library, which only an installation puts beside the command. */
async function checkRealm(bin: string, cwd: string): Promise<void> {
  const env = { ...process.env, DATABASE_URL: "", REDIS_URL: "" };
  const server = spawn(bin, ["realm", "--port", "0"], { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(server, "exit");
  try {
    const url = await printedAddress(server);
    assert.equal((await fetch(`${url}healthz`)).status, 200);
    assert.equal((await fetch(`${url}admin.html`)).status, 200);
    const body = JSON.stringify({ name: "سالم", password: "a long password" });
    assert.equal((await fetch(`${url}api/account/register`, { method: "POST", body })).status, 200);
    execFileSync(bin, ["realm", "backup", "realm.backup"], { cwd, env });
  } finally {
    server.kill();
  }
  assert.deepEqual(await exit, [0, null]);
}

async function checkInstall(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  const files = {
    "package.json": '{ "type": "module" }',
    "duel.yaml": SCENARIO,
    "use.ts": PROGRAM,
    "misuse.ts": MISUSE,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  npm(folder, "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  const bin = join(folder, "node_modules/.bin/castle-war");
  const printed = run(folder, bin, "simulate", "--summary", "duel.yaml");
  assert.match(printed, /^\{"result":\{"state":"(win|lose|draw)"/);
  run(folder, bin, "test");
  run(folder, bin, "validate");
  const tsc = join(projectRoot, "node_modules/typescript/bin/tsc");
  run(
    folder,
    process.execPath,
    tsc,
    "--strict",
    "--skipDefaultLibCheck",
    "--module",
    "nodenext",
    "use.ts",
    "misuse.ts",
  );
  assert.equal(run(folder, process.execPath, "use.js"), printed);
  await checkPlay(bin, folder);
  await checkRealm(bin, folder);
  console.log(`Works when installed from ${source}`);
}

/** Without `--install-links`, npm links the command to its own temporary clone, which it then deletes. */
async function checkGlobalInstall(prefix: string, source: string): Promise<void> {
  mkdirSync(prefix);
  npm(prefix, "install", "--global", "--install-links", "--prefix", prefix, "--no-audit", "--prefer-offline", source);
  const bin = join(prefix, "bin/castle-war");
  run(prefix, bin, "test");
  await checkPlay(bin, prefix);
  await checkRealm(bin, prefix);
  console.log(`Works when installed globally from ${source}`);
}

/** Packing builds, and must not replace the `dist/` that a server or the browser tests may be using. */
function packClone(repository: string, clone: string): string {
  run(projectRoot, "git", "clone", "--quiet", repository, clone);
  symlinkSync(join(projectRoot, "node_modules"), join(clone, "node_modules"), "junction");
  npm(clone, "pack");
  return join(clone, readdirSync(clone).find((name) => name.endsWith(".tgz")) ?? "");
}

const scratch = mkdtempSync(join(tmpdir(), "castle-war-install-"));
try {
  // A repository of its own holds the files as they are now, committed or not.
  const repository = join(scratch, "castle-war.git");
  const git = (...args: string[]): string =>
    run(projectRoot, "git", `--git-dir=${repository}`, "--work-tree=.", ...args);
  run(scratch, "git", "init", "--quiet", "--bare", "--initial-branch=main", repository);
  git("add", "--all");
  git("-c", "user.name=check", "-c", "user.email=check@localhost", "commit", "--quiet", "--no-gpg-sign", "-m", "Check");
  await checkInstall(join(scratch, "from-tarball"), packClone(repository, join(scratch, "clone")));
  const url = `git+${pathToFileURL(repository).href}`;
  if (!process.argv.includes("--packed")) {
    await checkInstall(join(scratch, "from-git"), url);
    await checkGlobalInstall(join(scratch, "global"), url);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
