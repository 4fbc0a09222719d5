// A slider for each number of a posture or a face. The keys, their ranges and their meanings come from the library.

import type { VNode } from "preact";

import type { Field } from "../inspector.js";
import { attempt } from "../notices.js";
import { Select, Slider } from "../widgets/controls.js";
import { title } from "../words.js";
import type { Tuner } from "./tuner.js";

/** What to call each number of a list. */
const ITEMS: Partial<Record<string, readonly string[]>> = {
  shift: ["left", "up", "forward"],
  hips_degrees: ["bend", "turn", "lean"],
  spine_degrees: ["bend", "turn", "lean"],
  head_degrees: ["bend", "turn", "lean"],
  shoulders_degrees: ["raise", "forward"],
  look: ["at the peak", "afterward"],
  upper_degrees: ["raise", "outward"],
  forearm_degrees: ["raise", "outward"],
  wrist_degrees: ["turn", "bend"],
  goal: ["outward", "up", "forward"],
};

/** A peak may last ten minutes, and a slider that long would be too coarse. It grows to fit a value that is typed. */
const USUAL_MAX_SECONDS = 10;

function Control({ tuner, path, field }: { tuner: Tuner; path: readonly string[]; field: Field }): VNode | null {
  const name = title(field.key.replace(/_degrees$/, ""));
  const set = (value: number | number[] | string): void => {
    attempt(() => {
      tuner.set([...path, field.key], value);
    });
  };
  if ("options" in field) {
    return <Select label={name} value={field.chosen} options={field.options} onChange={set} />;
  }
  if ("fields" in field) {
    return null;
  }
  const { key, values } = field;
  const [min, limit] = [Number(field.min.toFixed(2)), Number(field.max.toFixed(2))];
  const max = key.endsWith("_seconds") ? Math.min(limit, Math.max(USUAL_MAX_SECONDS, ...values)) : limit;
  const step = key.endsWith("_degrees") ? 1 : key.endsWith("_seconds") ? 0.05 : 0.01;
  return (
    <>
      {values.map((value, index) => {
        const label = values.length > 1 ? `${name} ${ITEMS[key]?.[index] ?? String(index + 1)}` : name;
        const change = (next: number): void => {
          set(values.length > 1 ? values.with(index, next) : next);
        };
        return (
          <Slider
            key={label}
            fullName={[...path, label].join(" ")}
            {...{ label, min, max, step, value }}
            onChange={change}
          />
        );
      })}
    </>
  );
}

export function Fields({
  tuner,
  path,
  fields,
}: {
  tuner: Tuner;
  path: readonly string[];
  fields: readonly Field[];
}): VNode {
  const explain = (field: Field): void => {
    // The meaning of a key may build on that of an earlier one.
    const full = fields.slice(0, fields.indexOf(field) + 1).findLast(({ about }) => !about.startsWith("The same for"));
    const parts = [...new Set([full ?? field, field])].map(({ key, about }) => `${key}: ${about}`);
    tuner.explanation.value = parts.join("\n");
  };
  return (
    <fieldset class="stack wide-labels">
      {fields
        .filter((field) => !("fields" in field))
        .map((field) => (
          <div
            key={field.key}
            class="key"
            onPointerEnter={() => {
              explain(field);
            }}
            onFocusIn={() => {
              explain(field);
            }}
          >
            <Control tuner={tuner} path={path} field={field} />
          </div>
        ))}
    </fieldset>
  );
}

/** The fields of a table below these, such as those of `peak.left`. */
export function fieldsAt(fields: readonly Field[], path: readonly string[]): readonly Field[] {
  return path.reduce(
    (outer, key) => outer.flatMap((field) => (field.key === key && "fields" in field ? field.fields : [])),
    fields,
  );
}
