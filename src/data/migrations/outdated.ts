import { valueOf } from "../pack/records.ts";
import { decode } from "../read/decode.ts";
import type { Source } from "../read/document.ts";
import { fileProblem, visible, type Problem } from "../read/problem.ts";
import { isGeometryKind, isVersion1, recordsAt, type RecordText } from "./text-v1.ts";

export interface ContentFile extends RecordText {
  /** From the content folder. */
  readonly file: string;
}

/** The files of the collections that can be decoded. The sources are named from the content folder. */
export function contentFilesOf(sources: readonly Source[]): ContentFile[] {
  return sources.flatMap(({ file, data }) => {
    const [kind = "", ...below] = file.split("/");
    const { text, refusal } = decode(data);
    return below.length === 0 || refusal
      ? []
      : [{ file, kind, text, syntax: /\.ya?ml$/i.test(file) ? "yaml" : "json" }];
  });
}

export function holdsVersion1Records(file: ContentFile): boolean {
  return isGeometryKind(file.kind) || recordsAt(valueOf(file)).some(([, record]) => isVersion1(file.kind, record));
}

/** The one error of a folder that holds files of version 1. It stands for all those that they would cause. */
export function outdatedProblem(sources: readonly Source[], root: string, dataDir: string): Problem | undefined {
  const files = contentFilesOf(sources.map(({ file, data }) => ({ file: file.slice(root.length), data })));
  const outdated = files.filter(holdsVersion1Records).map(({ file }) => file);
  const [first] = outdated.sort();
  if (first === undefined) return undefined;
  const command = `\`castle-war upgrade --data ${visible(/^[\w./:\\-]+$/.test(dataDir) ? dataDir : `"${dataDir}"`)}\``;
  return fileProblem(root + first, {
    ar: `كُتب هذا الملف لإصدار أقدم من اللعبة، قبل أن تصير الساحات والأراضي ميادين وبعض قواعد العهود مُطلِقات (عدد هذه الملفات: ${outdated.length}). شغّل ${command} لإعادة كتابتها مع إبقاء تعليقاتها.`,
    en: `This file was written for an earlier version of the game, before arenas and lands became levels and some bundle rules became triggers (such files: ${outdated.length}). Run ${command} to rewrite them. It keeps their comments.`,
  });
}
