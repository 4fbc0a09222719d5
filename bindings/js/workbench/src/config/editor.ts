// The one text editor, which Tune, Config and Trees take turns to show. It follows the project's files both ways.

import { autocompletion } from "@codemirror/autocomplete";
import { StreamLanguage } from "@codemirror/language";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Line } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { effect } from "@preact/signals";
import { basicSetup } from "codemirror";

import type { Check, Finding, Inspector, Place } from "../inspector.js";
import { complete } from "./completion.js";
import { editorStyle } from "./editor-style.js";
import { type ConfigFile, isJson } from "./file.js";
import type { Project } from "./project.js";

/** Marks a change that came from the project, and so must not go back to it. */
const fromProject = Annotation.define<boolean>();

/** The one stretch in which two texts differ. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  let [from, fromEnd] = [0, 0];
  const shortest = Math.min(old.length, text.length);
  while (from < shortest && old[from] === text[from]) {
    from++;
  }
  while (fromEnd < shortest - from && old.at(-1 - fromEnd) === text.at(-1 - fromEnd)) {
    fromEnd++;
  }
  return { from, to: old.length - fromEnd, insert: text.slice(from, text.length - fromEnd) };
}

export class Editor {
  readonly #view = new EditorView();
  readonly #project: Project;
  readonly #inspector: Inspector;
  /** The files that are not shown keep their history and their cursor here. */
  readonly #states = new Map<string, EditorState>();
  #shownKey = "";

  constructor(project: Project, inspector: Inspector) {
    this.#project = project;
    this.#inspector = inspector;
    let marked: [Check, string] | undefined;
    effect(() => {
      const [shown, check] = [project.shown.value, project.check.value];
      const file = project.files.value[shown];
      if (file) {
        this.#show(`${String(shown)} ${file.name}`, file);
      }
      // While the designer types, the marks move with the text until the next check.
      if (marked?.[0] !== check || marked[1] !== this.#shownKey) {
        marked = [check, this.#shownKey];
        this.#mark(check, shown);
      }
    });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** Puts the cursor on a line, and brings that into view. */
  reveal({ file, line }: Place, takesFocus: boolean): void {
    this.#project.shown.value = file;
    // The editor may have yet to be put on the page, or to be given that file.
    requestAnimationFrame(() => {
      const { from } = this.#line(line);
      this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      if (takesFocus) {
        this.#view.focus();
      }
    });
  }

  #line(number: number): Line {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }

  #show(key: string, { text }: ConfigFile): void {
    const view = this.#view;
    if (key !== this.#shownKey) {
      this.#states.set(this.#shownKey, view.state);
      this.#shownKey = key;
      view.setState(this.#states.get(key) ?? this.#newState(text));
    }
    const old = view.state.doc.toString();
    if (old !== text) {
      const changes = view.state.changes(difference(old, text));
      const end = changes.mapPos(difference(old, text).to, 1);
      const anchor = Math.max(0, text[end - 1] === "\n" ? end - 1 : end);
      view.dispatch({ changes, selection: { anchor }, annotations: fromProject.of(true) });
      // Scrolling the editor's own way would move the whole page too, from under a slider that is being dragged.
      view.requestMeasure({
        read: () => view.lineBlockAt(Math.min(anchor, view.state.doc.length)).top - view.scrollDOM.clientHeight / 2,
        write: (top) => (view.scrollDOM.scrollTop = top),
      });
    }
  }

  #newState(text: string): EditorState {
    const project = this.#project;
    return EditorState.create({
      doc: text,
      extensions: [
        basicSetup,
        editorStyle,
        lintGutter(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "Config text" }),
        StreamLanguage.define(isJson(text) ? json : toml),
        autocompletion({
          icons: false,
          override: [(context) => complete(context, project.good.value.outline, this.#inspector.canonical)],
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((transaction) => transaction.annotation(fromProject))) {
            project.type(project.shown.peek(), state.doc.toString());
          }
        }),
      ],
    });
  }

  #mark({ faults, warnings = [] }: Check, shown: number): void {
    const marks = (findings: Finding[], severity: Diagnostic["severity"]): Diagnostic[] =>
      findings
        .filter(({ file }) => file === shown)
        .map(({ line, message }) => {
          const { from, to } = this.#line(line);
          return { from, to, severity, message };
        });
    this.#view.dispatch(setDiagnostics(this.#view.state, [...marks(faults, "error"), ...marks(warnings, "warning")]));
  }
}
