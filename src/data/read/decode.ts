import type { Text } from "../schemas/fields.ts";
import { say } from "./messages.ts";

// Browsers and Node both have these, but this folder compiles with the types of neither.
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const MAX_MEGABYTES = 5;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** The encodings that a file's first two bytes can declare. Every other file must be UTF-8. */
const BYTE_ORDER_MARKS: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };

export interface Decoded {
  /** Without a BOM, and with `\n` for every line end. Empty when refused. */
  text: string;
  refusal?: Text;
}

/** Text of any size, or `undefined` when it is not valid in its encoding. */
export function textOf(data: string | Uint8Array): string | undefined {
  try {
    const text =
      typeof data === "string"
        ? data
        : new TextDecoder(BYTE_ORDER_MARKS[data.subarray(0, 2).join()] ?? "utf-8", { fatal: true }).decode(data);
    // Neither JSON nor YAML may hold U+0000. UTF-16 without a BOM can pass for UTF-8 that is full of it.
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

function isTooLarge(data: string | Uint8Array): boolean {
  if (data.length > MAX_BYTES) return true;
  return typeof data === "string" && data.length * 3 > MAX_BYTES && new TextEncoder().encode(data).length > MAX_BYTES;
}

export function decode(data: string | Uint8Array): Decoded {
  if (isTooLarge(data)) return { text: "", refusal: say("too_large", { megabytes: MAX_MEGABYTES }) };
  const text = textOf(data);
  if (text === undefined) return { text: "", refusal: say("encoding") };
  return { text: text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n") };
}
