import {
  Anvil,
  Flag,
  KeyRound,
  Lock,
  MapPin,
  MessageCircle,
  Package,
  Scissors,
  Signpost,
  Sparkles,
  Store,
  Swords,
  type IconNode,
} from "lucide";
import type { AdventureContent } from "../../../data/kinds.ts";
import { need } from "../../../data/lookup.ts";
import type { Npc } from "../../../data/schemas/region.ts";
import type { Spot } from "../../../game/adventure/region-view.ts";
import { inLanguage, t } from "../../i18n.ts";
import type { Service } from "./view-model.ts";

export const MARK_SIGNS = { offer: "!", ready: "?", goal: "◆" } as const;
export const SERVICE_ICONS: Readonly<Record<Service, IconNode>> = { shop: Store, forge: Anvil, tailor: Scissors };
const SPOT_ICONS: Readonly<Record<Spot["kind"], IconNode>> = {
  npc: MessageCircle,
  chest: KeyRound,
  find: Package,
  exit: Signpost,
  gate: Sparkles,
  place: MapPin,
  set_piece: Flag,
  camp: Swords,
};

export function servicesOf({ shop, services }: Npc): Service[] {
  return [...services, ...(shop === undefined ? [] : ["shop" as const])];
}

export function spotIcon(content: AdventureContent, { kind, id, state }: Spot): IconNode {
  if (state === "locked") return Lock;
  const [service] = kind === "npc" ? servicesOf(need(content.npcs, id)) : [];
  return service ? SERVICE_ICONS[service] : SPOT_ICONS[kind];
}

export function spotName({ name }: Spot): string {
  return name ? inLanguage(name) : t("adventure.chest");
}
