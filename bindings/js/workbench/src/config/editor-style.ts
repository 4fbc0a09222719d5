// The editor's colours.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export const editorStyle: Extension = [
  EditorView.theme(
    {
      "&": { height: "100%", fontSize: "13px", backgroundColor: "var(--ground)" },
      "&.cm-focused": { outline: "none" },
      "&.cm-focused .cm-gutters": { boxShadow: "inset 2px 0 var(--accent)" },
      ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
      ".cm-gutters": { backgroundColor: "var(--ground)", color: "var(--muted)", border: "none" },
      ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "#f2b95c22" },
      ".cm-tooltip, .cm-panels": { backgroundColor: "var(--raised)", border: "1px solid var(--line)" },
      ".cm-completionDetail": { color: "var(--muted)", fontStyle: "normal" },
    },
    { dark: true },
  ),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: "#9199a8", fontStyle: "italic" },
      { tag: tags.string, color: "#9bd6a5" },
      { tag: tags.number, color: "#f5a97f" },
      { tag: [tags.atom, tags.bool], color: "#f2b95c" },
      { tag: tags.propertyName, color: "#a9c7f7" },
    ]),
  ),
];
