// A plot of lines over time.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import UPlot from "uplot";

import { COLORS } from "../colors.js";

export interface PlotProps {
  label: string;
  /** These must not change while the plot is shown. */
  lines: readonly { name: string; color: string }[];
  range: [number, number];
  height: number;
  formatTime: (time: number) => string;
  /** Each sample is a time, and then a value for each line. */
  samples: readonly (readonly number[])[];
}

export function Plot({ label, lines, range, height, formatTime, samples }: PlotProps): VNode {
  const [host, plot] = [useRef<HTMLDivElement>(null), useRef<UPlot | null>(null)];
  useEffect(() => {
    const element = host.current ?? document.createElement("div");
    const axis = {
      stroke: COLORS.muted,
      font: "11px system-ui",
      ticks: { show: false },
      grid: { stroke: COLORS.line, width: 1 },
    };
    const options: UPlot.Options = {
      width: element.clientWidth,
      height,
      padding: [8, 18, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range } },
      axes: [
        { ...axis, size: 22, space: 70, values: (_, times) => times.map(formatTime) },
        { ...axis, size: 34, space: 20 },
      ],
      series: [{}, ...lines.map(({ color }) => ({ stroke: color, width: 2, points: { show: false } }))],
    };
    const made = new UPlot(options, [[], ...lines.map(() => [])], element);
    const observer = new ResizeObserver(() => {
      made.setSize({ width: element.clientWidth, height });
    });
    observer.observe(element);
    plot.current = made;
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, []);
  useEffect(() => {
    const column = (index: number): number[] => samples.map((sample) => sample[index] ?? 0);
    plot.current?.setData([column(0), ...lines.map((_, index) => column(index + 1))]);
  });
  return (
    <figure aria-label={label}>
      <div ref={host} class="plot" style={{ height: `${String(height)}px` }} />
      <figcaption class="legend">
        {lines.map(({ name, color }) => (
          <span key={name} style={{ "--color": color }}>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
