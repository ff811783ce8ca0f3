import type { Settings } from "../game/save/settings.ts";
import { prefersReducedMotion } from "./model.ts";

/** Hands the settings that change the page's look to the style sheets. */
export function applyComfort(settings: Settings): void {
  const { style } = document.documentElement;
  style.setProperty("--text-size", String(settings.textSize));
  style.setProperty("--control-size", String(settings.controlSize));
  document.body.classList.toggle("still", prefersReducedMotion(settings));
  document.body.classList.toggle("colour-safe", settings.colourSafe);
}
