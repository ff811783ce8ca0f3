import type { HitEvent, WorldEvent } from "../../world/events.ts";
import type { Fighter } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import { formatAmount } from "../format.ts";
import { t, type TextKey } from "../i18n.ts";
import { addLabel, moveTo, show, type Projector, type Spot } from "./projector.ts";

const POOL = 36;
/** What does not concern the hero may fill only this many, so that his own numbers always have room. */
const FOR_OTHERS = 20;
const CROWD = 2;
const LIFE_STEPS = toSteps(0.95);
/** Plain numbers of one kind on one fighter add up for this long after the first. */
const SUM_STEPS = toSteps(0.35);
const RISE_PX = 46;
/** Numbers in a row over one fighter fan out, so that a burst stays readable. */
const FAN_PX = [-34, 52, -84, 18, 84];
/** A giant's numbers appear where the sword lands, not over his head. */
const HIGHEST_M = 2.8;

interface Floater {
  readonly element: HTMLElement;
  overId: number;
  /** Its place in the fan. */
  turn: number;
  at: { x: number; y: number; z: number };
  fanPx: number;
  bornTick: number;
  /** When it last grew. It lives from then. */
  fedTick: number;
  wording: Wording | undefined;
  total: number;
  /** What was last written to the page, which is slow to ask. */
  shown: boolean;
  opacity: number;
}

interface Wording {
  readonly over: Fighter;
  /** Its classes. */
  readonly kind: string;
  readonly amount: number;
  readonly write: (amount: number) => string;
  /** It is never added to another. */
  readonly alone?: boolean;
  readonly caption?: TextKey | false;
  readonly footnote?: string | false;
  /** The hero neither gave nor got it. */
  readonly aside: boolean;
}

/** The sign tells the player's losses from the enemy's without colour. */
function loss(victim: Fighter): Wording["write"] {
  return (amount) => `${victim.side === "player" ? "−" : ""}${formatAmount(amount)}`;
}

function wordHit({
  attacker,
  victim,
  row,
  critical,
  weakPoint,
  capped,
  shrouded,
  blocked,
  absorbed,
}: HitEvent): Wording {
  const aside = attacker.role !== "hero" && victim.role !== "hero";
  const soaked = absorbed > 0 && row.healthAfter === row.healthBefore;
  const kinds = { capped, shrouded, weak: weakPoint, critical, hurt: victim.side === "player", blocked, soaked };
  return {
    over: victim,
    kind: Object.entries(kinds)
      .flatMap(([kind, is]) => (is ? [kind] : []))
      .join(" "),
    amount: soaked ? absorbed : row.appliedDamage - absorbed,
    write: soaked ? formatAmount : loss(victim),
    alone: critical || weakPoint || capped,
    caption: !aside && (absorbed > 0 ? "hud.absorbed" : blocked ? "hud.blocked" : critical && "hud.critical"),
    footnote: capped && `×${row.multiplier.toFixed(2)}`,
    aside,
  };
}

function word(event: WorldEvent): Wording | undefined {
  if (event.type === "hit") return wordHit(event);
  if (!("fighter" in event)) return undefined;
  const over = event.fighter;
  const about = { over, aside: over.role !== "hero" && !over.boss };
  if (event.type === "coins" && event.change > 0)
    return { over, aside: false, kind: "coins", amount: event.change, write: (sum) => `+${sum} 🪙` };
  if (event.type === "heal")
    return { ...about, kind: "heal", amount: event.amount, write: (sum) => `+${formatAmount(sum)}` };
  if (event.type === "dot") return { ...about, kind: "dot", amount: event.row.appliedDamage, write: loss(over) };
  if (event.type === "evaded") return { ...about, kind: "evaded", amount: 0, write: () => "", caption: "hud.evaded" };
  return undefined;
}

function takes({ wording: held, bornTick, fedTick }: Floater, next: Wording, tick: number): boolean {
  if (!held || held.alone || next.alone || held.over.id !== next.over.id) return false;
  if (held.kind !== next.kind || held.aside !== next.aside || held.caption !== next.caption) return false;
  return next.kind === "heal" ? tick - fedTick < LIFE_STEPS : tick - bornTick <= SUM_STEPS;
}

function placeOver({ x, y, z, body }: Fighter): Floater["at"] {
  return { x, y: y + Math.min(HIGHEST_M, body.height_m * 0.45), z };
}

