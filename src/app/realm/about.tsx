import type { AppModel } from "../../ui/model.ts";
import { AboutRealms } from "../../ui/realm/lobby/about.tsx";
import "./looks.ts";

export function openAbout({ screen, overlay }: AppModel): void {
  // The player may have gone into a room while this was being fetched.
  if (screen.value.name === "start")
    overlay.value = { name: "realm", view: <AboutRealms onClose={() => (overlay.value = null)} /> };
}
