import { LIMITS, withoutUndefined } from "@slotwork/core/common";
import { printArgumentText, readArgumentText } from "@slotwork/core/edit";
import type { Each, Repeat, StepType } from "@slotwork/core/graph";
import { LOOP_DEFAULTS, loopOf } from "@slotwork/core/graph";
import { fieldOf } from "@slotwork/core/parameter";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import { useState } from "react";
import { PromptEditor } from "@/features/editor/prompt/prompt-editor";
import { useStepSetAside } from "@/features/editor/state/set-aside";
import { NumberEditor } from "@/features/values/value-editor";
import { cn } from "@/ui/cn";
import { Labelled, Select } from "@/ui/form";
import { BLANK_COMPARISON, ConditionEditor } from "./condition-editor";
import type { SettingsProps } from "./configure";

const WRITTEN_LIST = fieldOf("List", { type: "json" });

function EachFields({ step, configure, each }: SettingsProps<StepType> & { each: Each }): ReactNode {
  const patch = (fields: Partial<Each>): void => configure({ each: withoutUndefined({ ...each, ...fields }) });
  const [typed, setTyped] = useState<{ text: string; list: Each["in"] }>();
  const type = (text: string): void => {
    const read = readArgumentText(WRITTEN_LIST, text);
    const list = Array.isArray(read) ? read : text;
    setTyped({ text, list });
    patch({ in: list });
  };
  return (
    <>
      <PromptEditor
        wants="list"
        label="The list"
        placeholder="Type @ for a list"
        hint="In this step, @Item is one of them. Its output is a list of the results."
        stepId={step.id}
        value={typed && equal(typed.list, each.in) ? typed.text : printArgumentText(each.in)}
        onValue={type}
      />
      <div className="grid grid-cols-2 items-start gap-3">
        <NumberEditor
          label="Items at a time"
          hint={`${LOOP_DEFAULTS.concurrency} unless set.`}
          bounds={{ integer: true, minimum: 1, maximum: LIMITS.listItems }}
          value={each.concurrency}
          onValue={(concurrency) => patch({ concurrency })}
        />
        <Labelled label="If an item fails">
          <Select
            value={each.onError ?? "fail"}
            options={[
              ["fail", "Fail the step"],
              ["continue", "Note it and go on"],
            ]}
            onValue={(onError) => patch({ onError })}
          />
        </Labelled>
      </div>
    </>
  );
}

function RepeatFields({ step, configure, repeat }: SettingsProps<StepType> & { repeat: Repeat }): ReactNode {
  const patch = (fields: Partial<Repeat>): void => configure({ repeat: withoutUndefined({ ...repeat, ...fields }) });
  return (
    <>
      <p className="-mt-1 text-muted text-xs">
        It is checked after each round. @Last round is what the latest one gave.
      </p>
      <ConditionEditor step={step} value={repeat.until} onValue={(until) => patch({ until })} />
      <div className="grid grid-cols-2 items-start gap-3">
        <NumberEditor
          label="Most rounds"
          hint={`${LOOP_DEFAULTS.max} unless set.`}
          bounds={{ integer: true, minimum: 1, maximum: LIMITS.rounds }}
          value={repeat.max}
          onValue={(max) => patch({ max })}
        />
        <Labelled label="After the last">
          <Select
            value={repeat.atMax ?? "fail"}
            options={[
              ["fail", "Fail the step"],
              ["continue", "Go on with it"],
            ]}
            onValue={(atMax) => patch({ atMax })}
          />
        </Labelled>
      </div>
    </>
  );
}

const FRESH = { once: {}, each: { each: { in: "" } }, repeat: { repeat: { until: BLANK_COMPARISON } } };

export function LoopSettings(props: SettingsProps<StepType>): ReactNode {
  const { each, repeat } = loopOf(props.step);
  const mode = each ? "each" : repeat ? "repeat" : "once";
  const settingsFor = useStepSetAside(props.step, "loop", mode, { each, repeat });
  const choose = (next: typeof mode): void => {
    const earlier = settingsFor(
      next,
      !equal(withoutUndefined({ each, repeat }), FRESH[mode]) &&
        "How it repeated is set aside. Choose that again, or undo, to get it back.",
    );
    props.configure({ each: undefined, repeat: undefined, ...(earlier ?? FRESH[next]) });
  };
  return (
    <section aria-label="Repeating" className={cn("flex flex-col gap-3", mode !== "once" && "rounded-lg border p-3")}>
      <Labelled label="It runs">
        <Select
          value={mode}
          options={[
            ["once", "Once"],
            ["each", "For each item of a list"],
            ["repeat", "Until a condition holds"],
          ]}
          onValue={choose}
        />
      </Labelled>
      {each ? <EachFields {...props} each={each} /> : repeat && <RepeatFields {...props} repeat={repeat} />}
    </section>
  );
}
