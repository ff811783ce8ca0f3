import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { withOwnShaders } from "../../tools/build/own-shaders.ts";

const THREE = "./node_modules/three/build/three.module.js";

it("keeps every chunk that the renderer itself asks for by name", () => {
  const code = withOwnShaders(readFileSync(THREE, "utf8"), THREE);
  const kept = /const ShaderChunk = \{ (.+) \}/.exec(code)[1].split(", ");
  const asked = [...code.matchAll(/ShaderChunk\[ '(\w+)' \]/g)].map(([, name]) => name);
  expect(kept.sort()).toEqual(asked.sort());
  expect(() => withOwnShaders("const chunks = {};", THREE)).toThrow("three.js has changed");
});

it("refuses a scene that needs a shader that is left out", () => {
  const inScene = (code) => () => withOwnShaders(code, "/game/src/scene/water.ts");
  expect(inScene('import {\n  Mesh,\n  MeshBasicMaterial,\n} from "three";')).toThrow("uses MeshBasicMaterial");
  expect(inScene("const glsl = `#include <fog_vertex>`;")).toThrow("uses #include <fog_vertex>");
  expect(inScene('import { RawShaderMaterial, ShaderMaterial } from "three";')).not.toThrow();
});
