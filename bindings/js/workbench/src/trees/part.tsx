// Trees: the graph of a tree, its text, and the character that runs it.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

import { EditorPane } from "../config/pane.js";
import type { TreeNode } from "../inspector.js";
import { attempt } from "../notices.js";
import { Actions, Emotions } from "../stage/happenings.js";
import { ArchetypeSelect, ConditionsFold } from "../stage/settings.js";
import { StudioView } from "../studio/view.js";
import { Select } from "../widgets/controls.js";
import type { Workbench } from "../workbench.js";
import { Blackboard, Conversation } from "./conversation.js";
import { Graph } from "./graph.js";
import { type Layout, layOut, MAX_BOXES } from "./layout.js";

const ZOOM_STEP = 1.25;

function hint({ isCut }: Layout, hasFault: boolean): string {
  if (hasFault) {
    return "This is the last good config, whose lines may since have moved.";
  }
  return isCut ? `Only ${String(MAX_BOXES)} nodes are drawn.` : "Pick a node to see its text.";
}

export function TreesPart({ bench }: { bench: Workbench }): VNode {
  const { project, player, editor } = bench;
  const { trees, nodes } = project.good.value.outline;
  const tree = trees.find(({ name }) => name === player.shown.value) ?? trees[0];
  const root = tree && nodes[tree.root];
  const layout = useMemo(() => root && layOut(nodes, root), [root]);
  const [selected, zoom] = [useSignal<string | null>(null), useSignal(1)];
  const blackboard = [...new Set(layout?.boxes.flatMap(({ node }) => node.blackboard))];
  useLayoutEffect(() => player.begin(), [player]);

  const select = (node: TreeNode): void => {
    selected.value = node.name;
    editor.reveal(node, true);
  };
  return (
    <main class="trees">
      <div class="drawing">
        {tree && layout ? (
          <>
            <div class="toolbar">
              <Select
                label="Tree"
                value={tree.name}
                options={trees.map(({ name }) => [name, name] as const)}
                onChange={(name) => (player.shown.value = name)}
              />
              <button
                class="primary"
                onClick={() => {
                  attempt(() => {
                    player.start(tree.name);
                  });
                }}
              >
                Play
              </button>
              <button
                disabled={player.branch.value.length === 0}
                onClick={() => {
                  player.stop();
                }}
              >
                Stop
              </button>
              <span class="spacer hint">{hint(layout, project.check.value.faults.length > 0)}</span>
              <div class="segments">
                <button aria-label="Zoom out" disabled={zoom.value < 0.3} onClick={() => (zoom.value /= ZOOM_STEP)}>
                  −
                </button>
                <button aria-label="Zoom in" disabled={zoom.value > 2} onClick={() => (zoom.value *= ZOOM_STEP)}>
                  +
                </button>
              </div>
            </div>
            <Graph
              layout={layout}
              branch={player.branch.value}
              zoom={zoom.value}
              selected={selected.value}
              onSelect={select}
            />
          </>
        ) : (
          <p class="empty">
            This config has no tree. To begin one, write <code>[trees.greeter]</code>, and under it{" "}
            <code>{'root = { say = "Hello." }'}</code>.
          </p>
        )}
        {(selected.value !== null || !tree) && (
          <EditorPane bench={bench}>
            {tree && <button onClick={() => (selected.value = null)}>Hide the text</button>}
          </EditorPane>
        )}
      </div>
      <StudioView bench={bench} />
      <div class="panel">
        <Conversation bench={bench} />
        {blackboard.length > 0 && <Blackboard bench={bench} names={blackboard} />}
        <ArchetypeSelect bench={bench} />
        <Actions bench={bench} />
        <ConditionsFold bench={bench} />
        <Emotions bench={bench} />
      </div>
    </main>
  );
}
