import { render } from "preact";
import { locales, sheets, shipped } from "virtual:studio";
import { createWorkspace } from "./drafts/workspace.ts";
import { Shell } from "./shell/shell.tsx";
import { startTexts } from "./shell/texts.ts";
import "./styles/index.css";

startTexts(locales);
document.body.replaceChildren();
render(<Shell workspace={createWorkspace(shipped, sheets)} />, document.body);
