import type { RemoteAdventure } from "../../../session/realm/client/remote-adventure.ts";
import type { Neighbour } from "../../../session/realm/wire/messages.ts";
import { heroOf } from "../../../world/fighters.ts";
import { distance } from "../../../world/ground.ts";
import { addLabel, moveTo, show, type Projector } from "../../hud/projector.ts";

const MOST = 8;
/** A stranger's name shows within this, and a mate's or a rival's at any distance. */
const NAMED_WITHIN_M = 18;
const ABOVE_HEAD_M = 0.3;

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

  draw(projector: Projector, { world, status }: RemoteAdventure): void {
    const hero = heroOf(world.state);
    const shown = status.players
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
        moveTo(label, this.#at.x, this.#at.y);
      }
      show(label, each !== undefined && !this.#at.behind);
    });
  }

  remove(): void {
    for (const label of this.#labels) label.remove();
  }
}
