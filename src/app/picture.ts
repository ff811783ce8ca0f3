import { effect, signal } from "@preact/signals";
import type { CloseUp, Stage } from "../scene/contract.ts";
import { t } from "../ui/i18n.ts";
import { notify, playerTeam, prefersReducedMotion, type AppModel, type Notice } from "../ui/model.ts";
import type { WorldView } from "../world/state.ts";

/** The stage through its whole life: loading behind the menu, missing, lost and back. */
export interface Picture {
  /** The stage, while it shows the world last asked for. */
  stage(): Stage | undefined;
  show(world: WorldView, camera: "orbit" | "follow"): void;
  closeIn(closeUp: CloseUp | null): void;
  /** Whether a still picture must be drawn again. Asking clears it. */
  takeStale(): boolean;
}

/** `drafts` may bring content whose looks and colours take the place of the game's. */
export function createPicture(
  canvas: HTMLCanvasElement,
  model: AppModel,
  onLost: () => void,
  drafts?: Promise<Pick<AppModel, "content"> | undefined>,
): Picture {
  const loaded = signal<Stage | undefined>(undefined);
  const lostNotice: Notice = { text: () => t("picture.lost"), tone: "warning" };
  let wanted: { world: WorldView; camera: "orbit" | "follow" } | undefined;
  let stale = true;

  async function showWanted(): Promise<void> {
    const stage = loaded.peek();
    const request = wanted;
    if (!stage || !request || model.picture.peek() === "lost") return;
    model.picture.value = "loading";
    const outcome = await stage.show(request.world).then(
      () => "ready" as const,
      (error: unknown) => {
        console.error(error);
        return "failed" as const;
      },
    );
    if (request !== wanted || model.picture.peek() === "lost") return;
    stage.setCamera(request.camera);
    stale = true;
    model.picture.value = outcome;
  }

  // The menu is usable while three.js is still on its way.
  Promise.all([import("../scene/stage.ts"), drafts]).then(
    ([{ createStage }, { content } = model]) => {
      try {
        loaded.value = createStage(canvas, content);
        void showWanted();
      } catch {
        model.picture.value = "noWebgl";
      }
    },
    () => (model.picture.value = "failed"),
  );

  effect(() => {
    const save = model.save.value;
    loaded.value?.setHeroColour(model.adventure.value?.colour ?? playerTeam(model.content, save).colour);
    loaded.value?.setOptions({
      quality: save.settings.quality,
      reducedMotion: prefersReducedMotion(save.settings),
      colourSafe: save.settings.colourSafe,
    });
    stale = true;
  });
  new ResizeObserver(() => (stale = true)).observe(canvas);
  canvas.addEventListener("webglcontextlost", () => {
    model.picture.value = "lost";
    notify(model, lostNotice);
    onLost();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    model.notices.value = model.notices.value.filter((notice) => notice !== lostNotice);
    model.picture.value = "loading";
    void showWanted();
  });

  return {
    stage: () => (model.picture.peek() === "ready" ? loaded.peek() : undefined),
    show(world, camera) {
      wanted = { world, camera };
      void showWanted();
    },
    closeIn(closeUp) {
      loaded.peek()?.setCloseUp(closeUp);
      stale = true;
    },
    takeStale() {
      const was = stale;
      stale = false;
      return was;
    },
  };
}
