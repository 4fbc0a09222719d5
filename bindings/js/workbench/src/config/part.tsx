// Config: the editor, every fault and warning, and the character to try the config on.

import type { VNode } from "preact";

import type { Finding } from "../inspector.js";
import { complain, messageOf } from "../notices.js";
import { Actions } from "../stage/happenings.js";
import { ArchetypeSelect } from "../stage/settings.js";
import { StudioView } from "../studio/view.js";
import { Fold, OpenButton, Section } from "../widgets/controls.js";
import { counted } from "../words.js";
import type { Workbench } from "../workbench.js";
import type { ConfigFile } from "./file.js";
import { EditorPane } from "./pane.js";
import { type Project, STARTER } from "./project.js";

function replace(project: Project, files: ConfigFile[]): void {
  project.replace(files).catch((error: unknown) => {
    complain(`The present config could not be put aside, so it stays: ${messageOf(error)}`);
  });
}

function Findings({ bench }: { bench: Workbench }): VNode {
  const { project, editor, studio } = bench;
  const [{ faults, warnings = [], outline }, files] = [project.check.value, project.files.value];
  const item = (finding: Finding, kind: string): VNode => (
    <li>
      <button
        class={`finding ${kind}`}
        onClick={() => {
          editor.reveal(finding, true);
        }}
      >
        <span class="number">
          {[files.length > 1 && files[finding.file]?.name, `line ${String(finding.line)}`, finding.key]
            .filter(Boolean)
            .join(", ")}
        </span>
        {finding.message}
      </button>
    </li>
  );
  const counts = outline && [
    counted(outline.archetypes.length, "archetype"),
    counted(outline.actions.length, "action"),
    counted(outline.factions.length, "faction"),
    counted(outline.trees.length, "tree"),
  ];
  return (
    <Section name="Check">
      <p role="status">
        {counts
          ? `No faults: ${counts.join(", ")}.`
          : `${counted(faults.length, "fault")}. The last good config is still running.`}
      </p>
      <ul class="stack">
        {faults.map((fault) => item(fault, "bad"))}
        {warnings.map((warning) => item(warning, "doubtful"))}
      </ul>
      {studio.migration.value.map((line) => (
        <p class="warning">At the last reload: {line}</p>
      ))}
    </Section>
  );
}

function OtherConfigs({ bench: { project } }: { bench: Workbench }): VNode {
  const [files, shown] = [project.files.value, project.shown.value];
  return (
    <Fold name="Earlier configs">
      <p class="hint">A config that you replace is kept here, in this browser.</p>
      {project.earlier.value.map(({ files, time }) => (
        <button
          class="finding"
          onClick={() => {
            replace(project, files);
          }}
        >
          <span class="number">until {new Date(time).toLocaleString()}</span>
          {files.map(({ name }) => name).join(" + ")}
        </button>
      ))}
      <div class="chips">
        <button
          onClick={() => {
            replace(project, STARTER);
          }}
        >
          Go back to the example
        </button>
        {files.length > 1 && (
          <button
            onClick={() => {
              replace(project, files.toSpliced(shown, 1));
            }}
          >
            Close {files[shown]?.name}
          </button>
        )}
      </div>
    </Fold>
  );
}

export function ConfigPart({ bench }: { bench: Workbench }): VNode {
  return (
    <main class="config">
      <EditorPane bench={bench}>
        <OpenButton bench={bench} kind="config" label="Open…" />
        <OpenButton bench={bench} kind="layer" label="Add a layer…" />
      </EditorPane>
      <StudioView bench={bench} />
      <div class="panel">
        <Findings bench={bench} />
        <ArchetypeSelect bench={bench} />
        <Actions bench={bench} open />
        <OtherConfigs bench={bench} />
      </div>
    </main>
  );
}
