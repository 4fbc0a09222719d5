// The editor under the names of the config's files.

import type { ComponentChildren, VNode } from "preact";

import { download } from "../open.js";
import { Host, Segments } from "../widgets/controls.js";
import type { Workbench } from "../workbench.js";
import { encodeFile } from "./file.js";

export function EditorPane({
  bench: { project, editor },
  children,
}: {
  bench: Workbench;
  children?: ComponentChildren;
}): VNode {
  const [files, shown] = [project.files.value, project.shown.value];
  const file = files[shown];
  const names = files.map(({ name }, index) => [String(index), name] as const);
  return (
    <div class="editor">
      <div class="toolbar">
        <Segments
          label="Files"
          options={names}
          value={String(shown)}
          onChange={(index) => (project.shown.value = Number(index))}
        />
        <span class="spacer" />
        {children}
        {file && (
          <button
            class="primary"
            onClick={() => {
              download(file.name, encodeFile(file));
            }}
          >
            Download
          </button>
        )}
      </div>
      {!project.isStored.value && (
        <p class="warning" role="alert">
          This browser will not store the config, so a reload of the page would lose it. Download it.
        </p>
      )}
      <Host class="text" element={editor.element} />
    </div>
  );
}
