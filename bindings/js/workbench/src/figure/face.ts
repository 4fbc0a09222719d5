// The figure's face as a mesh with morph targets, which lies just over her head.

import {
  BufferGeometry,
  Color,
  EqualStencilFunc,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  ReplaceStencilOp,
} from "three";

import { HEAD } from "./body.js";
import { type Band, features, SHAPES, type Weights } from "./features.js";

const [COLUMNS, ROWS] = [17, 4];
const LAYERS = ["opening", "inside", "over"] as const;

function bands(weight: Weights): Band[] {
  return features(weight).sort((a, b) => LAYERS.indexOf(a.layer) - LAYERS.indexOf(b.layer));
}

/** A grid of vertices for each band, from the middle of the head. */
function positions(weight: Weights): number[] {
  const radius = HEAD.radius + 0.003;
  return bands(weight).flatMap((band) =>
    Array.from({ length: COLUMNS * ROWS }, (_, vertex) => {
      // Columns lie closer at the ends, where the curves are steep.
      const [x, top, bottom] = band.at(-Math.cos((Math.PI * Math.floor(vertex / ROWS)) / (COLUMNS - 1)));
      const y = top + ((bottom - top) * (vertex % ROWS)) / (ROWS - 1);
      return [x, y, Math.sqrt(radius * radius - x * x - y * y)];
    }).flat(),
  );
}

/** One for each layer. They are drawn in turn after the head, and the stencil keeps a pupil within its lids. */
function materials(): MeshBasicMaterial[] {
  const common = { vertexColors: true, transparent: true, depthWrite: false, stencilRef: 1 };
  return [
    new MeshBasicMaterial({ ...common, stencilWrite: true, stencilZPass: ReplaceStencilOp }),
    new MeshBasicMaterial({ ...common, stencilWrite: true, stencilFunc: EqualStencilFunc }),
    new MeshBasicMaterial(common),
  ];
}

export function faceMesh(): Mesh {
  const [geometry, rest] = [new BufferGeometry(), positions(() => 0)];
  const [indices, colors]: [number[], number[]] = [[], []];
  bands(() => 0).forEach(({ color, layer }, band) => {
    const start = indices.length;
    for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
      const vertex = band * COLUMNS * ROWS + cell;
      colors.push(...new Color(color).toArray());
      if (cell % ROWS < ROWS - 1 && cell < (COLUMNS - 1) * ROWS) {
        indices.push(vertex, vertex + 1, vertex + ROWS, vertex + 1, vertex + ROWS + 1, vertex + ROWS);
      }
    }
    geometry.addGroup(start, indices.length - start, LAYERS.indexOf(layer));
  });
  geometry.setIndex(indices);
  geometry.setAttribute("position", new Float32BufferAttribute(rest, 3));
  geometry.setAttribute("color", new Float32BufferAttribute(colors, 3));
  geometry.morphTargetsRelative = true;
  geometry.morphAttributes.position = SHAPES.map((name) => {
    const moves = positions((shape) => Number(shape === name)).map((value, index) => value - (rest[index] ?? 0));
    return Object.assign(new Float32BufferAttribute(moves, 3), { name });
  });
  return Object.assign(new Mesh(geometry, materials()), { name: "Face" });
}
