import { expect, it } from "vitest";
import { charactersOf, countCharacters } from "../../src/data/characters.ts";
import { matchesSearch } from "../../src/data/typed-text.ts";

it.each([
  ["فأس الحطّاب", "فاس"],
  ["مطرقة الحرب", "مطرقه"],
  ["عصا موسى", "موسي"],
  ["الدِّرْعُ الكبيـــر", "الكبير الدرع"],
  ["لؤلؤة", "لولوه"],
  ["رداء", "ردا"],
  ["كتيبة 12", "کتیبه ١٢"],
  ["war-hammer", "WAR_HAMMER"],
  ["anything", " "],
])("%s is found by %s", (text, query) => expect(matchesSearch(text, query)).toBe(true));

it.each([
  ["فأس الحطّاب", "سيف"],
  ["war-hammer", "war axe"],
])("%s is not found by %s", (text, query) => expect(matchesSearch(text, query)).toBe(false));

it.each(["x", "مُّ", "👨‍👩‍👧‍👦", "🇵🇸", "👍🏽", "1️⃣", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "❤️‍🔥"])("%s is one character", (character) => {
  expect(charactersOf(character.repeat(3))).toEqual([character, character, character]);
});

it("counts letters, and not their vowel marks or a half-space", () => {
  expect(countCharacters("فُرْسَانُ الْقَلْعَةِ الْحَمْرَاءِ")).toBe(20);
  expect(countCharacters("علی\u200cرضا")).toBe(6);
});
