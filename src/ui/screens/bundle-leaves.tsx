import { ChevronLeft, ChevronRight } from "lucide";
import type { JSX } from "preact";
import type { Context } from "../../data/context.ts";
import type { Content } from "../../data/kinds.ts";
import { need } from "../../data/lookup.ts";
import { contextCalling } from "../../game/entry.ts";
import { supportsBundle, type Room } from "../../game/room.ts";
import { t } from "../i18n.ts";
import { Button } from "../widgets/button.tsx";

interface LeavesProps {
  readonly content: Content;
  readonly room: Room;
  readonly onTurn: (context: Context) => void;
}

/** Leafs through the bundles that a fight supports and sets the runes to each, so that nobody has to guess a combination. */
export function BundleLeaves({ content, room, onTurn }: LeavesProps): JSX.Element | null {
  const encounter = need(content.encounters, room.encounter);
  const leaves = [...new Set(content.resolver.table.map((row) => row.bundle).reverse())].flatMap((id) => {
    const context = contextCalling(content, id);
    return context && supportsBundle(content, encounter, id) ? { id, context } : [];
  });
  if (leaves.length < 2) return null;
  const place = leaves.findIndex(({ id }) => id === room.bundle);
  const turn = (by: number): void => {
    const leaf = leaves.at((place + by) % leaves.length);
    if (leaf) onTurn(leaf.context);
  };
  return (
    <div class="leaves" role="group" aria-label={t("gate.known")}>
      <Button icon={ChevronLeft} label={t("gate.previous")} onPress={() => turn(-1)} />
      <span class="pips" aria-hidden="true">
        {leaves.map(({ id }) => (
          <i key={id} class={id === room.bundle ? "here" : ""} />
        ))}
      </span>
      <Button icon={ChevronRight} label={t("gate.next")} onPress={() => turn(1)} />
    </div>
  );
}
