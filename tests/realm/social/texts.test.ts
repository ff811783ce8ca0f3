import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileLocales } from "../../../src/data/compile-locales.ts";

const FOLDER = "src/server/realm/social";

test("both languages say the same things, and word every refusal", () => {
  const open = (file) => ({ file, data: readFileSync(`src/data/locales/realm-social.${file}.json`) });
  const texts = compileLocales({ ar: open("ar"), en: open("en") });
  expect(texts.problems).toEqual([]);
  const source = readdirSync(FOLDER, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `${FOLDER}/${name}`)
    .concat("src/net/api/plain-text.ts")
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  const refusals = source.match(/(?<=new Refused\()(?:[^?()]*\?)?[^,)]*/g).map((reason) => reason.split("?").at(-1));
  const reasons = new Set(refusals.join().match(/\w+/g));
  expect([...reasons].sort()).toEqual(Object.keys(texts.value.ar.refusals).sort());
});
