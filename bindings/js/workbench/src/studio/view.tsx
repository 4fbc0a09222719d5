// The 3D view with its buttons and its caption.

import type { ComponentChildren, VNode } from "preact";

import { feelingColor } from "../colors.js";
import { Host } from "../widgets/controls.js";
import { title } from "../words.js";
import type { Workbench } from "../workbench.js";

function FeelingCaption({ bench: { studio, project } }: { bench: Workbench }): VNode {
  const { label, magnitude } = studio.read().feeling;
  return (
    <p class="caption" data-testid="feeling" style={{ color: feelingColor(project.good.value.outline, label) }}>
      <strong>{title(label)}</strong> {magnitude > 0 && <span class="number">{magnitude.toFixed(2)}</span>}
    </p>
  );
}

export function StudioView({ bench, children }: { bench: Workbench; children?: ComponentChildren }): VNode {
  const { viewport } = bench.studio;
  const isClose = viewport.framing.value === "face";
  return (
    <div class="view">
      <Host class="fill" element={viewport.element} />
      {children ?? <FeelingCaption bench={bench} />}
      <div class="camera segments" role="group" aria-label="Camera">
        <button
          aria-label="Move the camera left"
          onClick={() => {
            viewport.orbit(30);
          }}
        >
          ‹
        </button>
        <button aria-pressed={isClose} onClick={() => (viewport.framing.value = isClose ? "body" : "face")}>
          Close-up
        </button>
        <button
          aria-label="Move the camera right"
          onClick={() => {
            viewport.orbit(-30);
          }}
        >
          ›
        </button>
      </div>
    </div>
  );
}
