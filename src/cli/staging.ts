import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../sim/errors.ts";
import { codeOf, isFolder } from "./input.ts";

/** Writes files under hidden names, and gives them their own only once all are whole. */
export class Staging {
  private readonly staged: { draft: string; target: string }[] = [];
  private readonly newFolders: string[] = [];

  private attempt(path: string, write: () => void): void {
    try {
      write();
    } catch (error) {
      const cause = codeOf(error);
      throw new Refusal({
        ar: `تعذّرت كتابة ${path} (${cause}). اختر مجلدًا آخر في \`--out\`.`,
        en: `${path} cannot be written (${cause}). Choose another folder with \`--out\`.`,
      });
    }
  }

  add(folder: string, files: Readonly<Record<string, Uint8Array>>): void {
    this.attempt(folder, () => {
      const created = mkdirSync(folder, { recursive: true });
      if (created !== undefined) this.newFolders.push(created);
    });
    for (const [name, bytes] of Object.entries(files)) {
      const [draft, target] = [join(folder, `.${name}.${process.pid}.part`), join(folder, name)];
      this.staged.push({ draft, target });
      this.attempt(target, () => {
        // Found now, this would otherwise stop the renaming half-way.
        if (isFolder(target)) throw Object.assign(new Error(), { code: "EISDIR" });
        writeFileSync(draft, bytes);
      });
    }
  }

  commit(): void {
    this.newFolders.length = 0;
    for (const { draft, target } of this.staged) this.attempt(target, () => renameSync(draft, target));
  }

  /** Removes whatever `commit` has not kept. */
  clear(): void {
    for (const { draft } of this.staged) rmSync(draft, { force: true });
    for (const folder of this.newFolders) rmSync(folder, { force: true, recursive: true });
  }
}
