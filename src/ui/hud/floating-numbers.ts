import type { HitEvent, WorldEvent } from "../../world/events.ts";
import type { Fighter } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import { formatAmount } from "../format.ts";
import { t } from "../i18n.ts";
import { addLabel, moveTo, type Projector, type Spot } from "./projector.ts";

const POOL = 14;
const LIFE_STEPS = toSteps(0.95);
const RISE_PX = 46;
/** Numbers in a row fan out, so that a burst stays readable. */
const FAN_PX = [-52, 52, -18, 84, -84, 18];
/** A giant's numbers appear where the sword lands, not over his head. */
const HIGHEST_M = 2.8;

interface Floater {
  readonly element: HTMLElement;
  at: { x: number; y: number; z: number };
  fanPx: number;
  bornTick: number;
}

function kindOf({ victim, critical, weakPoint, capped, shrouded }: HitEvent): string {
  if (victim.role === "hero") return "hurt";
  return [capped && "capped", shrouded && "shrouded", weakPoint && "weak", critical && "critical"]
    .filter(Boolean)
    .join(" ");
}

/** Damage and coins, rising from where they happened. They age by the world's steps, so they pause with it. */
export class FloatingNumbers {
  readonly #floaters: Floater[];
  readonly #spot: Spot = { x: 0, y: 0, behind: false };
  #count = 0;

  constructor(layer: HTMLElement) {
    this.#floaters = Array.from({ length: POOL }, () => ({
      element: addLabel(layer, "number"),
      at: { x: 0, y: 0, z: 0 },
      fanPx: 0,
      bornTick: -Infinity,
    }));
  }

  clear(): void {
    for (const floater of this.#floaters) floater.bornTick = -Infinity;
  }

  afterStep(events: readonly WorldEvent[], tick: number): void {
    for (const event of events) {
      if (event.type === "coins" && event.change > 0) this.#add(event.fighter, tick, "coins", `+${event.change} 🪙`);
      if (event.type !== "hit") continue;
      const { row, victim, critical, capped } = event;
      const amount = `${victim.role === "hero" ? "−" : ""}${formatAmount(row.appliedDamage)}`;
      const element = this.#add(victim, tick, kindOf(event), amount);
      if (element && capped)
        element.appendChild(document.createElement("small")).textContent = `×${row.multiplier.toFixed(2)}`;
      if (element && critical) element.appendChild(document.createElement("bdi")).textContent = t("hud.critical");
    }
  }

  draw(projector: Projector, tick: number): void {
    for (const { element, at, fanPx, bornTick } of this.#floaters) {
      const age = (tick - bornTick) / LIFE_STEPS;
      if (age < 1) projector.project(at.x, at.y, at.z, this.#spot);
      element.hidden = age >= 1 || this.#spot.behind;
      if (element.hidden) continue;
      const eased = 1 - (1 - age) ** 3;
      const pop = 1 + Math.max(0, 0.5 - age * 4);
      moveTo(
        element,
        this.#spot.x + fanPx * (0.5 + eased / 2),
        this.#spot.y - RISE_PX * eased,
        `scale(${pop.toFixed(2)})`,
      );
      element.style.opacity = Math.min(1, (1 - age) * 4).toFixed(2);
    }
  }

  #add({ x, y, z, body }: Fighter, tick: number, kind: string, text: string): HTMLElement | undefined {
    const floater = this.#floaters[this.#count % POOL];
    if (!floater) return undefined;
    floater.at = { x, y: y + Math.min(HIGHEST_M, body.height_m * 0.45), z };
    floater.fanPx = (FAN_PX[this.#count++ % FAN_PX.length] ?? 0) * Math.min(1, 0.55 + body.radius_m / 2);
    floater.bornTick = tick;
    floater.element.className = `number ${kind}`;
    floater.element.textContent = text;
    return floater.element;
  }
}
