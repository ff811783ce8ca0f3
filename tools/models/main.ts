import { mkdir, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { MODELS } from "./catalogue.ts";
import { toGlb } from "./glb.ts";

const folder = new URL("../../public/models/", import.meta.url);
await mkdir(folder, { recursive: true });
for (const [name, build] of Object.entries(MODELS)) {
  const bytes = await toGlb(build());
  await writeFile(new URL(`${name}.glb`, folder), bytes);
  console.log(`${name}.glb: ${(gzipSync(bytes).length / 1000).toFixed(1)} kB gzip`);
}
