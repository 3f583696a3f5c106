import { boundParameterName, parameterRuleSchema } from "@slotwork/core/layer";
import { TIME_BINDINGS } from "@slotwork/core/trigger";
import type { ReactNode } from "react";
import { ValueEditor } from "@/features/values/value-editor";
import { useSetAside } from "@/lib/set-aside";
import { Checkbox, CommitInput, Labelled, Select, Textarea } from "@/ui/form";
import type { RuleFieldsProps } from "./narrowing-fields";
import { Narrowings } from "./narrowing-fields";
import { RuleText } from "./rule-text";

/** A layer can say yes, say no, or leave a field to the layers before it. */
export function FlagSelect({
  label,
  yes,
  no,
  value,
  error,
  onValue,
}: {
  label: string;
  yes: string;
  no: string;
  value: boolean | undefined;
  error?: string;
  onValue: (value: boolean | undefined) => void;
}): ReactNode {
  return (
    <Labelled label={label} error={error}>
      <Select
        value={String(value ?? "")}
        options={[
          ["", "As before"],
          ["true", yes],
          ["false", no],
        ]}
        onValue={(chosen) => onValue(chosen ? chosen === "true" : undefined)}
      />
    </Labelled>
  );
}

export const BINDINGS = [
  ["", "A fixed value, or none"],
  ["caller:email", "The caller's e-mail address"],
  ["caller:id", "The caller's id"],
  ["ask", "A person, asked at each call"],
  ["param:", "A parameter of the graph"],
  ...TIME_BINDINGS.map((bind) => [bind, `A date: ${bind.slice("time:".length).replaceAll("_", " ")}`] as const),
] as const;

export function ParameterRuleFields(props: RuleFieldsProps): ReactNode {
  const { field, rule, errorAt, canLock, onPatch } = props;
  const isBoundToParameter = rule.bind?.startsWith("param:");
  const binding = isBoundToParameter ? "param:" : (rule.bind ?? "");
  const bindFor = useSetAside(rule.enabled, rule.bind);
  const sourceFor = useSetAside(binding, { bind: rule.bind, default: rule.default });
  const chooseEnabled = (enabled: boolean | undefined): void => {
    const earlier = bindFor(enabled);
    onPatch({ enabled, bind: enabled === false ? (rule.bind ?? earlier) : undefined });
  };
  const chooseBinding = (next: string): void =>
    onPatch(sourceFor(next) ?? { bind: next === "param:" ? next + field.name : next || undefined, default: undefined });
  if (
    field.name.endsWith("/*") &&
    [rule.enabled, rule.default, rule.bind, rule.rename].every((set) => set === undefined)
  )
    return (
      <div className="grid items-start gap-3 @md:grid-cols-2">
        <Narrowings {...props} />
      </div>
    );
  return (
    <div className="grid items-start gap-3 @md:grid-cols-2">
      <FlagSelect
        label="The model"
        yes="Sees it"
        no="Does not see it"
        error={errorAt("enabled")}
        value={rule.enabled}
        onValue={chooseEnabled}
      />
      {(rule.enabled === false || rule.bind) && (
        <Labelled label="Its value is" error={errorAt("bind")}>
          <Select value={binding} options={BINDINGS} onValue={chooseBinding} />
        </Labelled>
      )}
      {isBoundToParameter && (
        <Labelled label="The parameter's name">
          <CommitInput
            value={boundParameterName(rule.bind) ?? ""}
            onCommit={(name) => onPatch({ bind: `param:${name || field.name}` })}
          />
        </Labelled>
      )}
      {!rule.bind && (
        <ValueEditor
          mayBeEmpty
          label={rule.enabled === false ? "Fixed value" : "Default"}
          keptName="Default"
          error={errorAt("default")}
          field={field}
          value={rule.default}
          onValue={(value) => onPatch({ default: value })}
        />
      )}
      <Narrowings {...props} />
      <RuleText
        isName
        label="Name for the model"
        placeholder={field.name.split("/").at(-1)}
        schema={parameterRuleSchema.shape.rename}
        error={errorAt("rename")}
        value={rule.rename}
        onValue={(rename) => onPatch({ rename })}
      />
      <Labelled label="Description for the model">
        <Textarea
          placeholder={field.description}
          value={rule.description ?? ""}
          onChange={(event) => onPatch({ description: event.target.value || undefined })}
        />
      </Labelled>
      {canLock && (
        <Checkbox
          label="Lock against later contexts"
          checked={rule.locked ?? false}
          onChecked={(locked) => onPatch({ locked: locked || undefined })}
        />
      )}
    </div>
  );
}
