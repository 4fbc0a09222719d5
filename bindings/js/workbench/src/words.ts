// Numbers and names as the page shows them.

import type { Id, Mood } from "demeanor";

/** `steal_item` as `Steal item`. */
export function title(name: string): string {
  const words = name.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function signed(value: number): string {
  const digits = Math.abs(value).toFixed(2);
  return Number(digits) === 0 ? digits : `${value < 0 ? "−" : "+"}${digits}`;
}

export function moodName({ strength, octant }: Mood): string {
  return strength === "neutral" ? "Neutral" : `${title(octant)}, ${strength}`;
}

/** A span of the calendar in its largest whole unit. */
export function span(seconds: number): string {
  const units = [
    [86_400, "day"],
    [3600, "hour"],
    [60, "minute"],
  ] as const;
  const [length, unit] = units.find(([length]) => seconds >= length) ?? [1, "second"];
  return counted(Math.floor(seconds / length), unit);
}

export function parseId(digits: string): Id {
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits);
}
