import type { BrowserContext } from "@playwright/test";

function dropDraws(): void {
  const gl = WebGL2RenderingContext.prototype;
  const draws = ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"] as const;
  for (const name of draws) gl[name] = () => undefined;
}

/**
 * Leaves the 3D picture blank in every page that opens from now on, because WebGL in software costs more than all
 * the rest. The scene's code still runs, and its models, buffers and shaders still reach a real context.
 */
export async function skipDrawing(context: BrowserContext): Promise<void> {
  await context.addInitScript(dropDraws);
}
