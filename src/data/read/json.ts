import { printParseErrorCode, visit } from "jsonc-parser";
import type { Text } from "../schemas/fields.ts";
import { readNumeral } from "../typed-text.ts";
import { say } from "./messages.ts";
import { buildDocument, type Document, type Source, type TreeBuilder } from "./tree.ts";

const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/;
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const CURLY_STRING = /[“”„][^"“”„\n]*["“”]|«[^"«»\n]*»|[‘’][^"‘’\n]*’/;
/** What pasting from a page or typing between two scripts leaves behind, unseen. */
const ODD_SPACE = /[\u00a0\u061c\u2000-\u200f\u202a-\u202f\u2066-\u2069\u3000\ufeff]/;
const PIECES = new RegExp(`${STRING.source}|${COMMENT.source}|(${CURLY_STRING.source})|(${ODD_SPACE.source})`, "g");

/** Straightens curly delimiters, so that the rest of the file can be checked too. No offset changes. */
function straighten(text: string): { plain: string; curly: Set<number> } {
  const curly = new Set<number>();
  const plain = text.replace(PIECES, (piece, quoted: string | undefined, space: string | undefined, offset: number) => {
    if (quoted === undefined) return space === undefined ? piece : " ";
    curly.add(offset);
    return `"${quoted.slice(1, -1)}"`;
  });
  return { plain, curly };
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf("\n") + 1;
}

/** The parser says what it expected; a person needs to hear what they did. */
function explain(code: string, text: string, offset: number, length: number): Text {
  const token = text.slice(offset, offset + length);
  const before = text.slice(Math.max(lineStart(text, offset), offset - 200), offset);
  const line = before + (text.slice(offset, offset + 200).split("\n")[0] ?? "");
  if (offset >= text.length || code === "UnexpectedEndOfComment") return say("json_cut_short");
  if (/[“”]\s*([:,}\]]|$)/.test(line)) return say("curly_quotes");
  if (/\d,$/.test(before) && /^\d/.test(token)) return say("json_comma_in_number");
  if (/^[،؛]|،$/.test(token)) return say("json_arabic_comma");
  if (token.startsWith("'")) return say("json_single_quotes");
  if (token.startsWith("#")) return say("json_hash");
  if (/^(NaN|Infinity)$/.test(token)) return say("not_finite");
  const number = readNumeral(token);
  if (code === "InvalidSymbol" && number !== undefined) return say("json_numeral", { token, number });
  const inNumber = /[\d-]$/.test(before) && !/^["{}[\]:]/.test(token);
  if (inNumber || code === "UnexpectedEndOfNumber") return say("json_number");
  if (code === "InvalidSymbol") return say("json_bare_word", { token });
  if (code === "UnexpectedEndOfString") return say("json_open_string");
  if (/^Invalid(Unicode|Escape|Character)/.test(code)) return say("json_escape");
  if (code === "ColonExpected") return say("json_colon");
  if (code === "EndOfFileExpected") return say("json_after_end", { token });
  return say(code === "ValueExpected" ? "json_value" : "json_unexpected", { token });
}

export function parseJson(text: string, tree: TreeBuilder): void {
  const { plain, curly } = straighten(text);
  let curlyLine = -1;
  let valueEnd = 0;
  const noteCurly = (offset: number, line: number): void => {
    if (!curly.has(offset) || line === curlyLine) return;
    curlyLine = line;
    tree.report(offset, say("curly_quotes"));
  };
  const close = (offset: number): void => {
    tree.close();
    valueEnd = offset + 1;
  };
  visit(
    plain,
    {
      onObjectBegin: (offset) => tree.open({}, offset),
      onArrayBegin: (offset) => tree.open([], offset),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(name, offset, _length, line) {
        tree.key(name, offset);
        noteCurly(offset, line);
      },
      onLiteralValue(value, offset, length, line) {
        tree.scalar(value, offset);
        noteCurly(offset, line);
        valueEnd = offset + length;
      },
      onSeparator(separator, offset) {
        // The comma of `1,200` ends nothing.
        if (separator === "," && !/\d/.test(plain.charAt(offset + 1))) tree.endEntry();
      },
      onError(error, offset, length) {
        const code = printParseErrorCode(error);
        // Only a missing comma leaves the rest of the file meaning what it says.
        const commaMissing = code === "CommaExpected" && offset > valueEnd && /["{[\d-]/.test(plain.charAt(offset));
        if (commaMissing) tree.report(valueEnd, say("json_comma"));
        else tree.refuse(offset, explain(code, plain, offset, length));
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
}

/** Reads JSON as people save it. Import this in place of `readDocument` to leave the YAML library out of a bundle. */
export function readJson(source: Source): Document {
  return buildDocument(source, parseJson);
}
