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

export { BagPanel } from "./bag.tsx";
export { ForgePanel } from "./forge.tsx";
export { GoodsList } from "./goods.tsx";
export { ItemIcon } from "./item-icon.tsx";
export { RewardsPanel } from "./rewards.tsx";
export { SheetPanel } from "./sheet.tsx";
export { ShopPanel } from "./shop.tsx";
export { SkillsPanel } from "./skills.tsx";
export { TailorPanel } from "./tailor.tsx";
