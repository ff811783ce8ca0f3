import type { Page } from "@playwright/test";

/** What has been asked of WebGL, whatever the renderer says. */
export interface Drawn {
  calls: number;
  triangles: number;
  /** Shader programs linked. */
  programs: number;
}

declare global {
  interface Window {
    drawn: Drawn;
  }
}

function spyOnWebGL(): void {
  window.drawn = { calls: 0, triangles: 0, programs: 0 };
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...values: number[]) => void>;
  // Where each call has its count of corners, and of copies.
  const draws = {
    drawArrays: [2, -1],
    drawElements: [1, -1],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
  } as const;
  for (const [name, [corners, copies]] of Object.entries(draws)) {
    const draw = gl[name];
    gl[name] = function (...values) {
      window.drawn.calls++;
      window.drawn.triangles += ((values[corners] ?? 0) / 3) * (copies < 0 ? 1 : (values[copies] ?? 0));
      draw?.apply(this, values);
    };
  }
  const link = gl.linkProgram;
  gl.linkProgram = function (...values) {
    window.drawn.programs++;
    link?.apply(this, values);
  };
}

/** Call it before the page is opened, and after `skipDrawing`. */
export async function countDraws(page: Page): Promise<void> {
  await page.addInitScript(spyOnWebGL);
}

/** Since it was last asked. */
export function takeDrawn(page: Page): Promise<Drawn> {
  return page.evaluate(() => {
    const { drawn } = window;
    window.drawn = { calls: 0, triangles: 0, programs: 0 };
    return drawn;
  });
}
