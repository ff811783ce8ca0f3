import { compareText } from "./read/problem.ts";

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)));
}

/** 16 hex digits that depend on values alone, not on the order of keys: FNV-1a over UTF-16 units. Not for secrets. */
export function hashValue(value: unknown): string {
  const text = JSON.stringify(value, withSortedKeys).normalize("NFC");
  let hash = FNV_OFFSET;
  for (let i = 0; i < text.length; i++) hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(i))) * FNV_PRIME);
  return hash.toString(16).padStart(16, "0");
}
