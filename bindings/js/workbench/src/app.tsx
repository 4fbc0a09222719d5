// The frame of the page: its header, the part that is shown, the notice, and dropping files.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { ConfigPart } from "./config/part.js";
import { notice } from "./notices.js";
import { openFiles } from "./open.js";
import { part, PARTS } from "./parts.js";
import { StagePart } from "./stage/part.js";
import { TownPart } from "./town/part.js";
import { TreesPart } from "./trees/part.js";
import { TunePart } from "./tune/part.js";
import { counted, title } from "./words.js";
import type { Workbench } from "./workbench.js";

const VIEWS = { stage: StagePart, tune: TunePart, config: ConfigPart, trees: TreesPart, town: TownPart };

function ConfigStatus({ bench: { project } }: { bench: Workbench }): VNode {
  const { length } = project.check.value.faults;
  return (
    <a href="#config" class={`status ${length > 0 ? "bad" : "good"}`}>
      {length > 0 ? `${counted(length, "fault")} in the config` : "Config is live"}
    </a>
  );
}

function Notice(): VNode {
  const shown = notice.value;
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <div class={`notice ${shown.isError ? "bad" : "good"}`}>
          <p role={shown.isError ? "alert" : "status"}>{shown.text}</p>
          <button onClick={() => (notice.value = null)}>Dismiss</button>
        </div>
      )}
    </div>
  );
}

export function App({ bench }: { bench: Workbench }): VNode {
  const isDropping = useSignal(false);
  const View = VIEWS[part.value];
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  return (
    <div
      class="app"
      onDragOver={(event) => {
        if (hasFiles(event)) {
          event.preventDefault();
          isDropping.value = true;
        }
      }}
      onDragLeave={() => (isDropping.value = false)}
      onDropCapture={(event) => {
        isDropping.value = false;
        if (hasFiles(event)) {
          // The editor would otherwise paste the file's contents.
          event.stopPropagation();
          event.preventDefault();
          void openFiles(bench, [...(event.dataTransfer?.files ?? [])]);
        }
      }}
    >
      <header>
        <h1>
          Demeanor <span>workbench</span>
        </h1>
        <nav aria-label="Parts">
          {PARTS.map((name) => (
            <a key={name} href={`#${name}`} aria-current={name === part.value ? "page" : undefined}>
              {title(name)}
            </a>
          ))}
        </nav>
        <ConfigStatus bench={bench} />
      </header>
      <View bench={bench} />
      <Notice />
      {isDropping.value && <div class="drop">Drop a model, a config or a save. It stays on this computer.</div>}
    </div>
  );
}
