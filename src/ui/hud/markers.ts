import { byDistance, heroOf, opponentsOf } from "../../world/fighters.ts";
import { gateOf } from "../../world/gate.ts";
import { distance } from "../../world/ground.ts";
import type { Fighter, WorldView } from "../../world/state.ts";
import { inLanguage, t } from "../i18n.ts";
import { addLabel, moveTo, type Projector, type Spot } from "./projector.ts";

const EDGE_PX = 26;
/** Edge markers keep out from under the HUD's top row. */
const TOP_PX = 84;
const ABOVE_HEAD_M = 0.3;
const GATE_LABEL_HEIGHT_M = 1.6;

/** A label over something in the world, which becomes an arrow at the edge of the screen when that is out of sight. */
class Marker {
  readonly #label: HTMLElement;
  readonly #name: HTMLElement;
  readonly #bar: HTMLElement;
  readonly #arrow: HTMLElement;

  constructor(layer: HTMLElement, kind: string) {
    this.#label = addLabel(layer, `tag ${kind}`);
    this.#arrow = addLabel(layer, `edge-arrow ${kind}`);
    this.#name = this.#label.appendChild(document.createElement("span"));
    this.#bar = this.#label.appendChild(document.createElement("i"));
  }

  hide(): void {
    this.#label.hidden = this.#arrow.hidden = true;
  }

  /** Shows the arrow unless `spot` is on the screen, and tells whether it is. */
  pointTo(spot: Spot): boolean {
    const halfWidth = innerWidth / 2;
    const halfHeight = innerHeight / 2;
    const dx = spot.x - halfWidth;
    const dy = spot.behind ? halfHeight : spot.y - halfHeight;
    const seen = !spot.behind && Math.abs(dx) < halfWidth && Math.abs(dy) < halfHeight;
    this.#label.hidden = true;
    this.#arrow.hidden = seen;
    if (seen) return true;
    const reach = Math.min(
      (halfWidth - EDGE_PX) / Math.abs(dx),
      (halfHeight - (dy < 0 ? TOP_PX : 2 * EDGE_PX)) / Math.abs(dy),
    );
    moveTo(this.#arrow, halfWidth + dx * reach, halfHeight + dy * reach, `rotate(${Math.atan2(dy, dx).toFixed(2)}rad)`);
    return false;
  }

  label(spot: Spot, name: string, hpShare?: number): void {
    this.#label.hidden = false;
    if (this.#name.textContent !== name) this.#name.textContent = name;
    this.#bar.hidden = hpShare === undefined;
    this.#bar.style.setProperty("--share", String(hpShare ?? 0));
    moveTo(this.#label, spot.x, spot.y);
  }
}

/** Health bars, the nearest enemy's name, the lit gate's sign, and edge arrows for whichever is off the screen. */
export class Markers {
  readonly #layer: HTMLElement;
  readonly #enemies: Marker[] = [];
  readonly #gate: Marker;
  readonly #spot: Spot = { x: 0, y: 0, behind: false };

  constructor(layer: HTMLElement) {
    this.#layer = layer;
    this.#gate = new Marker(layer, "gate");
  }

  draw(projector: Projector, { setup, state }: WorldView): void {
    const hero = heroOf(state);
    const enemies = byDistance(opponentsOf(state, hero.side), hero);
    for (const [index, enemy] of enemies.entries()) {
      const marker = (this.#enemies[index] ??= new Marker(this.#layer, "enemy"));
      this.#mark(projector, marker, enemy, index === 0 && distance(hero, enemy) <= hero.card.stats.range_m);
    }
    for (const spare of this.#enemies.slice(enemies.length)) spare.hide();

    this.#gate.hide();
    if (!state.gateLit || state.gate !== "far") return;
    const gate = gateOf(setup.arena);
    projector.project(gate.x, GATE_LABEL_HEIGHT_M, gate.z, this.#spot);
    if (this.#gate.pointTo(this.#spot)) this.#gate.label(this.#spot, t("hud.gate"));
  }

  #mark(projector: Projector, marker: Marker, { id, body, card, hp, role }: Fighter, named: boolean): void {
    projector.projectFighter(id, Math.min(body.height_m / 2, 1.5), this.#spot);
    // A boss has its bar at the top of the screen.
    if (!marker.pointTo(this.#spot) || role === "boss") return;
    projector.projectFighter(id, body.height_m + ABOVE_HEAD_M, this.#spot);
    marker.label(this.#spot, named ? inLanguage(card.name) : "", hp / card.stats.hp_max);
  }
}
