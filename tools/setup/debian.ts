import { existsSync } from "node:fs";
import { runCommand } from "./programs.js";

/** Does nothing unless this is Debian or its kin, and we are root. */
export async function installFromDebian(packages: readonly string[]): Promise<void> {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  console.log(`Installing Debian's ${packages.join(" and ")}...`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  await runCommand("apt-get", ["update"], options);
  await runCommand("apt-get", ["install", "-y", "--no-install-recommends", ...packages], options);
}
