import type { WorldState } from "../world/state.ts";

/** A name is only shown. The other two only grow, and what they lead to is in the rest of the state. */
const LEFT_OUT = new Set(["name", "ledger", "seenHits"]);

/** A state has few texts: its keys, and ids. */
const textHashes = new Map<string, number>();
const bits = new DataView(new ArrayBuffer(8));

function stir(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function hashText(text: string): number {
  let hash = textHashes.get(text);
  if (hash !== undefined) return hash;
  hash = 1;
  for (let index = 0; index < text.length; index++) hash = stir(hash, text.charCodeAt(index));
  textHashes.set(text, hash);
  return hash;
}

function hashOf(value: unknown): number {
  if (typeof value === "number") {
    // Adding 0 makes one number of 0 and −0, as JSON does.
    bits.setFloat64(0, value + 0);
    return stir(stir(2, bits.getInt32(0)), bits.getInt32(4));
  }
  if (typeof value !== "object" || value === null) return hashText(String(value));
  if (Array.isArray(value)) return value.reduce<number>((hash, item) => stir(hash, hashOf(item)), 3);
  const fields = value as Record<string, unknown>;
  // A card or a move is content, and counts by its id alone.
  if (typeof fields.id === "string") return hashText(fields.id);
  let sum = 4;
  for (const key in fields) if (!LEFT_OUT.has(key)) sum = (sum + stir(hashText(key), hashOf(fields[key]))) | 0;
  return sum;
}

/** 32 bits that depend on every bit of every number in the state, and not on the order of its keys. */
export function hashState(state: Readonly<WorldState>): number {
  return hashOf(state) >>> 0;
}
