import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { skeletonOf } from "../../src/server/realm/accounts/look-alikes.ts";
import { Refused } from "../../src/net/api/endpoint.ts";
import { foldName, readName } from "../../src/net/api/names.ts";

function outcomeOf(typed) {
  try {
    return readName(typed);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { [error.reason]: error.details };
  }
}

describe("a name", () => {
  it.each([
    ["  صلاح   الدين ", "صلاح الدين"],
    ["مُحَمَّد", "مُحَمَّد".normalize("NFC")],
    ["ﻣﺤﻤﺪ", "محمد"],
    ["فارس_٧", "فارس_٧"],
    ["Ｒｅｎｅ\u0301", "René"],
    ["a\u00a0b", "a b"],
    ["علی\u200cرضا", "علی\u200cرضا"],
    ["\u200cعلی\u200c\u200cرضا\u200c \u200cخان\u200c", "علی\u200cرضا خان"],
    ["بَ".repeat(20), "بَ".repeat(20)],
  ])("%j is kept as %j", (typed, kept) => expect(outcomeOf(typed)).toBe(kept));

  it.each([
    ["ali\u202e", { name_hidden: { code: "U+202E" } }],
    ["عل\u200dي", { name_hidden: { code: "U+200D" } }],
    ["\u061cعلي", { name_hidden: { code: "U+061C" } }],
    ["ali\u3164", { name_hidden: { code: "U+3164" } }],
    ["a\u200cli", { name_hidden: { code: "U+200C" } }],
    ["a\nb", { name_hidden: { code: "U+000A" } }],
    ["<b>x", { name_character: { character: "<" } }],
    ["\u0430dmin", { name_character: { character: "\u0430" } }],
    ["علي🔥", { name_character: { character: "🔥" } }],
    ["عََََلي", { name_marks: {} }],
    ["َعلي", { name_marks: {} }],
    ...["", "a", "ــــ", "_-_", "a".repeat(21), "ﷺﷺ"].map((typed) => [typed, { name_length: { least: 2, most: 20 } }]),
  ])("%j is refused", (typed, refusal) => expect(outcomeOf(typed)).toEqual(refusal));

  it.each([
    ["أحمد", "احمد", "إحمد", "آحمد", "ٱحمد", "أَحْمَد", "أحـــمد"],
    ["علي", "على", "علی"],
    ["حمزة", "حمزه"],
    ["علی\u200cرضا", "علیرضا", "علي رضا"],
    ["كريم 7", "کريم٧", "كريم_۷"],
    ["Ali", "ALI", "AIi", "a1i", "Àli", "a.l.i"],
    ["Omar", "0mar"],
  ])("%s is one with its look-alikes", (...names) => expect(new Set(names.map(foldName)).size).toBe(1));

  it.each([
    ["Magda", "Maɡda", "MAGDA", "Mɑgda", "rnagda", "Magɗa", "MagƊa", "Màɡ-da"],
    ["Omar", "ᴏmar", "Ømar", "٥mar", "هmar"],
    ["Ali", "Aاi", "Aǀɪ", "Ałi"],
    ["سالم", "سlلم", "س١لم"],
    ["Caesar", "Cæsar"],
  ])("%s shares its skeleton with its confusables", (...names) => expect(new Set(names.map(skeletonOf)).size).toBe(1));

  it("is told from names that read otherwise", () => {
    const names = ["حسن", "حسين", "عمر", "عمرو", "سالم", "سليم", "Sam", "Sam2", "Sam3", "Sam7", "Samv"];
    names.push("سامي", "شامي", "ثامر", "يامر", "تامر", "فارس١", "فارس١٠", "فارس١٥", "فارس١٠٠");
    for (const fold of [foldName, skeletonOf]) expect(new Set(names.map(fold)).size).toBe(names.length);
  });

  it("reads as itself once it is kept, and is found by what was typed", () => {
    const unit = fc.constantFrom(..."aIé1 _بأـَّ٧ﻻＡ\u0301\u0654\u00a0\u200c");
    const check = (typed) => {
      const kept = outcomeOf(typed);
      fc.pre(typeof kept === "string");
      expect([outcomeOf(kept), foldName(typed)]).toEqual([kept, foldName(kept)]);
    };
    fc.assert(fc.property(fc.string({ unit, minLength: 2 }), check), { seed: 7, numRuns: 500 });
  });
});
