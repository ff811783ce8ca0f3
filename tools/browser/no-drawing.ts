import type { BrowserContext } from "@playwright/test";

function dropDraws(): void {
  const gl = WebGL2RenderingContext.prototype;
  const draws = ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"] as const;
  for (const name of draws) gl[name] = () => undefined;
}

function endAnimations(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`*, ::before, ::after, ::backdrop {
    animation-duration: 0s !important; animation-delay: 0s !important; transition: none !important }`);
  document.adoptedStyleSheets = [sheet];
}

/**
 * Leaves the 3D picture blank and ends CSS animations at once, because drawing in software costs more than all the
 * rest. The scene's code still runs, and its models, buffers and shaders still reach a real context.
 */
export async function skipDrawing(context: BrowserContext): Promise<void> {
  await context.addInitScript(dropDraws);
  await context.addInitScript(endAnimations);
}
