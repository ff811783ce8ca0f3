import { readFileSync } from "node:fs";
import { constants, deflateRawSync, inflateRawSync } from "node:zlib";
import { strToU8, unzipSync, Zip, ZipDeflate, zipSync } from "fflate";
import { expect, test } from "vitest";
import { parseWith } from "../../src/sim/parse.ts";
import { SNAPSHOT } from "../../src/sim/reports/run-package.ts";
import { withoutHanging } from "../fuzz/support.ts";
import { content } from "../support/content.ts";

const PACKAGE = readFileSync("tests/cli/fixtures/v1/run_package.zip");
const snapshot = unzipSync(PACKAGE)[SNAPSHOT];
const parse = (data) => parseWith(content, data, { file: "run.zip" });

/** A zip of the data, stored as it is, whose directory then says something else about it. */
function relabelled(data, { method = 8, size }) {
  const zip = Buffer.from(zipSync({ [SNAPSHOT]: data }, { level: 0 }));
  const entry = zip.lastIndexOf("PK\x01\x02");
  zip.writeUInt16LE(method, entry + 10);
  zip.writeUInt32LE(size, entry + 24);
  return zip;
}

test("an edited snapshot is read, and not the one in the package that was zipped along with it", () => {
  const edited = { ...JSON.parse(Buffer.from(snapshot).toString()), method: "hits" };
  // A streaming packer, such as that of macOS, writes each entry's size after its data.
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  const files = { "run_package.zip": PACKAGE, [SNAPSHOT]: strToU8(JSON.stringify(edited)), [`._${SNAPSHOT}`]: PACKAGE };
  for (const [name, data] of Object.entries(files)) {
    const file = new ZipDeflate(name, { level: 0 });
    zip.add(file);
    file.push(data, true);
  }
  zip.end();
  expect(parse(Buffer.concat(chunks))).toEqual({ ...parse(PACKAGE), method: "hits" });
});

test.each([-1, 1])("a snapshot whose claimed size is off by %i is refused", (off) => {
  const zip = Buffer.from(zipSync({ [SNAPSHOT]: snapshot }));
  zip.writeUInt32LE(snapshot.length + off, zip.lastIndexOf("PK\x01\x02") + 24);
  expect(() => parse(zip)).toThrow("damaged or cut short");
});

test("a snapshot that unpacks to 4 GB, and claims little more than its packed size, is refused", () => {
  const piece = deflateRawSync(Buffer.alloc(1e7, " "), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat([...Array(400).fill(piece), deflateRawSync("")]);
  expect(() => withoutHanging(() => parse(relabelled(packed, { size: 5e6 })))).toThrow("damaged or cut short");
});

test("so is one whose 6 GB are a single block", () => {
  // Inside a block of spaces the packed bytes are all alike, so more of them make the block longer.
  const block = deflateRawSync(Buffer.alloc(1e6, " "));
  const middle = block.length >> 1;
  const lengthened = (bytes) =>
    Buffer.concat([block.subarray(0, middle), Buffer.alloc(bytes, block[middle]), block.subarray(middle)]);
  expect(inflateRawSync(lengthened(1000)).length).toBe(1e6 + 1000 * 1032);
  const zip = relabelled(lengthened(5.9e6), { size: 5e6 });
  expect(() => withoutHanging(() => parse(zip))).toThrow("damaged or cut short");
});

test("a compression that cannot be read is named as the cause", () =>
  expect(() => parse(relabelled(snapshot, { method: 12, size: snapshot.length }))).toThrow("unusual compression"));

test("two snapshots in one zip are refused", () =>
  expect(() => parse(zipSync({ a: { [SNAPSHOT]: snapshot }, b: { [SNAPSHOT]: snapshot } }))).toThrow("must hold one"));
