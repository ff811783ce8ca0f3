import ar from "../../../data/locales/adventure-panels.ar.json" with { type: "json" };
import en from "../../../data/locales/adventure-panels.en.json" with { type: "json" };
import { addTexts } from "../../i18n.ts";
import "./styles/items.css";
import "./styles/tiles.css";
import "./styles/detail.css";
import "./styles/board.css";
import "./styles/sheet.css";
import "./styles/rewards.css";

addTexts({ ar, en });

export { BagPanel } from "./character/bag.tsx";
export { ForgePanel } from "./services/forge.tsx";
export { GoodsList } from "./items/goods.tsx";
export { ItemIcon } from "./items/item-icon.tsx";
export { RewardsPanel } from "./rewards/rewards.tsx";
export { SheetPanel } from "./character/sheet.tsx";
export { ShopPanel } from "./services/shop.tsx";
export { SkillsPanel } from "./character/skills.tsx";
export { TailorPanel } from "./services/tailor.tsx";
