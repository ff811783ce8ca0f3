// Runs the realm's tests on PostgreSQL, with those in tests/scale, which need it and Redis. Arguments go to Vitest.
import { readdirSync, readFileSync } from "node:fs";
import { installFromDebian } from "../setup/debian.ts";
import { runProgram } from "../setup/programs.js";
import { findProgram, startPostgres } from "./services.ts";

const PACKAGE_OF = { "redis-server": "redis-server", initdb: "postgresql" };

function missingPackages(): string[] {
  return Object.entries(PACKAGE_OF).flatMap(([program, name]) => (findProgram(program) ? [] : name));
}

function testsWithDatabase(): string[] {
  return readdirSync("tests/realm", { recursive: true, encoding: "utf8" })
    .map((name) => `tests/realm/${name}`)
    .filter((file) => file.endsWith(".test.ts") && /\b(open|spawn)[A-Z]\w*\(/.test(readFileSync(file, "utf8")));
}

if (missingPackages().length > 0) await installFromDebian(missingPackages());
if (missingPackages().length > 0) {
  console.error(`This test needs Redis and PostgreSQL. On Debian: sudo apt-get install ${missingPackages().join(" ")}`);
  process.exit(1);
}

const postgres = await startPostgres();
try {
  const args = process.argv.length > 2 ? process.argv.slice(2) : ["tests/scale", ...testsWithDatabase()];
  const env = { ...process.env, TEST_DATABASE_URL: postgres.url };
  process.exitCode = await runProgram("vitest", ["run", ...args], { env });
} finally {
  await postgres.stop();
}
