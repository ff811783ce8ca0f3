// The realm's admin page, bundled apart from the game. Start here: it signs the staff in and shows the shell, whose
// pages are listed in pages.ts.
import { render } from "preact";
import "../studio/styles/index.css";
import "../studio/forms/forms.css";
import "../ui/adventure/panels/styles/items.css";
import "./styles/shell.css";
import "./styles/tables.css";
import "./styles/pages.css";
import { guardAgainstDoubleTaps } from "../ui/widgets/double-tap.ts";
import { findStaff } from "./realm.ts";
import { App } from "./shell.tsx";
import { startAdminTexts } from "./texts.ts";

startAdminTexts();
guardAgainstDoubleTaps();
void findStaff();
document.body.replaceChildren();
render(<App />, document.body);
