import { expect, test } from "vitest";
import { Rows } from "../../src/scene/gpu/rows.ts";

/** As much of a renderer as rows need. `held` is its handle of their texture, if it has one. */
function rendererWith(held?: object) {
  const sent = [];
  let bound;
  const gl = {
    texSubImage2D: (...[, , , , width, height, , , floats]) => sent.push({ bound, width, height, floats }),
  };
  return {
    sent,
    getContext: () => gl,
    properties: { get: () => ({ __webglTexture: held }) },
    state: { bindTexture: (_, texture) => (bound = texture) },
  };
}

test("only a frame's own rows are sent, and only once", () => {
  const [rows, held] = [new Rows(5), {}];
  const renderer = rendererWith(held);
  for (const count of [3, 0, 1]) {
    for (let row = 0; row < count; row++) rows.open(row);
    rows.send(renderer);
    rows.send(renderer);
  }
  expect(renderer.sent).toEqual([3, 1].map((height) => ({ bound: held, width: 5, height, floats: rows.floats })));
});

test("a texture that the renderer does not hold, as after a lost context, is left to it", () => {
  const [rows, renderer] = [new Rows(5), rendererWith()];
  const { version } = rows.uniform.value;
  rows.open(0);
  rows.send(renderer);
  expect([rows.uniform.value.version, renderer.sent]).toEqual([version + 1, []]);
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
