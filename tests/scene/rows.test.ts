import { expect, test } from "vitest";
import { Rows } from "../../src/scene/gpu/rows.ts";

test("only a frame's own rows are sent, and only once, also after they have outgrown a texture", () => {
  const rows = new Rows(5);
  const sent = [];
  const renderer = {
    copyTextureToTexture(source, target, { min, max }) {
      expect(source.image.data).toBe(rows.floats);
      expect(target).toBe(rows.uniform.value);
      sent.push([min.x, min.y, max.x, max.y]);
    },
  };
  for (const count of [3, 0, 20, 1]) {
    for (let row = 0; row < count; row++) rows.open(row);
    rows.send(renderer);
    rows.send(renderer);
  }
  expect(sent).toEqual([3, 20, 1].map((height) => [0, 0, 5, height]));
});

test("rows keep what they hold as they grow, and free each texture that they outgrow", () => {
  const rows = new Rows(1);
  const live = new Set();
  for (let row = 0; row < 40; row++) {
    const at = rows.open(row);
    rows.floats[at] = row;
    const texture = rows.uniform.value;
    if (!live.has(texture)) texture.addEventListener("dispose", () => live.delete(texture));
    live.add(texture);
  }
  expect([...live]).toEqual([rows.uniform.value]);
  const { data, height } = rows.uniform.value.image;
  expect(height).toBe(64);
  expect([...data.filter((_, at) => at % 4 === 0).slice(0, 40)]).toEqual([...Array(40).keys()]);
});
