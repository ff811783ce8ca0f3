import ar from "../../data/locales/realm.ar.json" with { type: "json" };
import en from "../../data/locales/realm.en.json" with { type: "json" };
import { addTexts } from "../../ui/i18n.ts";
import "../../ui/realm/styles/index.css";

addTexts({ ar, en });
