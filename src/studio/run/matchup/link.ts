import type { Text } from "../../../data/schemas/fields.ts";
import { gunzip, gzip } from "../../../replay/gzip.ts";
import { Refusal } from "../../../sim/errors.ts";
import type { Scenario } from "../../../sim/scenario.ts";

const VERSION = 1;
const MOST_CHARACTERS = 32_000;
const MOST_UNPACKED_BYTES = 1_000_000;

const REFUSALS = {
  unsendable: {
    ar: "هذا السيناريو أكبر من أن يحمله رابط. أرسل حزمة التشغيل بدلًا منه.",
    en: "This scenario is too large for a link. Send its Run Package instead.",
  },
  tooLarge: {
    ar: "في هذا الرابط أكثر مما يُسمح به (32,000 حرف، أو ميغابايت واحد بعد فكّه)، فلم يُفتح. اطلب حزمة التشغيل بدلًا منه.",
    en: "This link holds more than a link may (32,000 characters, or 1 MB unpacked), and was not opened. Ask for the Run Package instead.",
  },
  damaged: {
    ar: "هذا الرابط تالف أو مبتور، فلم يُفتح. اطلب نسخه كاملًا من جديد.",
    en: "This link is damaged or cut short, and was not opened. Ask for the whole link again.",
  },
  newer: {
    ar: "هذا الرابط من إصدار أحدث من حرب القلاع. حدّث اللعبة لتفتحه.",
    en: "A newer version of Castle War made this link. Update to open it.",
  },
} satisfies Record<string, Text>;

/** The version, a dot, and the scenario as gzipped JSON in base64url. Throws `Refusal`. */
export async function packLink(scenario: Scenario): Promise<string> {
  const json = JSON.stringify(scenario);
  if (new TextEncoder().encode(json).length > MOST_UNPACKED_BYTES) throw new Refusal(REFUSALS.unsendable);
  const base64 = btoa(Array.from(await gzip(json), (byte) => String.fromCharCode(byte)).join(""));
  const packed = `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (packed.length > MOST_CHARACTERS) throw new Refusal(REFUSALS.unsendable);
  return packed;
}

/** The bytes of the scenario file in a link, still to be checked. Throws `Refusal`. */
export async function unpackLink(written: string): Promise<Uint8Array> {
  const version = Number(/^(\d+)\./.exec(written)?.[1]);
  if (version > VERSION) throw new Refusal(REFUSALS.newer);
  // A link in a message often takes the punctuation after it along.
  const body = /^\d+\.([\w-]+)[^\w-]*$/.exec(written)?.[1];
  if (version !== VERSION || body === undefined) throw new Refusal(REFUSALS.damaged);
  if (body.length > MOST_CHARACTERS) throw new Refusal(REFUSALS.tooLarge);
  let bytes: Uint8Array;
  try {
    const binary = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
    bytes = await gunzip(
      Uint8Array.from(binary, (character) => character.charCodeAt(0)),
      MOST_UNPACKED_BYTES,
    );
  } catch {
    throw new Refusal(REFUSALS.damaged);
  }
  if (bytes.length > MOST_UNPACKED_BYTES) throw new Refusal(REFUSALS.tooLarge);
  return bytes;
}
