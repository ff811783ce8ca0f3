import ar from "../../../data/locales/gm.ar.json" with { type: "json" };
import en from "../../../data/locales/gm.en.json" with { type: "json" };
import "../../adventure/panels/index.ts";
import { addTexts } from "../../i18n.ts";
import "../refused-text.ts";
import "./styles/parts.css";
import "./styles/panels.css";
import "./styles/chat.css";

addTexts({ ar, en });

export { ArenaPanel } from "./arena.tsx";
export { ChatPanel } from "./chat.tsx";
export { createCompany, type Company } from "./company.ts";
export { GuildPanel } from "./guild.tsx";
export { MailPanel } from "./mail.tsx";
export { PartyPanel } from "./party.tsx";
export { TopUpPanel } from "./top-up.tsx";
