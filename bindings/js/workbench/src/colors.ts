// The colours that canvases need too, and so are not in the style sheets.

import type { FeelingLabel } from "demeanor";

import type { Outline } from "./inspector.js";

export const COLORS = { text: "#e9e6df", muted: "#9ba1ad", line: "#343945", accent: "#f2b95c", ground: "#15171c" };

const BY_FAMILY: Partial<Record<string, string>> = {
  joy: "#f5cf5a",
  sadness: "#6fa3f2",
  anger: "#f4736a",
  fear: "#58c79a",
  disgust: "#c08af0",
  anticipation: "#f59f55",
  surprise: "#5cc9e0",
};

export function familyColor(family: string | undefined): string {
  return BY_FAMILY[family ?? ""] ?? COLORS.muted;
}

export function feelingColor({ families }: Outline, label: FeelingLabel): string {
  return familyColor(families.find(({ labels }) => labels.includes(label))?.name);
}

/** Red for dislike, grey for none and blue for liking. Weak attitudes are the usual ones, so they get more of the scale. */
export function attitudeColor(attitude: number): string {
  const [neutral, full] = [[128, 134, 148], attitude < 0 ? [255, 84, 72] : [70, 185, 255]];
  const share = Math.min(1, 1.25 * Math.sqrt(Math.abs(attitude)));
  return `rgb(${neutral.map((part, index) => Math.round(part + share * ((full[index] ?? 0) - part))).join(" ")})`;
}
