import { edgeKey, labelRoute } from "@slotwork/core/edit";
import type { RouteRule, Step } from "@slotwork/core/graph";
import { isErrorEdge, labelWarning, OTHERWISE_ROUTE, stepsById, stepTitle } from "@slotwork/core/graph";
import { ArrowUpIcon, XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useStepSetAside } from "@/features/editor/state/set-aside";
import { useGraphEditor, useScope } from "@/features/editor/state/store";
import { useStableKeys } from "@/lib/stable-keys";
import { IconButton } from "@/ui/button";
import { CommitInput, Labelled, Select } from "@/ui/form";
import { BLANK_COMPARISON, ConditionEditor } from "./condition-editor";
import type { SettingsProps } from "./configure";
import { ModelField, ModelTuning } from "./model-settings";

/** One rule for each label, in the order in which they are tried. */
function Rules({ step, configure, labels }: SettingsProps<"route"> & { labels: string[] }): ReactNode {
  const { rules: stored = [] } = step.configuration;
  const unruled = labels.filter((label) => label !== OTHERWISE_ROUTE && !stored.some(({ route }) => route === label));
  const rules = [...stored, ...unruled.map((route): RouteRule => ({ route, when: BLANK_COMPARISON }))];
  const keys = useStableKeys(
    rules.map(({ route }) => route),
    rules.map(({ when }) => when),
  );
  return [...rules.entries()].map(([position, rule]) => (
    <fieldset
      key={keys[position]}
      aria-label={`Rule for ${rule.route}`}
      className="flex min-w-0 flex-col gap-2 rounded-lg border p-2"
    >
      <div className="flex h-8 items-center gap-1">
        <span className="flex-1 truncate font-medium">
          {position === 0 ? "Take" : "Or else"} “{rule.route}” if
        </span>
        {position > 0 && (
          <IconButton
            label="Try this rule earlier"
            icon={ArrowUpIcon}
            onClick={() => configure({ rules: rules.toSpliced(position, 1).toSpliced(position - 1, 0, rule) })}
          />
        )}
        {!unruled.includes(rule.route) && (
          <IconButton
            label="Remove this rule"
            icon={XIcon}
            onClick={() => configure({ rules: stored.toSpliced(position, 1) })}
          />
        )}
      </div>
      <ConditionEditor
        step={step}
        value={rule.when}
        onValue={(when) => configure({ rules: rules.with(position, { ...rule, when }) })}
      />
    </fieldset>
  ));
}

export function RouteSettings({ step, configure }: SettingsProps<"route">): ReactNode {
  const editor = useGraphEditor();
  const { document, scopeId, scope } = useScope();
  const { by = "match", model, rules } = step.configuration;
  const rulesFor = useStepSetAside(step, "by", by, rules);
  const choose = (chosen: typeof by): void => {
    const notice = "Its rules are set aside. Choose them again, or undo, to get them back.";
    configure({ by: chosen, rules: rulesFor(chosen, Boolean(rules?.length) && notice) });
  };
  const branches = [...scope.edges.entries()].filter(([, edge]) => edge.from === step.id && !isErrorEdge(edge));
  const keys = useStableKeys(
    branches.map(([, edge]) => edgeKey(edge)),
    branches.map(([, { from, to }]) => [from, to]),
  );
  return (
    <>
      <Labelled label="The branch is chosen by">
        <Select
          value={by}
          options={[
            ["match", "Matching the text"],
            ["rule", "Rules"],
            ["model", "A model"],
          ]}
          onValue={choose}
        />
      </Labelled>
      {by === "model" && (
        <>
          <ModelField model={model} onModel={(next) => configure({ model: next })} />
          <ModelTuning settings={step.configuration} configure={configure} />
        </>
      )}
      <p className="text-muted text-xs">
        For a new branch, add a step while this one is selected, or drag from its right dot to a step.
      </p>
      {branches.map(([index, edge], position) => (
        <Labelled
          key={keys[position]}
          label={`Go to ${stepTitle(stepsById(document, scopeId).get(edge.to) as Step)} on`}
          hint={
            edge.route === OTHERWISE_ROUTE &&
            `* takes whatever no other branch does.${by === "rule" ? " Name it to give it a rule." : ""}`
          }
          error={by === "match" ? labelWarning(edge.route ?? "") : undefined}
        >
          <CommitInput
            value={edge.route ?? ""}
            onCommit={(route) =>
              editor.edit((current) => labelRoute(current, scopeId, index, route || OTHERWISE_ROUTE))
            }
          />
        </Labelled>
      ))}
      {by === "rule" && (
        <Rules
          step={step}
          configure={configure}
          labels={[...new Set(branches.flatMap(([, { route }]) => route ?? []))]}
        />
      )}
    </>
  );
}
