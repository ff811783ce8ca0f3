import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Text } from "../data/schemas/fields.ts";
import { codeOf } from "../server/error-code.ts";
import { Refusal } from "../sim/errors.ts";
import { isFolder } from "./input.ts";

const FILE_IN_THE_WAY = { ar: "يوجد ملف في موضع المجلد", en: "a file stands where the folder should be" };
const NOT_ALLOWED = { ar: "لا إذن بالكتابة هناك", en: "writing there is not allowed" };
const CAUSES: Record<string, Text> = {
  EEXIST: FILE_IN_THE_WAY,
  ENOTDIR: FILE_IN_THE_WAY,
  EISDIR: { ar: "يوجد مجلد بهذا الاسم", en: "a folder has this name" },
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: NOT_ALLOWED,
  ENOSPC: { ar: "القرص ممتلئ", en: "the disk is full" },
};

/** Writes files under hidden names, and gives them their own only once all are whole. */
export class Staging {
  private readonly staged: { draft: string; target: string }[] = [];
  private readonly newFolders: string[] = [];

  private attempt(path: string, write: () => void): void {
    try {
      write();
    } catch (error) {
      const code = codeOf(error);
      const cause = CAUSES[code] ?? { ar: code, en: code };
      throw new Refusal({
        ar: `تعذّرت كتابة ${path} (${cause.ar}). اختر مجلدًا آخر في \`--out\`.`,
        en: `${path} cannot be written (${cause.en}). Choose another folder with \`--out\`.`,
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
