import { mkdirSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import { drawGate } from "./gate.ts";

async function writePng(path: string, svg: string, size: number): Promise<void> {
  const picture = sharp(Buffer.from(svg), { density: 216 }).resize(size);
  const file = await picture.png({ palette: true, effort: 10, dither: 0.6 }).toFile(path);
  console.log(`${path}: ${file.size} bytes`);
}

mkdirSync("public/icons", { recursive: true });
writeFileSync("public/favicon.svg", drawGate(false));
// iOS rounds the corners itself, and shows black through any transparency.
await writePng("public/apple-touch-icon.png", drawGate(true), 180);
for (const size of [192, 512]) {
  await writePng(`public/icons/any-${size}.png`, drawGate(false), size);
  await writePng(`public/icons/maskable-${size}.png`, drawGate(true), size);
}
