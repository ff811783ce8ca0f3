import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isRegion } from "../../../game/adventure/region-view.ts";
import type { ClearPart, AdventureViewModel } from "../view-model/view-model.ts";

/** A narrower strip beside a dialog is only its margin. */
const LEAST_WIDTH = 0.25;

/** The screen beside a dialog, or else above it. Offsets, unlike a bounding box, ignore the animation that brings it in. */
function clearOf({ offsetLeft, offsetTop, offsetWidth }: HTMLElement, screen: HTMLElement): ClearPart {
  const [start, end] = [offsetLeft / screen.clientWidth, (offsetLeft + offsetWidth) / screen.clientWidth];
  if (start > LEAST_WIDTH) return { left: 0, top: 0, width: start, height: 1 };
  if (1 - end > LEAST_WIDTH) return { left: end, top: 0, width: 1 - end, height: 1 };
  return { left: 0, top: 0, width: 1, height: offsetTop / screen.clientHeight };
}

/** Keeps the picture on the hero and an NPC, clear of the dialog that holds `inside`, for as long as that is open. */
export function useCloseUp(viewModel: AdventureViewModel, npcId: string, inside: RefObject<HTMLElement | null>): void {
  const world = viewModel.world.value;
  useLayoutEffect(() => {
    const spot = isRegion(world) ? world.spots.find(({ kind, id }) => kind === "npc" && id === npcId) : undefined;
    const fighterId = spot?.fighterId;
    const dialog = inside.current?.closest<HTMLElement>(".dialog");
    const screen = dialog?.parentElement;
    if (typeof fighterId !== "number" || !dialog || !screen) return;
    const observer = new ResizeObserver(() => viewModel.closeIn({ fighterId, clear: clearOf(dialog, screen) }));
    observer.observe(dialog);
    observer.observe(screen);
    return () => {
      observer.disconnect();
      viewModel.closeIn(null);
    };
  }, [viewModel, world, npcId, inside]);
}
