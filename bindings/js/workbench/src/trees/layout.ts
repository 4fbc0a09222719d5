// Places the boxes of a tree: the root at the left, and each node's children in their order from the top down.

import { hierarchy, tree } from "d3-hierarchy";

import type { TreeNode } from "../inspector.js";

export const BOX = { width: 146, height: 46, captionHeight: 18 };
const GAP = { across: 26, down: 10 };
const MARGIN = 16;
/** A node is drawn at each use, so a small config can make a vast graph. */
export const MAX_BOXES = 600;

/** One use of a node. */
interface Use {
  node: TreeNode;
  /** What its parent chooses it by. */
  caption: string;
  /** The full names of the nodes from the root down to it. */
  names: string[];
  children: Use[];
}

export interface Box extends Omit<Use, "children"> {
  x: number;
  y: number;
  parent: { x: number; y: number } | null;
}

export interface Layout {
  /** In the order of reading: each node before its children. */
  boxes: Box[];
  width: number;
  height: number;
  /** Whether the deepest nodes were left out. */
  isCut: boolean;
}

export function layOut(nodes: readonly TreeNode[], root: TreeNode): Layout {
  const top: Use = { node: root, caption: "", names: [root.name], children: [] };
  const uses = [top];
  let isCut = false;
  for (const use of uses) {
    const shown = use.node.children.slice(0, MAX_BOXES - uses.length);
    isCut ||= shown.length < use.node.children.length;
    use.children = shown.flatMap((child, index) => {
      const node = nodes[child];
      return node
        ? { node, caption: use.node.branches[index] ?? "", names: [...use.names, node.name], children: [] }
        : [];
    });
    uses.push(...use.children);
  }

  const rowHeight = BOX.height + GAP.down;
  const placed = tree<Use>()
    .nodeSize([rowHeight, BOX.width + GAP.across])
    .separation((a, b) => 1 + (a.data.caption || b.data.caption ? BOX.captionHeight / rowHeight : 0))(hierarchy(top));
  const highest = Math.min(...placed.descendants().map(({ x }) => x)) - BOX.captionHeight;
  // The library lays a tree out downward, so its axes are swapped.
  const placeOf = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({
    x: y + MARGIN,
    y: x - highest + MARGIN,
  });
  const boxes: Box[] = [];
  placed.eachBefore((point) =>
    boxes.push({ ...point.data, ...placeOf(point), parent: point.parent && placeOf(point.parent) }),
  );
  return {
    boxes,
    isCut,
    width: Math.max(...boxes.map(({ x }) => x)) + BOX.width + MARGIN,
    height: Math.max(...boxes.map(({ y }) => y)) + BOX.height + MARGIN,
  };
}
