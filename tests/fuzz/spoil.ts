import fc from "fast-check";

// Ways to spoil a real file. Each arbitrary gives plain data, so that a failure can print what was done.

const ODD_IDS = ["__proto__", "constructor", "toString", "hasOwnProperty", "length", "", " ", "0", "nothing"];
export const ODD_TEXTS = [
  ...ODD_IDS,
  ...[
    "<b>",
    "=1+1",
    "'; --",
    "%",
    "../..",
    "{{name}}",
    "$t(app.title)",
    "$&",
    "\u202e",
    "\0",
    "\ud800",
    "مُّ",
    "👨‍👩‍👧‍👦",
    "٢٠٠",
  ],
];
const ODD_NUMBERS = [0, 1, -1, 0.5, 1e-9, 1e-300, 99, 9999, 1e6, 1e9, -1e9, 2 ** 32, 2 ** 53 - 1, 1 - 2 ** 53, 1e308];
const ODD_VALUES = [null, true, false, [], {}, [[]], [null], { id: "constructor" }, ...ODD_TEXTS, ...ODD_NUMBERS];

const isHolder = (value) => typeof value === "object" && value !== null;
const pick = (list, index) => list[index % list.length];
export const anyIndex = fc.noBias(fc.nat(999_999));

function pathsIn(holder, path = []) {
  return Object.entries(holder).flatMap(([key, value]) => [
    { path: [...path, key], value },
    ...(isHolder(value) ? pathsIn(value, [...path, key]) : []),
  ]);
}

/** Most keep the type of what was there, since those get past a schema and on to the code behind it. */
function changeOf({ path, value }, how, index, all) {
  const kin = all.filter((other) => other.path.at(-1) === path.at(-1) || typeof other.value === typeof value);
  if (how === "alike" && typeof value === "number") return { path, set: pick(ODD_NUMBERS, index) };
  if (how === "alike" && typeof value === "string") return { path, set: pick(ODD_TEXTS, index) };
  if (how === "alike" && typeof value === "boolean") return { path, set: !value };
  if (how === "alike" && Array.isArray(value)) return { path, repeat: pick([0, 2, 50], index) };
  if (how === "graft") return { path, set: pick(kin, index).value };
  if (how === "rename") return { path, rename: pick(ODD_IDS, index) };
  if (how === "nest") return { path, nest: pick([1, 40, 1000], index) };
  if (how === "long") return { path, repeat: 2000 };
  return how === "other" ? { path, set: pick(ODD_VALUES, index) } : { path, remove: true };
}

/** Up to `most` changes to the structure of `sample`, for `withChanges`. `isOpen` chooses among its paths. */
export function changesTo(sample, most = 2, isOpen = () => true) {
  const all = pathsIn(sample).filter(({ path }) => isOpen(path));
  const ways = [...Array(8).fill("alike"), "graft", "graft", "other", "other", "remove", "rename", "nest", "long"];
  const change = fc
    .tuple(anyIndex, anyIndex, anyIndex)
    .map(([place, way, index]) => changeOf(pick(all, place), pick(ways, way), index, all));
  return fc.array(change, { minLength: 1, maxLength: most });
}

export function withChanges(sample, changes) {
  const copy = structuredClone(sample);
  for (const { path, set, repeat, rename, nest, remove } of changes) {
    const holder = path.slice(0, -1).reduce((value, key) => (isHolder(value) ? value[key] : undefined), copy);
    const key = path.at(-1);
    if (!isHolder(holder) || !Object.hasOwn(holder, key)) continue;
    const value = holder[key];
    if (remove || rename !== undefined) {
      if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else delete holder[key];
      // Plain assignment would set the prototype.
      const own = { value, enumerable: true, writable: true, configurable: true };
      if (!remove && !Array.isArray(holder)) Object.defineProperty(holder, rename, own);
    } else if (nest) holder[key] = Array.from({ length: nest }).reduce((inner) => [inner], value);
    else if (repeat === undefined) holder[key] = structuredClone(set);
    else if (Array.isArray(value)) holder[key] = Array.from({ length: Math.min(repeat, 50) }, () => value).flat();
    else holder[key] = String(value).slice(0, 20).repeat(repeat);
  }
  return copy;
}

const TYPED = ["", ..."{}[]\"':,“”«،#&*!|>?-\\/\t\n ٢0e.%@`\u202e", "/*", "null", "---\n"];
const bytesOf = (text) => [...Buffer.from(text)];

/** Slips of the hand and of the wire, for `withSlips`: at a place, so many bytes give way to others. */
export const slips = fc.array(
  fc.record({
    at: anyIndex,
    cut: fc.constantFrom(0, 1, 1, 1, 4, 12, Infinity),
    put: fc.oneof(
      fc.constantFrom(...TYPED).map(bytesOf),
      fc.array(fc.nat(255), { minLength: 1, maxLength: 1 }),
      fc.constant([255, 255, 255, 255]),
    ),
  }),
  { minLength: 1, maxLength: 3 },
);

export function withSlips(data, made) {
  return made.reduce((bytes, { at, cut, put }) => {
    const from = at % (bytes.length || 1);
    return Buffer.concat([bytes.subarray(0, from), Buffer.from(put), bytes.subarray(from + cut)]);
  }, Buffer.from(data));
}

/** A JSON file spoiled either way. Gives what was done, and `spoiled` makes the bytes of it. */
export const damageTo = (sample, most) =>
  fc.oneof(fc.record({ slips }), { weight: 3, arbitrary: fc.record({ changes: changesTo(sample, most) }) });

export function spoiled(sample, { slips: made, changes }, write = (value) => JSON.stringify(value, null, 1)) {
  return made ? withSlips(write(sample), made) : Buffer.from(write(withChanges(sample, changes)));
}
