// fflate's own `unzipSync` checks no checksum, and inflates an entry to its end whatever size it claims.
import { Inflate, strFromU8, ZipPassThrough } from "fflate";

const END_MARK = 0x06054b50;
const ENTRY_MARK = 0x02014b50;
const END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const DEFLATED = 8;
/** Stands for a number that is in the entry's Zip64 field instead. */
const ELSEWHERE = 0xffffffff;
/** One sip unpacks to a thousand times its size at most. */
const SIP_BYTES = 4096;

export interface ZipEntry {
  /** Unpacked, as the zip claims. */
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
  readonly method: number;
  readonly checksum: number;
}

/** Reads the number of so many bytes at a place, and throws if the zip has no such place. */
function numbersOf(zip: Uint8Array): (at: number, bytes: 2 | 4) => number {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  return (at, bytes) => (bytes === 2 ? view.getUint16(at, true) : view.getUint32(at, true));
}

/** Those of the zip's directory whose names are wanted. Throws if it is damaged. */
export function entriesOf(zip: Uint8Array, isWanted: (name: string) => boolean): ZipEntry[] {
  const read = numbersOf(zip);
  let end = zip.length - END_BYTES;
  while (read(end, 4) !== END_MARK) if (zip.length - --end > END_BYTES + LONGEST_COMMENT) throw new Error("No end");
  // Zip64 has a record of its own, which the 20 bytes before the end point to.
  let at = read(end + 16, 4) === ELSEWHERE ? read(read(end - 12, 4) + 48, 4) : read(end + 16, 4);
  const entries: ZipEntry[] = [];
  for (let left = read(end + 10, 2); left > 0 && at < end; left--) {
    if (read(at, 4) !== ENTRY_MARK) throw new Error("No entry");
    const extras = at + 46 + read(at + 28, 2);
    const comment = extras + read(at + 30, 2);
    if (isWanted(strFromU8(zip.subarray(at + 46, extras), true))) {
      let wide = extras;
      while (wide < comment && read(wide, 2) !== 1) wide += 4 + read(wide + 2, 2);
      const field = (place: number): number =>
        read(place, 4) === ELSEWHERE ? read((wide += 8) - 4, 4) : read(place, 4);
      const [size, packedSize, offset] = [field(at + 24), field(at + 20), field(at + 42)];
      entries.push({ size, packedSize, offset, method: read(at + 10, 2), checksum: read(at + 16, 4) });
    }
    at = comment + read(at + 32, 2);
  }
  return entries;
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  // No packer makes a file this much larger, and empty blocks without end would unpack to nothing for ever.
  if (packed.length > 2 * size + SIP_BYTES) throw new Error("Too long");
  const data = new Uint8Array(size);
  let filled = 0;
  // `set` throws at the first chunk that goes past the size.
  const stream = new Inflate((chunk) => {
    data.set(chunk, filled);
    filled += chunk.length;
  });
  for (let at = 0; at < packed.length; at += SIP_BYTES)
    stream.push(packed.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= packed.length);
  return data;
}

function checksumOf(data: Uint8Array): number {
  const file = new ZipPassThrough("");
  file.ondata = () => undefined;
  file.push(data, true);
  return file.crc >>> 0;
}

/** Never unpacks much more than `entry.size`. Throws if the entry is damaged. */
export function extract(zip: Uint8Array, { size, packedSize, offset, method, checksum }: ZipEntry): Uint8Array {
  const read = numbersOf(zip);
  const start = offset + 30 + read(offset + 26, 2) + read(offset + 28, 2);
  const packed = zip.subarray(start, start + packedSize);
  const data = method === DEFLATED ? inflate(packed, size) : packed;
  if (data.length !== size || checksumOf(data) !== checksum) throw new Error("Wrong checksum");
  return data;
}
