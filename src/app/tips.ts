import type { SaveStore } from "../storage/save-store.ts";
import type { TipMemory } from "../ui/hud/coach.ts";
import type { AppModel } from "../ui/model.ts";

/** Keeps count of the coach's tips in the save. A link's room or a trial leaves the save as it is. */
export function tipMemory({ save, activeRoom }: AppModel, store: SaveStore): TipMemory {
  return {
    timesShown: (id) => save.peek().settings.tipsHeard[id] ?? 0,
    noteShown(id) {
      const kind = activeRoom.peek()?.purpose.kind;
      if (kind === "linked" || kind === "trial") return;
      void store.update(({ settings, ...rest }) => {
        const tipsHeard = { ...settings.tipsHeard, [id]: (settings.tipsHeard[id] ?? 0) + 1 };
        return { ...rest, settings: { ...settings, tipsHeard } };
      });
    },
  };
}
