import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** Whole numbers in as few bytes as they need: seven bits to a byte, with the sign in the lowest. */
export class ByteWriter {
  readonly #bytes: number[] = [];

  whole(value: number): void {
    // Arithmetic, since the bit operators stop at 32 bits.
    let left = value < 0 ? -2 * value - 1 : 2 * value;
    for (; left >= 128; left = Math.floor(left / 128)) this.#bytes.push((left % 128) + 128);
    this.#bytes.push(left);
  }

  blob(bytes: Uint8Array): void {
    this.whole(bytes.length);
    for (const byte of bytes) this.#bytes.push(byte);
  }

  finish(): Uint8Array {
    return new Uint8Array(this.#bytes);
  }
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  whole(): number {
    let value = 0;
    for (let unit = 1; ; unit *= 128) {
      const byte = this.#bytes[this.#at++];
      if (byte === undefined) throw new Error("A frame from the realm ends too soon");
      value += (byte % 128) * unit;
      if (byte < 128) return value % 2 === 1 ? -(value + 1) / 2 : value / 2;
    }
  }

  blob(): Uint8Array {
    const length = this.whole();
    return this.#bytes.subarray(this.#at, (this.#at += length));
  }
}

export function packText(text: string): Uint8Array {
  return deflateSync(strToU8(text), { level: 1 });
}

export function unpackJson(bytes: Uint8Array): unknown {
  return JSON.parse(strFromU8(inflateSync(bytes)));
}
