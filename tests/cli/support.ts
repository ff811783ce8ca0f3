import { Readable, Writable } from "node:stream";
import { main } from "../../src/cli/main.ts";

export function streamsWith(input = "") {
  const written = { stdout: "", stderr: "" };
  const sink = (name) =>
    new Writable({
      write(chunk, _, done) {
        written[name] += chunk;
        done();
      },
    });
  return {
    written,
    streams: { stdin: Readable.from([Buffer.from(input)]), stdout: sink("stdout"), stderr: sink("stderr") },
  };
}

export async function piped(input, ...args) {
  const { written, streams } = streamsWith(input);
  return { code: await main(["--lang", "en", ...args], streams), ...written };
}
