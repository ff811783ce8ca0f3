import type { SoundCue } from "../../data/schemas/sound.ts";
import type { HitEvent, WorldEvent } from "../../world/events.ts";

function cueOfHit(hit: HitEvent, heroId: number): SoundCue {
  if (hit.victim.id === heroId) return "hurt";
  // A blow that was mostly wasted must sound so, however well it was struck.
  if (hit.shrouded) return "shrouded";
  if (hit.capped) return "capped";
  if (hit.weakPoint) return "weak_point";
  return hit.critical ? "critical" : "hit";
}

/** The moment that an event is to the ear, if any. */
export function cueOf(event: WorldEvent, heroId: number): SoundCue | undefined {
  switch (event.type) {
    case "hit":
      return cueOfHit(event, heroId);
    case "release": {
      const { shape } = event.action.move;
      if (shape?.kind === "projectile") return "throw";
      return shape && event.fighter.id === heroId ? "swing" : undefined;
    }
    case "mark":
      return event.attack.side === "player" ? undefined : "windup";
    case "jump":
    case "land":
      return event.fighter.id === heroId ? event.type : undefined;
    case "coins":
      return event.change > 0 ? "coins" : undefined;
    case "death":
    case "core_opened":
    case "phase":
    case "gate_lit":
      return event.type;
    case "lesson":
      return "warning";
    case "ended":
      return event.status;
    default:
      return undefined;
  }
}

/** The id of a move's own sound, when this event is its time: the impact, or the release if it hits nothing. */
export function moveSoundOf(event: WorldEvent): string | undefined {
  if (event.type === "impact") return event.attack.move.sound;
  if (event.type === "release" && !event.action.move.shape) return event.action.move.sound;
  return undefined;
}
