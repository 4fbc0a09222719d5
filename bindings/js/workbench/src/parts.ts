// Which of the five parts is shown. It is kept in the address, so that it outlasts a reload and Back works.

import { signal } from "@preact/signals";

export const PARTS = ["stage", "tune", "config", "trees", "town"] as const;
export type Part = (typeof PARTS)[number];

function partInAddress(): Part {
  return PARTS.find((name) => location.hash === `#${name}`) ?? "stage";
}

export const part = signal(partInAddress());

addEventListener("hashchange", () => {
  part.value = partInAddress();
});

export function goTo(name: Part): void {
  part.value = name;
  location.hash = name;
}
