import { execFileSync, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { LOOPBACK } from "../../src/server/static-server.ts";

/** Debian keeps PostgreSQL's programs off the path, in a folder for each version. */
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export interface Service {
  readonly url: string;
  stop(): Promise<void>;
}

export function findProgram(name: string): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort().reverse() : [];
  return [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Returns once the server says that it is ready, with the way to stop it. */
async function launch(name: string, args: string[], options: SpawnOptions): Promise<() => Promise<void>> {
  const env = { ...process.env, LC_ALL: "C" };
  const child = spawn(findProgram(name) ?? name, args, { ...options, env, stdio: ["ignore", "pipe", "pipe"] });
  await new Promise<void>((resolve, reject) => {
    let said = "";
    const hear = (chunk: Buffer): void => {
      said = (said + chunk.toString()).slice(-2000);
      if (/ready to accept connections/i.test(said)) resolve();
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    child.on("error", reject).on("exit", () => reject(new Error(`${name} did not start:\n${said}`)));
  });
  return async () => {
    if (child.kill("SIGINT")) await once(child, "exit");
  };
}

/** On loopback, keeping nothing. */
export async function startRedis(port?: number): Promise<Service> {
  port ??= await freePort();
  const stop = await launch("redis-server", ["--bind", LOOPBACK, "--port", String(port), "--save", ""], {
    cwd: tmpdir(),
  });
  return { url: `redis://${LOOPBACK}:${port}`, stop };
}

/** PostgreSQL refuses to run as root. */
function postgresUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

/** On loopback, in a folder that goes when it stops. */
export async function startPostgres(): Promise<Service> {
  const folder = mkdtempSync(join(tmpdir(), "castle-war-postgres-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    const user = postgresUser();
    if (user) chownSync(folder, user.uid, user.gid);
    const options = { ...user, cwd: folder };
    const setup = ["-D", folder, "-U", "realm", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
    execFileSync(findProgram("initdb") ?? "initdb", setup, { ...options, stdio: "pipe" });
    const port = await freePort();
    const stop = await launch("postgres", ["-D", folder, "-h", LOOPBACK, "-p", String(port), "-k", "", "-F"], options);
    return { url: `postgres://realm@${LOOPBACK}:${port}/postgres`, stop: () => stop().finally(remove) };
  } catch (error) {
    remove();
    throw error;
  }
}
