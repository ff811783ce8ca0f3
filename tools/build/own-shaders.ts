import type { Plugin } from "vite";

const THREE = /\/three\/build\/three\.module\.js$/;
const CHUNK_TABLE = /^const ShaderChunk = \{$[^}]+^\};$/m;

/** The renderer puts these at the head of every shader. */
const ALWAYS_USED = ["colorspace_pars_fragment", "tonemapping_pars_fragment"];

/** What would make three.js draw with shaders of its own. */
const BUILT_IN =
  /\b(?!(Raw)?ShaderMaterial)[A-Z]\w*Material\b(?=[^;]*from "three")|#include <\w+>|\b(ShaderChunk|ShaderLib|PMREMGenerator|castShadow)\b/;

/** The module without the unused shaders, or nothing for a module that stays as it is. */
export function withOwnShaders(code: string, id: string): string | undefined {
  if (THREE.test(id)) {
    if (!CHUNK_TABLE.test(code)) throw new Error("three.js has changed: mend tools/build/own-shaders.ts.");
    return code.replace(CHUNK_TABLE, `const ShaderChunk = { ${ALWAYS_USED.join(", ")} };`);
  }
  const used = /\/src\/scene\//.test(id) && BUILT_IN.exec(code)?.[0];
  if (used) throw new Error(`${id} uses ${used}, whose shaders tools/build/own-shaders.ts leaves out of the build.`);
  return undefined;
}

/** The scene brings all its shaders. Those of three.js's materials sit in one table, which no bundler can thin out. */
export function ownShaders(): Plugin {
  return { name: "castle-war:own-shaders", apply: "build", enforce: "pre", transform: withOwnShaders };
}
