import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const FIRST_SIZE = 256;
const MOST_BYTES_A_NUMBER = 8;

/** Whole numbers in as few bytes as they need: seven bits to a byte, with the sign in the lowest. */
export class ByteWriter {
  #bytes = new Uint8Array(FIRST_SIZE);
  #length = 0;

  whole(value: number): void {
    this.#makeRoom(MOST_BYTES_A_NUMBER);
    // Arithmetic, since the bit operators stop at 32 bits.
    let left = value < 0 ? -2 * value - 1 : 2 * value;
    for (; left >= 128; left = Math.floor(left / 128)) this.#bytes[this.#length++] = (left % 128) + 128;
    this.#bytes[this.#length++] = left;
  }

  blob(bytes: Uint8Array): void {
    this.whole(bytes.length);
    this.#makeRoom(bytes.length);
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  /** Gives what has been written, and starts anew. */
  finish(): Uint8Array {
    const written = this.#bytes.slice(0, this.#length);
    this.#length = 0;
    return written;
  }

  #makeRoom(more: number): void {
    if (this.#length + more <= this.#bytes.length) return;
    const larger = new Uint8Array(2 * (this.#length + more));
    larger.set(this.#bytes);
    this.#bytes = larger;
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
