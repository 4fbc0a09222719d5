// What a tree has said and done, the answers that it waits for, and its blackboard.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { attempt } from "../notices.js";
import { Checkbox, Fold, Section } from "../widgets/controls.js";
import type { Workbench } from "../workbench.js";

export function Conversation({ bench: { player } }: { bench: Workbench }): VNode {
  const [log, request, list] = [player.log.value, player.request.value, useRef<HTMLDivElement>(null)];
  const answers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [log]);
  /** The button that was pressed goes away, so the keyboard's focus is kept just before the next ones. */
  const answer = (give: () => void) => (): void => {
    answers.current?.focus({ preventScroll: true });
    give();
  };
  return (
    <Section
      name="Dialogue"
      aside={
        <Checkbox
          label="Tasks end by themselves"
          checked={player.finishesTasks.value}
          onChange={(value) => (player.finishesTasks.value = value)}
        />
      }
    >
      <div ref={list} class="log" role="log" tabIndex={0} aria-label="Lines">
        {log.length === 0 && !request && <p class="hint">Press Play. You are the tree's partner.</p>}
        {log.map(({ who, text }) => (
          <p class={who} dir="auto">
            {text}
          </p>
        ))}
      </div>
      <div ref={answers} class="stack answers" tabIndex={-1}>
        {request?.kind === "dialogue" &&
          request.choices.map((text, choice) => (
            <button
              class="choice"
              dir="auto"
              onClick={answer(() => {
                player.choose(choice);
              })}
            >
              {text}
            </button>
          ))}
        {request?.kind === "task" && (
          <div class="heading">
            <span class="spacer">
              Task: <strong>{request.name}</strong>
            </span>
            <button
              onClick={answer(() => {
                player.finishTask(true);
              })}
            >
              Succeed
            </button>
            <button
              onClick={answer(() => {
                player.finishTask(false);
              })}
            >
              Fail
            </button>
          </div>
        )}
      </div>
    </Section>
  );
}

function BlackboardValue({ bench: { studio }, name }: { bench: Workbench; name: string }): VNode {
  const [npc, samples, input] = [studio.npc.value, studio.samples.value, useRef<HTMLInputElement>(null)];
  // A tree can set the value too. It is left alone while the designer types in it.
  useLayoutEffect(() => {
    if (input.current && input.current !== document.activeElement) {
      input.current.valueAsNumber = npc.getBlackboard(name);
    }
  }, [samples]);
  return (
    <label class="field">
      <span>{name}</span>
      <input
        ref={input}
        type="number"
        step="any"
        onInput={({ currentTarget }) => {
          attempt(() => {
            npc.setBlackboard(name, currentTarget.valueAsNumber || 0);
          });
        }}
      />
    </label>
  );
}

export function Blackboard({ bench, names }: { bench: Workbench; names: readonly string[] }): VNode {
  return (
    <Fold name="Blackboard" open>
      <div class="stack wide-labels">
        {names.map((name) => (
          <BlackboardValue key={name} bench={bench} name={name} />
        ))}
      </div>
      <p class="hint">1 is true, and 0 false.</p>
    </Fold>
  );
}
