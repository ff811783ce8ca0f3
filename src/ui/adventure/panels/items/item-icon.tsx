import { CircleQuestionMark } from "lucide";
import type { JSX } from "preact";
import { outlines } from "virtual:icons";
import { find } from "../../../../data/lookup.ts";
import type { Item } from "../../../../data/schemas/item.ts";
import { Icon } from "../../../widgets/icon.tsx";

/** Decoration only. A name that has no icon shows as a question mark. */
export function Glyph({ name }: { name: string | undefined }): JSX.Element {
  const outline = find(outlines, name ?? "");
  if (outline === undefined) return <Icon shape={CircleQuestionMark} />;
  return (
    <svg class="glyph" viewBox="0 0 512 512" aria-hidden="true">
      <path d={outline} />
    </svg>
  );
}

interface ItemIconProps {
  /** Nothing for one that the content no longer has. */
  readonly item: Pick<Item, "icon" | "rarity" | "colour" | "wear"> | undefined;
  readonly plus?: number | undefined;
  readonly count?: number | undefined;
}

/** A cloth may be as dark as the frame, so its colour is lightened. */
export function paintOf(item: ItemIconProps["item"]): Record<string, string> {
  const cloth = item?.wear?.attire?.colour;
  const paint = item?.colour ?? (cloth && `color-mix(in srgb, ${cloth} 55%, white)`);
  return paint ? { "--paint": paint } : {};
}

/** An icon in the frame of its rarity. Its size is `--icon-size`. */
export function ItemIcon({ item, plus = 0, count = 1 }: ItemIconProps): JSX.Element {
  return (
    <span class="item-icon" data-rarity={item?.rarity ?? "common"} style={paintOf(item)} aria-hidden="true">
      <Glyph name={item?.icon} />
      {plus > 0 && <bdi class="plus">+{plus}</bdi>}
      {count > 1 && <bdi class="count">{count}</bdi>}
    </span>
  );
}
