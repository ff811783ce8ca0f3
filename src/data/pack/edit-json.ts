import { findNodeAtLocation, parseTree, type Node } from "jsonc-parser";
import { isHolder } from "../lookup.ts";
import type { Path } from "../read/problem.ts";

/** What is left of a line of 120 after a key. */
const ROOM = 96;

function onOneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(", ")}]`;
  if (!isHolder(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}: ${onOneLine(field)}`);
  return fields.length ? `{ ${fields.join(", ")} }` : "{}";
}

/** Laid out as the game's files are: whatever fits stays on one line. */
export function writeJson(value: unknown, indent = ""): string {
  const line = onOneLine(value);
  if (typeof value !== "object" || value === null || indent.length + line.length <= ROOM) return line;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([key, field]) => `${inner}${isList ? "" : `${JSON.stringify(key)}: `}${writeJson(field, inner)}`,
  );
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function splice(text: string, from: number, to: number, insert = ""): string {
  return text.slice(0, from) + insert + text.slice(to);
}

function remove(text: string, entry: Node, holder: Node): string {
  const siblings = holder.children ?? [];
  const index = siblings.indexOf(entry);
  const [previous, next] = [siblings[index - 1], siblings[index + 1]];
  if (!previous && !next) return splice(text, holder.offset + 1, endOf(holder) - 1);
  // Only the entry and its comma go, so that the comments around it stay.
  if (next) return text.slice(0, entry.offset) + text.slice(endOf(entry)).replace(/^\s*,\s*/, "");
  const between = text.slice(endOf(previous ?? entry), entry.offset).replace(/^\s*,/, "");
  const kept = between.trim() ? between : "";
  return splice(text, endOf(previous ?? entry), endOf(entry), kept);
}

/**
 * One value set or removed in place. The `modify` of jsonc-parser would lay out the whole line anew, and a changed
 * number would then be a diff of several lines. `raw` is written in place of the value's own layout.
 */
export function editJson(text: string, path: Path, value: unknown, raw?: string): string {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const node = root && findNodeAtLocation(root, [...path]);
  if (node && value !== undefined) {
    return splice(text, node.offset, endOf(node), raw ?? writeJson(value, indentAt(text, node.offset)));
  }
  const step = path.at(-1);
  const holder = root && findNodeAtLocation(root, path.slice(0, -1));
  if (value === undefined) {
    return node && holder ? remove(text, typeof step === "number" ? node : (node.parent ?? node), holder) : text;
  }
  if (step === undefined) return text;
  const last = holder?.children?.at(-1);
  if (!holder || !last)
    return editJson(text, path.slice(0, -1), typeof step === "number" ? [value] : { [step]: value });
  const indent = indentAt(text, last.offset);
  const gap = text.slice(holder.offset, last.offset).includes("\n") ? `\n${indent}` : " ";
  const key = typeof step === "number" ? "" : `${JSON.stringify(step)}: `;
  return splice(text, endOf(last), endOf(last), `,${gap}${key}${writeJson(value, indent)}`);
}
