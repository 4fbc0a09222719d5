// The cube of the three neurotransmitters, with the character's point in it.

import type { Chemistry, World } from "demeanor";
import type { VNode } from "preact";

import { feelingColor } from "../colors.js";
import type { Outline } from "../inspector.js";

type Levels = readonly [serotonin: number, noradrenaline: number, dopamine: number];

const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits): Levels => [bits & 1, (bits >> 1) & 1, bits >> 2]);

/** Serotonin runs to the right, noradrenaline up, and dopamine into the page. */
function project([serotonin, noradrenaline, dopamine]: Levels): { x: number; y: number } {
  return { x: 72 + 112 * serotonin + 48 * dopamine, y: 146 - 98 * noradrenaline - 36 * dopamine };
}

function path(...points: Levels[]): string {
  return `M${points
    .map(project)
    .map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`)
    .join("L")}`;
}

const EDGES = CORNERS.flatMap((corner, index) =>
  [1, 2, 4].map((bit) => path(corner, CORNERS[index | bit] ?? corner)),
).join("");

export function Cube({
  world,
  outline,
  chemistry,
  color,
}: {
  world: World;
  outline: Outline;
  chemistry: Chemistry;
  color: string;
}): VNode {
  const point: Levels = [chemistry.serotonin, chemistry.noradrenaline, chemistry.dopamine];
  const onFloor: Levels = [point[0], 0, point[2]];
  const [at, shadow] = [project(point), project(onFloor)];
  const levels = Object.entries(chemistry).map(([name, level]: [string, number]) => `${name} ${level.toFixed(2)}`);
  return (
    <svg class="cube" viewBox="0 0 304 168" role="img" aria-label={`The cube: ${levels.join(", ")}`}>
      <path class="floor" d={path([0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1])} />
      <path class="edges" d={EDGES} />
      {CORNERS.map((corner) => {
        const [serotonin, noradrenaline, dopamine] = corner;
        const { label } = world.classify({ serotonin, noradrenaline, dopamine }, "corners");
        const { x, y } = project(corner);
        return (
          <g fill={feelingColor(outline, label)}>
            <circle cx={x} cy={y} r={2.5} />
            <text
              x={x + (serotonin ? 5 : -5)}
              y={y + (noradrenaline || dopamine ? -1 : 18)}
              text-anchor={serotonin ? "start" : "end"}
            >
              {label}
            </text>
          </g>
        );
      })}
      <g class="axes" text-anchor="middle">
        <text x={128} y={161}>
          serotonin →
        </text>
        <text transform="translate(64 98) rotate(-90)">noradrenaline →</text>
        <text transform="translate(217 137) rotate(-37)">dopamine →</text>
      </g>
      <ellipse cx={shadow.x} cy={shadow.y} rx={6} ry={2.5} fill={color} opacity={0.35} />
      <path d={path(onFloor, point)} stroke={color} stroke-dasharray="2 3" />
      <path d={path([0.5, 0.5, 0.5], point)} stroke={color} stroke-width={2} stroke-linecap="round" />
      <circle cx={at.x} cy={at.y} r={6} fill={color} />
    </svg>
  );
}
