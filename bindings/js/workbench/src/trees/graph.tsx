// A tree as boxes and links, with its running branch lit.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { TreeNode } from "../inspector.js";
import { BOX, type Box, type Layout } from "./layout.js";

/** Below this scale the words cannot be read, so a graph that is to fit scrolls instead. */
const SMALLEST_FIT = 0.72;

function pixels(length: number): string {
  return `${String(length)}px`;
}

function link({ x, y, parent }: Box): string {
  const [fromX, fromY, toY] = [(parent?.x ?? x) + BOX.width, (parent?.y ?? y) + BOX.height / 2, y + BOX.height / 2];
  const middle = (fromX + x) / 2;
  return parent ? ["M", fromX, fromY, "C", middle, fromY, middle, toY, x, toY].join(" ") : "";
}

/** The name that the designer gave a node. One that is written in place has none. */
function ownName({ name }: TreeNode): string {
  const [tree = "", own = "", position] = name.split(".");
  return position === undefined ? (own === "root" ? tree : own) : "";
}

interface GraphProps {
  layout: Layout;
  branch: readonly string[];
  /** A factor on the scale at which the graph fits. */
  zoom: number;
  selected: string | null;
  onSelect: (node: TreeNode) => void;
}

export function Graph({ layout: { boxes, width, height }, branch, zoom, selected, onSelect }: GraphProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(width);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      setRoom(entry?.contentRect.width ?? width);
    });
    if (frame.current) {
      observer.observe(frame.current);
    }
    return () => {
      observer.disconnect();
    };
  }, []);
  const scale = zoom * Math.min(1, Math.max(SMALLEST_FIT, room / width));
  // A subtree's root may stand anywhere in the branch.
  const start = branch.indexOf(boxes[0]?.node.name ?? "");
  const isLit = ({ names }: Box): boolean => start >= 0 && names.every((name, depth) => name === branch[start + depth]);
  const leaf = boxes.findLast(isLit);
  useLayoutEffect(() => {
    const element = frame.current;
    if (leaf && element) {
      const [left, top] = [(leaf.x + BOX.width / 2) * scale, (leaf.y + BOX.height / 2) * scale];
      element.scrollTo({
        left: left - element.clientWidth / 2,
        top: top - element.clientHeight / 2,
        behavior: "smooth",
      });
    }
  }, [leaf]);

  return (
    <div ref={frame} class="graph" role="group" aria-label="The tree's nodes">
      <div class="sheet" style={{ width: pixels(width), height: pixels(height), zoom: String(scale) }}>
        <svg width={width} height={height} aria-hidden="true">
          <path d={boxes.map(link).join(" ")} />
          <path class="lit" d={boxes.filter(isLit).map(link).join(" ")} />
        </svg>
        {boxes.map((box) => {
          const { node, caption } = box;
          const words = node.detail || ownName(node);
          return (
            <button
              class={`node ${node.children.length > 0 ? "branching" : node.keyword}`}
              style={{ left: pixels(box.x), top: pixels(box.y), width: pixels(BOX.width), height: pixels(BOX.height) }}
              title={[caption, `${node.name}, line ${String(node.line)}`, node.detail].filter(Boolean).join("\n")}
              data-node={node.name}
              aria-current={isLit(box) ? "step" : undefined}
              aria-pressed={node.name === selected}
              onClick={() => {
                onSelect(node);
              }}
            >
              {caption && <span class="branch">{caption}</span>}
              <span class={words ? "keyword" : "words"}>{node.keyword.replaceAll("_", " ") || "nothing more"}</span>
              {words && <span class="words">{words}</span>}
            </button>
          );
        })}
      </div>
    </div>
  );
}