/** Damage, healing and coins, rising from where they happened. They age by the world's steps, so they pause with it. */
export class FloatingNumbers {
  readonly #floaters: Floater[];
  readonly #spot: Spot = { x: 0, y: 0, behind: false };
  #count = 0;

  constructor(layer: HTMLElement) {
    this.#floaters = Array.from({ length: POOL }, () => ({
      element: addLabel(layer, "number"),
      overId: -1,
      turn: 0,
      at: { x: 0, y: 0, z: 0 },
      fanPx: 0,
      bornTick: -Infinity,
      fedTick: -Infinity,
      wording: undefined,
      total: 0,
      shown: false,
      opacity: NaN,
    }));
  }

  clear(): void {
    for (const floater of this.#floaters) floater.bornTick = floater.fedTick = -Infinity;
  }

  afterStep(events: readonly WorldEvent[], tick: number): void {
    const wordings = events.flatMap((event) => word(event) ?? []);
    // A blow that mows down a crowd gets plain figures, each over its own victim.
    const crowded = wordings.filter(({ aside }) => !aside).length > CROWD;
    for (const wording of wordings) {
      const sum = this.#floaters.find((floater) => takes(floater, wording, tick));
      if (sum) {
        sum.total += wording.amount;
        sum.fedTick = tick;
        sum.element.firstChild?.replaceWith(wording.write(sum.total));
      } else this.#add(wording, tick, crowded && wording.over.role !== "hero");
    }
    // Healing may grow for a long while, so it goes where its fighter goes.
    for (const floater of this.#floaters)
      if (floater.wording?.kind === "heal" && tick - floater.fedTick < LIFE_STEPS)
        floater.at = placeOver(floater.wording.over);
  }

  draw(projector: Projector, tick: number): void {
    for (const floater of this.#floaters) {
      const { element, at, fanPx, bornTick, fedTick } = floater;
      const age = (tick - fedTick) / LIFE_STEPS;
      if (age < 1) projector.project(at.x, at.y, at.z, this.#spot);
      const shown = age < 1 && !this.#spot.behind;
      if (shown !== floater.shown) show(element, (floater.shown = shown));
      if (!shown) continue;
      const risen = Math.min(1, (tick - bornTick) / LIFE_STEPS);
      const eased = 1 - (1 - risen) ** 3;
      const pop = 1 + Math.max(0, 0.5 - risen * 4);
      moveTo(
        element,
        this.#spot.x + fanPx * (0.5 + eased / 2),
        this.#spot.y - RISE_PX * eased,
        pop > 1 ? `scale(${pop.toFixed(2)})` : "",
      );
      const opacity = Math.min(1, (1 - age) * 4);
      if (opacity !== floater.opacity) element.style.opacity = (floater.opacity = opacity).toFixed(2);
    }
  }

  #add(wording: Wording, tick: number, crowded: boolean): void {
    const { over, kind, amount, write, caption, footnote, aside } = wording;
    const { id, body } = over;
    const floater = aside
      ? this.#floaters.find(({ fedTick }, index) => index < FOR_OTHERS && tick - fedTick >= LIFE_STEPS)
      : this.#floaters[FOR_OTHERS + (this.#count++ % (POOL - FOR_OTHERS))];
    if (!floater) return;
    const { element } = floater;
    const earlier = this.#floaters.filter(({ overId, fedTick }) => overId === id && tick - fedTick < LIFE_STEPS);
    floater.turn = (earlier.toSorted((a, b) => b.bornTick - a.bornTick)[0]?.turn ?? -1) + 1;
    floater.overId = id;
    floater.at = placeOver(over);
    floater.fanPx =
      aside || crowded ? 0 : (FAN_PX[floater.turn % FAN_PX.length] ?? 0) * Math.min(1, 0.55 + body.radius_m / 2);
    floater.bornTick = floater.fedTick = tick;
    floater.wording = wording;
    floater.total = amount;
    element.className = `number ${kind}${aside ? " aside" : crowded ? " crowded" : ""}`;
    element.replaceChildren(document.createTextNode(write(amount)));
    if (footnote) element.appendChild(document.createElement("small")).textContent = footnote;
    if (caption && !crowded) element.appendChild(document.createElement("bdi")).textContent = t(caption);
  }
}
