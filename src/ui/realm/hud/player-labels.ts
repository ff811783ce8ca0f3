import type { RemoteAdventure } from "../../../net/client/remote-adventure.ts";
import type { Neighbour } from "../../../net/codec/messages.ts";
import { heroOf } from "../../../world/fighters/fighters.ts";
import { distance } from "../../../world/vectors.ts";
import type { Fighter } from "../../../world/state.ts";
import { addLabel, moveTo, show, type Projector } from "../../hud/projector.ts";

const MOST = 8;
/** A stranger's name shows within this, and a mate's or a rival's at any distance. */
const NAMED_WITHIN_M = 18;
const ABOVE_HEAD_M = 0.3;
/** In pixels. A label stands on its point. An ally's is lifted clear of the diamond on his bar. */
const SIZE = { wide: 76, line: 15, spotSinks: 8, rivalLift: 11, allyLift: 22 };

interface Named {
  readonly player: Neighbour;
  readonly fighter: Readonly<Fighter>;
  readonly kind: "mate" | "rival" | "stranger";
  readonly metres: number;
}

interface Wording extends Pick<Named, "kind">, Pick<Neighbour, "name" | "guild"> {
  readonly level: number | null;
}

interface Taken {
  readonly x: number;
  readonly foot: number;
  readonly height: number;
  /** The name of a place or of one who lives there, and not a player's. */
  readonly isSpot?: true;
}

function coveredBy({ x, foot, height }: Taken, taken: readonly Taken[]): Taken | undefined {
  return taken.find(
    (other) => Math.abs(other.x - x) < SIZE.wide && foot > other.foot - other.height && foot - height < other.foot,
  );
}

/** The label, raised over all those that it would cover. */
function clearOf(taken: readonly Taken[], wanted: Taken): Taken {
  const covered = coveredBy(wanted, taken);
  return covered ? clearOf(taken, { ...wanted, foot: covered.foot - covered.height }) : wanted;
}

function write(label: HTMLElement, { name, level, guild, kind }: Wording): void {
  const written = JSON.stringify([name, level, guild, kind]);
  if (label.dataset.written === written) return;
  const part = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const line = document.createElement("span");
  line.append(...(level === null ? [] : [part("b", String(level))]), part("bdi", name));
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
    const taken: Taken[] = spots.map(({ x, y }) => ({ x, foot: y + SIZE.spotSinks, height: SIZE.line, isSpot: true }));
    const hero = heroOf(world);
    const shown = status.players
      .flatMap((player): Named[] => {
        const fighter = world.state.fighters.find(({ id }) => id === player.fighterId);
        if (!fighter || fighter.hp <= 0) return [];
        const kind = fighter.side === "enemy" ? "rival" : player.inParty ? "mate" : "stranger";
        const metres = kind === "stranger" ? distance(hero, fighter) : 0;
        return metres < NAMED_WITHIN_M ? [{ player, fighter, kind, metres }] : [];
      })
      .sort((a, b) => a.metres - b.metres);
    this.#labels.forEach((label, index) => {
      const each = shown[index];
      show(label, each !== undefined && this.#place(label, each, projector, taken, status.fight !== null));
    });
  }

  /** Tells whether it has a place. Names give way in a crowd, and above all in a fight, so that they hide no foe. */
  #place(label: HTMLElement, named: Named, projector: Projector, taken: Taken[], inFight: boolean): boolean {
    const { player, fighter, kind } = named;
    const at = this.#at;
    projector.projectFighter(fighter.id, fighter.body.height_m + ABOVE_HEAD_M, at);
    const foot = at.y - (kind === "rival" ? SIZE.rivalLift : SIZE.allyLift);
    const whole = { x: at.x, foot, height: SIZE.line * (inFight || player.guild === null ? 1 : 2) };
    const isCrowded =
      coveredBy(
        whole,
        taken.filter(({ isSpot }) => !isSpot),
      ) !== undefined;
    if (at.behind || (isCrowded && inFight && kind !== "rival")) return false;
    const { name, level, guild } = player;
    write(label, { name, kind, level: inFight ? null : level, guild: inFight || isCrowded ? null : guild });
    const place = clearOf(taken, isCrowded ? { ...whole, height: SIZE.line } : whole);
    taken.push(place);
    moveTo(label, place.x, place.foot);
    return true;
  }

  remove(): void {
    for (const label of this.#labels) label.remove();
  }
}
