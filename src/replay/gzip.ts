// Browsers and Node both have these, but this folder compiles with the types of neither.
interface ByteStream {
  pipeThrough(transform: object): ByteStream;
  getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> };
}
declare const CompressionStream: new (format: "gzip") => object;
declare const DecompressionStream: new (format: "gzip") => object;
declare const ReadableStream: new (source: {
  pull(queue: { enqueue(chunk: Uint8Array): void; close(): void }): void;
}) => ByteStream;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export type Bytes = Uint8Array<ArrayBuffer>;

/** Fed in sips, because one sip may unpack to a thousand times its size before the limit can be looked at. */
const SIP_BYTES = 4096;

async function pass(bytes: Uint8Array, transform: object, limit: number): Promise<Bytes> {
  let fed = 0;
  const source = new ReadableStream({
    pull: (queue) => (fed < bytes.length ? queue.enqueue(bytes.subarray(fed, (fed += SIP_BYTES))) : queue.close()),
  });
  const reader = source.pipeThrough(transform).getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (size <= limit) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  const whole = new Uint8Array(size);
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function gzip(text: string): Promise<Bytes> {
  return pass(new TextEncoder().encode(text), new CompressionStream("gzip"), Infinity);
}

/** Stops just past `limit` bytes. Rejects what is cut short or fails its checksum. */
export function gunzip(bytes: Uint8Array, limit: number): Promise<Bytes> {
  return pass(bytes, new DecompressionStream("gzip"), limit);
}
