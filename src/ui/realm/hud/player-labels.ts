import type { RemoteAdventure } from "../../../session/realm/client/remote-adventure.ts";
import type { Neighbour } from "../../../session/realm/wire/messages.ts";
import { heroOf } from "../../../world/fighters.ts";
import { distance } from "../../../world/ground.ts";
import { addLabel, moveTo, show, type Projector } from "../../hud/projector.ts";

const MOST = 8;
/** A stranger's name shows within this, and a mate's or a rival's at any distance. */
const NAMED_WITHIN_M = 18;
const ABOVE_HEAD_M = 0.3;
/** In pixels. A label stands on its point. An ally's is lifted clear of the diamond on his bar. */
const SIZE = { wide: 76, line: 15, spotSinks: 8, rivalLift: 11, allyLift: 22 };

interface Taken {
  readonly x: number;
  readonly foot: number;
  readonly height: number;
}

/** The label, raised over all those that it would cover. */
function clearOf(taken: readonly Taken[], wanted: Taken): Taken {
  const { x, foot, height } = wanted;
  const covered = taken.find(
    (other) => Math.abs(other.x - x) < SIZE.wide && foot > other.foot - other.height && foot - height < other.foot,
  );
  return covered ? clearOf(taken, { x, foot: covered.foot - covered.height, height }) : wanted;
}

function write(label: HTMLElement, { name, level, guild }: Neighbour, kind: string): void {
  const written = JSON.stringify([name, level, guild, kind]);
  if (label.dataset.written === written) return;
  const part = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const line = document.createElement("span");
  line.append(part("b", String(level)), part("bdi", name));
  label.replaceChildren(...(guild === null ? [] : [part("bdi", guild)]), line);
  Object.assign(label.dataset, { written, kind });
}

/** The name, level and guild over each of the nearest players. */
export class PlayerLabels {
  readonly #labels: HTMLElement[];
  readonly #at = { x: 0, y: 0, behind: false };

  constructor(layer: HTMLElement) {
    this.#labels = Array.from({ length: MOST }, () => addLabel(layer, "tag player"));
  }

  draw(projector: Projector, { world, status }: RemoteAdventure, spots: readonly { x: number; y: number }[]): void {
    const taken: Taken[] = spots.map(({ x, y }) => ({ x, foot: y + SIZE.spotSinks, height: SIZE.line }));
    const hero = heroOf(world.state);
    const shown = status.players
      // In a fight, a guild's name would only cover the foe.
      .map((player) => (status.fight ? { ...player, guild: null } : player))
      .flatMap((player) => {
        const fighter = world.state.fighters.find(({ id }) => id === player.fighterId);
        if (!fighter || fighter.hp <= 0) return [];
        const kind = fighter.side === "enemy" ? "rival" : player.inParty ? "mate" : "stranger";
        const metres = kind === "stranger" ? distance(hero, fighter) : 0;
        return metres < NAMED_WITHIN_M ? [{ player, fighter, kind, metres }] : [];
      })
      .sort((a, b) => a.metres - b.metres);
    this.#labels.forEach((label, index) => {
      const each = shown[index];
      if (each) {
        projector.projectFighter(each.fighter.id, each.fighter.body.height_m + ABOVE_HEAD_M, this.#at);
        write(label, each.player, each.kind);
        const place = clearOf(taken, {
          x: this.#at.x,
          foot: this.#at.y - (each.kind === "rival" ? SIZE.rivalLift : SIZE.allyLift),
          height: SIZE.line * (each.player.guild === null ? 1 : 2),
        });
        if (!this.#at.behind) taken.push(place);
        moveTo(label, place.x, place.foot);
      }
      show(label, each !== undefined && !this.#at.behind);
    });
  }

  remove(): void {
    for (const label of this.#labels) label.remove();
  }
}
