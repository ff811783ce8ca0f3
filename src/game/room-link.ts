import { hashValue } from "../data/hash.ts";
import type { Content } from "../data/kinds.ts";
import { find } from "../data/lookup.ts";
import { equippedSkills, supportsBundle, type Room } from "./room.ts";

const LINK_VERSION = "1";
const FIELDS = ["room", "mode", "encounter", "bundle", "seed", "difficulty", "hero", "skills", "content"] as const;
export const LINK_KEYS: readonly string[] = [...FIELDS, "check"];
const CONTENT_DIGITS = 8;
const CHECK_DIGITS = 6;
const LONGEST_VALUE = 600;
/** Between skills. No id holds it, and an address shows it as it is. */
const SEPARATOR = ".";
/** No field is ever empty, so one that is lost always fails the check. */
const NO_SKILLS = "-";
export const MAX_SEED = 0xffffffff;

type Fields = Record<(typeof FIELDS)[number], string>;

export type LinkReading =
  | { readonly kind: "none" }
  | { readonly kind: "room"; readonly room: Room; readonly sameContent: boolean }
  | { readonly kind: "damaged" | "newer" }
  /** It is whole, but names something that this content does not have. */
  | { readonly kind: "unknown"; readonly id: string };

/** Catches a link cut short or mistyped, where a lost digit of the seed would open another room without a word. */
function checkOf(fields: Fields): string {
  return hashValue(FIELDS.map((name) => fields[name])).slice(-CHECK_DIGITS);
}

/** The query of the link to a room, in order. */
export function linkQuery(content: Content, room: Room): [string, string][] {
  const fields = {
    ...room,
    room: LINK_VERSION,
    seed: String(room.seed),
    skills: room.skills.join(SEPARATOR) || NO_SKILLS,
    content: content.hash.slice(0, CONTENT_DIGITS),
  };
  return [...FIELDS.map((name): [string, string] => [name, fields[name]]), ["check", checkOf(fields)]];
}

/** The first id in the room that the content does not have, or does not allow beside the others. */
export function missingFrom(content: Content, room: Room): string | undefined {
  const mode = find(content.modes, room.mode);
  const encounter = find(content.encounters, room.encounter);
  if (!mode) return room.mode;
  if (!encounter || !mode.encounters.includes(encounter.id)) return room.encounter;
  if (!find(content.bundles, room.bundle) || !supportsBundle(content, encounter, room.bundle)) return room.bundle;
  if (!find(content.difficulties, room.difficulty)) return room.difficulty;
  if (!find(content.presets, room.hero)) return room.hero;
  const equipped = equippedSkills(content, room.hero, room.skills);
  return room.skills.find((id, slot) => equipped[slot]?.id !== id);
}

/** Keys that are not the link's, such as those that chat apps add, are passed over. */
export function readLink(content: Content, query: { get(key: string): string | null }): LinkReading {
  if (LINK_KEYS.every((key) => query.get(key) === null)) return { kind: "none" };
  const fields = Object.fromEntries(FIELDS.map((name) => [name, query.get(name) ?? ""])) as Fields;
  if (/^\d{1,3}$/.test(fields.room) && Number(fields.room) > Number(LINK_VERSION)) return { kind: "newer" };
  // Punctuation that follows a link in a sentence is often taken along with it.
  const check = query.get("check")?.slice(0, CHECK_DIGITS);
  const seed = /^\d{1,10}$/.test(fields.seed) ? Number(fields.seed) : Infinity;
  if (Object.values(fields).some(({ length }) => length > LONGEST_VALUE)) return { kind: "damaged" };
  if (fields.room !== LINK_VERSION || check !== checkOf(fields) || seed > MAX_SEED) return { kind: "damaged" };
  const { mode, encounter, bundle, difficulty, hero } = fields;
  const skills = fields.skills === NO_SKILLS ? [] : fields.skills.split(SEPARATOR);
  const room = { mode, encounter, bundle, seed, difficulty, hero, skills };
  const id = missingFrom(content, room);
  return id === undefined
    ? { kind: "room", room, sameContent: content.hash.startsWith(fields.content) }
    : { kind: "unknown", id };
}
