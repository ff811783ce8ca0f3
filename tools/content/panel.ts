import { say } from "../../src/data/read/messages.ts";
import { hasErrors, SEVERITY_NAMES, visible, type Problem } from "../../src/data/read/problem.ts";
import type { Language } from "../../src/data/schemas/fields.ts";
import styles from "./panel.css?inline";
import { STATUS_EVENT, type Status } from "./status.ts";

// A shadow root keeps the game's styles and the panel's apart.
const host = document.createElement("castle-war-problems");
const shadow = host.attachShadow({ mode: "open" });
let shown: Status | undefined;

function element(tag: string, attributes: Record<string, string>, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function code(text: string, kind = "quote"): HTMLElement {
  return element("code", { dir: "ltr", class: kind }, text);
}

function row({ severity, file, line, column, field, message }: Problem, language: Language): HTMLElement {
  const place = element(
    "p",
    { class: "place" },
    element("b", {}, SEVERITY_NAMES[severity][language]),
    code(`${visible(file)}:${line}:${column}`, "file"),
    field && code(field, "field"),
  );
  const parts = message[language].split("`").map((part, i) => (i % 2 ? code(part) : part));
  return element("li", { class: severity }, place, element("p", {}, ...parts));
}

function panel({ problems, playable }: Status, language: Language): HTMLElement {
  const failed = hasErrors(problems);
  const title = say(failed ? "panel_errors" : "panel_warnings")[language];
  const dismiss = element("button", { type: "button", "aria-label": say("panel_dismiss")[language] }, "×");
  dismiss.addEventListener("click", () => show(undefined));
  return element(
    "section",
    { role: "alert", lang: language, dir: language === "ar" ? "rtl" : "ltr", class: failed ? "error" : "warning" },
    element("header", {}, element("h2", {}, `${title} (${problems.length})`), dismiss),
    element("ol", { tabindex: "0" }, ...problems.map((problem) => row(problem, language))),
    failed ? element("footer", {}, say(playable ? "panel_last_good" : "panel_no_data")[language]) : "",
  );
}

function show(status: Status | undefined): void {
  shown = status;
  if (!status?.problems.length) {
    host.remove();
    return;
  }
  const language = document.documentElement.lang.startsWith("ar") ? "ar" : "en";
  shadow.replaceChildren(element("style", {}, styles), panel(status, language));
  document.body.append(host);
}

// A click on the panel is not a strike.
for (const type of ["pointerdown", "mousedown", "touchstart", "click", "contextmenu"]) {
  host.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
}
new MutationObserver(() => show(shown)).observe(document.documentElement, { attributeFilter: ["lang"] });
import.meta.hot?.on(STATUS_EVENT, show);
import.meta.hot?.send(STATUS_EVENT);
