// The 3D view with its buttons and its caption.

import type { ComponentChildren, VNode } from "preact";

import { feelingColor } from "../colors.js";
import { Host, Segments } from "../widgets/controls.js";
import { title } from "../words.js";
import type { Workbench } from "../workbench.js";

export function FeelingCaption({ bench: { studio, project } }: { bench: Workbench }): VNode {
  const hasBegun = studio.samples.value.length > 0;
  const { label, magnitude } = studio.npc.value.feeling;
  return (
    <p class="caption" data-testid="feeling" style={{ color: feelingColor(project.good.value.outline, label) }}>
      <strong>{title(label)}</strong> {hasBegun && magnitude > 0 && <span class="number">{magnitude.toFixed(2)}</span>}
    </p>
  );
}

export function StudioView({ bench, children }: { bench: Workbench; children?: ComponentChildren }): VNode {
  const { viewport } = bench.studio;
  return (
    <div class="view">
      <Host class="fill" element={viewport.element} />
      {children ?? <FeelingCaption bench={bench} />}
      <div class="camera">
        <Segments
          label="Framing"
          options={["body", "face"]}
          value={viewport.framing.value}
          onChange={(framing) => (viewport.framing.value = framing)}
        />
        <div class="segments">
          <button
            aria-label="Move the camera left"
            onClick={() => {
              viewport.orbit(30);
            }}
          >
            ↶
          </button>
          <button
            aria-label="Move the camera right"
            onClick={() => {
              viewport.orbit(-30);
            }}
          >
            ↷
          </button>
        </div>
      </div>
    </div>
  );
}
