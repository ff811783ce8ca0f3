import type { Text } from "../schemas/fields.ts";
import { decode } from "./decode.ts";
import { say } from "./messages.ts";
import { fieldName, type Path, type Problem, type Severity } from "./problem.ts";

const MAX_DEPTH = 32;
/** A file with more has one cause behind them all, and a longer list helps nobody. */
export const MAX_PROBLEMS = 200;

export interface Source {
  /** The name that problems show. */
  file: string;
  /** Prefer bytes: only then can a wrong encoding be refused. */
  data: string | Uint8Array;
}

/** Where a value stands in the text: at its key, if it has one. */
export interface TextPosition {
  offset: number;
  children?: Map<string | number, TextPosition>;
}

/** A file that has been read but not yet checked. Hand it to `checkDocument`, which also reports its `problems`. */
export interface Document {
  file: string;
  /** `undefined` when the file could not be read. */
  value: unknown;
  problems: readonly Problem[];
  root: TextPosition;
  position: (offset: number) => Pick<Problem, "line" | "column">;
}

interface Frame {
  container: unknown[] | Record<string, unknown>;
  children: Map<string | number, TextPosition>;
  /** The entry being read. */
  step?: string | number | undefined;
  keyOffset?: number;
}

/** Ends the reading of a file, once the cause is on record. */
class Refusal extends Error {}

function positionsIn(text: string): Document["position"] {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    let line = 0;
    for (let after = starts.length; after - line > 1;) {
      const middle = (line + after) >> 1;
      if ((starts[middle] ?? 0) <= offset) line = middle;
      else after = middle;
    }
    return { line: line + 1, column: offset - (starts[line] ?? 0) + 1 };
  };
}

/** Builds a document from a parser's events, so that every format has the same limits and the same messages. */
export class TreeBuilder {
  readonly document: Document & { problems: Problem[] };
  private readonly frames: Frame[] = [];

  constructor(file: string, text: string) {
    this.document = { file, value: undefined, problems: [], root: { offset: 0 }, position: positionsIn(text) };
  }

  report(offset: number, message: Text, severity: Severity = "error"): void {
    const { file, problems, position } = this.document;
    const full = problems.length >= MAX_PROBLEMS;
    if (full && severity === "warning") return;
    const path: Path = this.frames.flatMap(({ step }) => step ?? []);
    problems.push({ severity, file, ...position(offset), field: fieldName(path), message });
    if (full) throw new Refusal();
  }

  refuse(offset: number, message: Text): never {
    this.report(offset, message);
    throw new Refusal();
  }

  key(name: string, offset: number): void {
    const frame = this.frames.at(-1);
    if (!frame) return;
    frame.step = name;
    frame.keyOffset = offset;
    const first = frame.children.get(name);
    if (name === "__proto__") this.report(offset, say("reserved_key", { key: name }), "warning");
    else if (first) this.report(offset, say("repeated_key", { key: name, ...this.document.position(first.offset) }));
  }

  scalar(value: unknown, offset: number): void {
    // −0 would not survive being written as JSON.
    this.add(value === 0 ? 0 : value, { offset });
    if (typeof value === "number" && !Number.isFinite(value)) this.refuse(offset, say("not_finite"));
    if (typeof value !== "string") return;
    if (value.includes("\ufffd")) this.report(offset, say("lost_letters"), "warning");
    const [character] = /[^\P{Cc}\t\n\r]/u.exec(value) ?? [];
    if (character) this.report(offset, say("control_character", { character }), "warning");
  }

  open(container: Frame["container"], offset: number): void {
    const children: Frame["children"] = new Map();
    this.add(container, { offset, children });
    if (this.frames.length >= MAX_DEPTH) this.refuse(offset, say("too_deep", { depth: MAX_DEPTH }));
    this.frames.push({ container, children });
  }

  /** From here on, a problem is no longer with the entry just read. */
  endEntry(): void {
    const frame = this.frames.at(-1);
    if (frame) frame.step = undefined;
  }

  close(): void {
    this.frames.pop();
  }

  private add(value: unknown, place: TextPosition): void {
    const frame = this.frames.at(-1);
    if (!frame) {
      this.document.value = value;
      this.document.root = place;
    } else if (Array.isArray(frame.container)) {
      frame.step = frame.container.push(value) - 1;
      frame.children.set(frame.step, place);
    } else if (frame.step !== undefined && !this.isIgnored(frame.step)) {
      frame.container[frame.step] = value;
      frame.children.set(frame.step, { ...place, offset: frame.keyOffset ?? place.offset });
    }
  }

  /** `$schema` is for editors, and may stand in a file's record or in each record of its list. */
  private isIgnored(key: string | number): boolean {
    const atTop = this.frames.length === (Array.isArray(this.document.value) ? 2 : 1);
    return key === "__proto__" || (key === "$schema" && atTop);
  }
}

export function buildDocument({ file, data }: Source, parse: (text: string, tree: TreeBuilder) => void): Document {
  const { text, refusal } = decode(data);
  const tree = new TreeBuilder(file, text);
  try {
    if (refusal) tree.refuse(0, refusal);
    const conflict = text.search(/^<{7} /m);
    if (conflict >= 0) tree.refuse(conflict, say("merge_conflict"));
    const fence = text.search(/^```/m);
    if (fence >= 0) tree.refuse(fence, say("code_fence"));
    parse(text, tree);
    if (tree.document.value === undefined) tree.refuse(0, say("empty_file"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tree.document.value = undefined;
  }
  return tree.document;
}
