import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, foldGutter, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import {
  Annotation,
  EditorState,
  StateField,
  StateEffect,
  type Extension,
  type Range,
  type Text,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  WidgetType,
  type DecorationSet,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { render, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import phrases from "../../data/locales/code-editor.ar.json";
import type { Sheet } from "../../data/pack/records.ts";
import type { Problem } from "../../data/read/problem.ts";
import { inLanguage, language, t } from "../../ui/i18n.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { Quoted } from "../widgets/message.tsx";

export interface TextViewProps {
  readonly workspace: Workspace;
  readonly sheet: Sheet;
}

/** Marks a change that came from the workspace, which must not go back to it. */
const fromOutside = Annotation.define<boolean>();
const setNotes = StateEffect.define<readonly Diagnostic[]>();

const COLOURS = HighlightStyle.define([
  { tag: [tags.propertyName, tags.definition(tags.propertyName)], color: "var(--turquoise-light)" },
  { tag: [tags.string, tags.content], color: "#ffe7b0" },
  { tag: [tags.number, tags.bool, tags.null], color: "#9fd0ff" },
  { tag: tags.comment, color: "var(--ink-soft)" },
]);

/** A problem's words under its line: a finger cannot hover over an underline. */
class Note extends WidgetType {
  private readonly diagnostic: Diagnostic;

  constructor(diagnostic: Diagnostic) {
    super();
    this.diagnostic = diagnostic;
  }

  toDOM(): HTMLElement {
    const note = document.createElement("p");
    note.className = `fault ${this.diagnostic.severity}`;
    note.dir = document.dir;
    render(<Quoted text={this.diagnostic.message} />, note);
    return note;
  }
}

const notes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const under = (one: Diagnostic): Range<Decoration> =>
      Decoration.widget({ widget: new Note(one), block: true, side: 1 }).range(newDoc.lineAt(one.from).to);
    const fresh = effects.find((effect) => effect.is(setNotes))?.value;
    return fresh ? Decoration.set(fresh.map(under), true) : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

function diagnosticOf(doc: Text, problem: Problem): Diagnostic {
  const line = doc.line(Math.min(problem.line, doc.lines));
  const from = Math.min(line.to, line.from + problem.column - 1);
  const length = /^("[^"]*"?|[^\s,:]*)/.exec(line.text.slice(from - line.from))?.[0].length ?? 0;
  return { from, to: from + length, severity: problem.severity, message: inLanguage(problem.message) };
}

function extensions({ syntax }: Sheet, onType: (text: string) => void): Extension {
  return [
    syntax === "json" ? json() : yaml(),
    [lineNumbers(), foldGutter(), lintGutter(), notes, highlightActiveLine(), highlightSelectionMatches()],
    [indentOnInput(), bracketMatching(), closeBrackets(), syntaxHighlighting(COLOURS)],
    // Undo is the studio's own, shared with the form. Tab is left to move the focus.
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap]),
    EditorView.theme({}, { dark: true }),
    EditorState.phrases.of(language.value === "ar" ? phrases : {}),
    EditorView.contentAttributes.of({
      tabindex: "0",
      "aria-label": t("studio.views.textOf", { syntax: syntax.toUpperCase() }),
    }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((one) => one.annotation(fromOutside))) onType(state.doc.toString());
    }),
  ];
}

/** The least change that turns one text into another, so that the cursor and the scroll stay near where they were. */
function leastChange(before: string, after: string): { from: number; to: number; insert: string } {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

export function TextView({ workspace, sheet }: TextViewProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const [problems, settled] = [workspace.problems.value, workspace.settled.value];
  useLayoutEffect(() => {
    const type = (text: string): void => workspace.setText(sheet, text, true);
    const view = new EditorView({
      doc: sheet.text,
      extensions: extensions(sheet, type),
      parent: holder.current as Element,
    });
    editor.current = view;
    return () => view.destroy();
  }, [sheet.syntax, language.value]);
  useLayoutEffect(() => {
    const shown = editor.current?.state.doc.toString();
    if (shown === undefined || shown === sheet.text) return;
    editor.current?.dispatch({ changes: leastChange(shown, sheet.text), annotations: fromOutside.of(true) });
  }, [sheet.text]);
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !settled) return;
    const found = workspace.problemsOf(sheet).map((problem) => diagnosticOf(view.state.doc, problem));
    view.dispatch(setDiagnostics(view.state, found), { effects: setNotes.of(found) });
  }, [problems, settled, language.value]);
  return <div ref={holder} class="text-view" dir="ltr" />;
}
