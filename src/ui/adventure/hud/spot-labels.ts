import type { AdventureContent } from "../../../data/kinds.ts";
import { need } from "../../../data/lookup.ts";
import { isRegion, type Spot } from "../../../game/adventure/region-view.ts";
import { heroOf } from "../../../world/fighters/fighters.ts";
import { levelOf } from "../../../world/level/level.ts";
import { onFloor } from "../../../world/level/surface.ts";
import { distance } from "../../../world/vectors.ts";
import type { WorldView } from "../../../world/state.ts";
import { addLabel, moveTo, show, type Projector } from "../../hud/projector.ts";
import { spotName } from "../view-model/spot-facts.ts";

const MOST = 4;
const NAMED_WITHIN_M: Readonly<Record<Spot["kind"], number>> = {
  npc: 6.5,
  chest: 0,
  camp: 0,
  find: 6,
  exit: 14,
  gate: 14,
  place: 10,
  set_piece: 12,
};
/** The name of a quest's goal stands under its mark. */
const HEIGHT_M = { plain: 2.2, marked: 0.9 };
const ABOVE_HEAD_M = 0.25;
const CROWDS_M = 5;

/** A place gives up its name to anything else that is named beside it. */
function crowds(other: Spot, place: Spot): boolean {
  return other.kind !== "place" && distance(other, place) < CROWDS_M;
}

/** Names over the nearest people and places, except during a set piece. */
export class SpotLabels {
  /** Where on the screen the last frame showed them. */
  readonly shownAt: { x: number; y: number }[] = [];
  readonly #content: AdventureContent;
  readonly #labels: HTMLElement[];
  readonly #at = { x: 0, y: 0, behind: false };

  constructor(content: AdventureContent, layer: HTMLElement) {
    this.#content = content;
    this.#labels = Array.from({ length: MOST }, () => addLabel(layer, "tag spot"));
  }

  draw(projector: Projector, world: WorldView): void {
    const hero = heroOf(world);
    const near = (isRegion(world) && !world.setPiece ? world.spots : [])
      .filter((spot) => distance(hero, spot) < NAMED_WITHIN_M[spot.kind])
      .filter((spot, _, all) => spot.kind !== "place" || !all.some((other) => crowds(other, spot)))
      .sort((a, b) => distance(hero, a) - distance(hero, b));
    projector.project(hero.x, hero.y, hero.z, this.#at);
    // Below his feet are the thumbs, and what he has already passed.
    const lowest = this.#at.y;
    this.shownAt.length = 0;
    this.#labels.forEach((label, index) => {
      const spot = near[index];
      if (spot) {
        const heightM =
          spot.kind === "npc"
            ? need(this.#content.npcs, spot.id).height_m + ABOVE_HEAD_M
            : HEIGHT_M[spot.mark ? "marked" : "plain"];
        const name = spotName(spot);
        projector.project(spot.x, onFloor(levelOf(world), spot).y + heightM, spot.z, this.#at);
        if (label.textContent !== name) label.textContent = name;
        if (label.dataset.kind !== spot.kind) label.dataset.kind = spot.kind;
        moveTo(label, this.#at.x, this.#at.y);
        this.#at.behind ||= this.#at.y > lowest;
        if (!this.#at.behind) this.shownAt.push({ x: this.#at.x, y: this.#at.y });
      }
      show(label, spot !== undefined && !this.#at.behind);
    });
  }

  remove(): void {
    for (const label of this.#labels) label.remove();
  }
}
