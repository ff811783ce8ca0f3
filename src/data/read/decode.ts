import type { Text } from "../schemas/fields.ts";
import { say } from "./messages.ts";

// Browsers and Node both have these, but this folder compiles with the types of neither.
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const MAX_MEGABYTES = 5;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

export interface Decoded {
  /** Without a BOM, and with `\n` for every line end. When refused, only as far as the cause. */
  text: string;
  refusal?: Text;
}

function tidy(text: string): string {
  return text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
}

function encodingOf(bytes: Uint8Array): string {
  const [a, b, c, d] = bytes;
  if ((c === 0 && d === 0 && (b === 0 || b === 0xfe)) || (a === 0 && b === 0)) return "UTF-32";
  if (a === 0xff && b === 0xfe) return "UTF-16LE";
  if (a === 0xfe && b === 0xff) return "UTF-16BE";
  // With no BOM, UTF-16 shows in the zero half of each ASCII character.
  const head = bytes.subarray(0, 16_384);
  const zeros = (parity: number): number => head.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (odd > 4 * even + 1) return "UTF-16LE";
  return even > 4 * odd + 1 ? "UTF-16BE" : "UTF-8";
}

/** Arabic words are runs of high bytes; Western accents stand alone among ASCII letters. */
function legacyEncodingOf(bytes: Uint8Array): string {
  const isLetter = (i: number): boolean => (bytes[i] ?? 0) >= 0xc1;
  return bytes.some((_, i) => isLetter(i) && isLetter(i + 1) && isLetter(i + 2)) ? "Windows-1256" : "Windows-1252";
}

function refuseAt(text: string, mark: string, refusal: Text): Decoded {
  return { text: tidy(text.slice(0, Math.max(0, text.indexOf(mark)))), refusal };
}

function accept(text: string): Decoded {
  return text.includes("\0") ? refuseAt(text, "\0", say("not_text")) : { text: tidy(text) };
}

function decodeBytes(bytes: Uint8Array): Decoded {
  const encoding = encodingOf(bytes);
  if (encoding === "UTF-32") return { text: "", refusal: say("encoding", { encoding }) };
  try {
    return accept(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    const text = new TextDecoder(encoding, { fatal: false }).decode(bytes);
    if (text.includes("\0")) return { text: "", refusal: say("not_text") };
    const damaged = encoding !== "UTF-8" || /[\u0621-\u064a]{3}/.test(text);
    const refusal = damaged ? say("damaged", { encoding }) : say("encoding", { encoding: legacyEncodingOf(bytes) });
    return refuseAt(text, "\ufffd", refusal);
  }
}

function isTooLarge(data: string | Uint8Array): boolean {
  if (data.length > MAX_BYTES) return true;
  return typeof data === "string" && data.length * 3 > MAX_BYTES && new TextEncoder().encode(data).length > MAX_BYTES;
}

export function decode(data: string | Uint8Array): Decoded {
  if (isTooLarge(data)) return { text: "", refusal: say("too_large", { megabytes: MAX_MEGABYTES }) };
  return typeof data === "string" ? accept(data) : decodeBytes(data);
}
