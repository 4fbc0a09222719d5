// The plain controls that every part is made of.

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { type FileKind, openFiles } from "../open.js";
import { signed, title } from "../words.js";
import type { Workbench } from "../workbench.js";

export function Section(props: { name: string; aside?: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <section aria-label={props.name}>
      <div class="heading">
        <h2>{props.name}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}

export function Fold(props: { name: string; open?: boolean; children: ComponentChildren }): VNode {
  return (
    <details open={props.open ?? false}>
      <summary>{props.name}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

interface SliderProps {
  label: string;
  /** The whole name, where the label makes sense only under its heading. */
  fullName?: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  onChange: (value: number) => void;
}

export function Slider({ label, fullName, value, min, max, step = 0.01, onChange }: SliderProps): VNode {
  const id = useId();
  const percent = (at: number): string => `${String((100 * (Math.min(Math.max(at, min), max) - min)) / (max - min))}%`;
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        aria-label={fullName}
        {...{ min, max, step, value }}
        style={{ "--from": percent(Math.min(value, 0)), "--to": percent(Math.max(value, 0)) }}
        onInput={(event) => {
          onChange(event.currentTarget.valueAsNumber);
        }}
      />
      <span class="number">{value.toFixed(step < 1 ? 2 : 0)}</span>
    </div>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  /** Each is a name, or a value and what to call it. */
  options: readonly (T | readonly [T, string])[];
  onChange: (value: T) => void;
}

function pairs<T extends string>(options: ChoiceProps<T>["options"]): (readonly [T, string])[] {
  return options.map((option) => (typeof option === "string" ? [option, title(option)] : option));
}

export function Select<T extends string>({ label, value, options, onChange }: ChoiceProps<T>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => {
          onChange(event.currentTarget.value as T);
        }}
      >
        {pairs(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A choice among a few, all in view. */
export function Segments<T extends string>({ label, value, options, onChange }: ChoiceProps<T>): VNode {
  return (
    <div class="segments" role="group" aria-label={label}>
      {pairs(options).map(([option, text]) => (
        <button
          key={option}
          aria-pressed={option === value}
          onClick={() => {
            onChange(option);
          }}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

export function Checkbox(props: { label: string; checked: boolean; onChange: (checked: boolean) => void }): VNode {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => {
          props.onChange(event.currentTarget.checked);
        }}
      />
      {props.label}
    </label>
  );
}

/** Shows a value from 0 to 1, or with `isSigned` from -1 to 1. */
export function Meter(props: { label: string; value: number; color?: string; isSigned?: boolean }): VNode {
  const { label, value, color = "var(--accent)", isSigned = false } = props;
  const [start, length] = isSigned ? [50 + 50 * Math.min(value, 0), 50 * Math.abs(value)] : [0, 100 * value];
  return (
    <div class="slider">
      <span>{label}</span>
      <div
        class={isSigned ? "meter signed" : "meter"}
        role="meter"
        aria-label={label}
        aria-valuenow={Number(value.toFixed(2))}
        aria-valuemin={isSigned ? -1 : 0}
        aria-valuemax={1}
      >
        <div style={{ left: `${String(start)}%`, width: `${String(length)}%`, background: color }} />
      </div>
      <span class="number">{isSigned ? signed(value) : value.toFixed(2)}</span>
    </div>
  );
}

export function OpenButton({ bench, kind, label }: { bench: Workbench; kind: FileKind; label: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={kind === "config" || kind === "layer"}
        onChange={({ currentTarget }) => {
          void openFiles(bench, [...(currentTarget.files ?? [])], kind);
          // The same file can then be chosen again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** Shows an element that outlives the part which shows it, such as the editor with its history. */
export function Host({ element, class: className }: { element: HTMLElement; class: string }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    host.current?.append(element);
  }, [element]);
  return <div ref={host} class={className} />;
}
