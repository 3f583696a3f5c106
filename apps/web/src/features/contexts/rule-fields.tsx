import type { Json } from "@slotwork/core/common";
import { tryParseJson } from "@slotwork/core/common";
import type { ParameterRule } from "@slotwork/core/layer";
import { boundParameterName, LONGEST_RENAME } from "@slotwork/core/layer";
import type { Field } from "@slotwork/core/parameter";
import { printLines, readLines } from "@slotwork/core/parameter";
import type { ReactNode } from "react";
import { draftOfText, readDraft } from "@/features/values/draft";
import { PARAMETER_LOOKS } from "@/features/values/parameter-looks";
import { NumberEditor, ValueEditor } from "@/features/values/value-editor";
import type { ErrorAt } from "@/lib/errors";
import { useFieldKey } from "@/lib/kept";
import { useSetAside } from "@/lib/set-aside";
import { Checkbox, CommitInput, Input, Labelled, ParsedText, Select, Textarea } from "@/ui/form";
import { useTyping } from "@/ui/use-typing";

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

const BINDINGS = [
  ["", "A fixed value, or none"],
  ["caller:email", "The caller's e-mail address"],
  ["caller:id", "The caller's id"],
  ["ask", "A person, asked at each call"],
  ["param:", "A parameter of the graph"],
] as const;

interface RuleFieldsProps {
  field: Field;
  rule: ParameterRule;
  errorAt: ErrorAt;
  canLock: boolean;
  onPatch: (patch: ParameterRule) => void;
}

function Narrowings({ field, rule, errorAt, onPatch }: RuleFieldsProps): ReactNode {
  const { input } = PARAMETER_LOOKS[field.type];
  // The allowed values of a list are its items, which people write as plain lines.
  const member = (line: string): Json => {
    if (input !== "number") return input === "text" ? line : (tryParseJson(line) ?? line);
    const { value, problem } = readDraft(field, draftOfText(field, line));
    if (value === undefined || problem) throw new Error(`${line}: ${problem}`);
    return value;
  };
  return (
    <>
      <ParsedText<Json[]>
        label="Allowed values"
        hint="One on each line. Layers only ever narrow."
        error={errorAt("enum")}
        value={rule.enum ?? []}
        print={printLines}
        parse={(text) => readLines(text, rule.enum ?? [], member)}
        onValue={(values) => onPatch({ enum: values.length > 0 ? values : undefined })}
      />
      {(input === "number" || rule.minimum !== undefined || rule.maximum !== undefined) && (
        <div className="grid grid-cols-2 gap-3">
          <NumberEditor
            label="Minimum"
            error={errorAt("minimum")}
            value={rule.minimum}
            onValue={(minimum) => onPatch({ minimum })}
          />
          <NumberEditor
            label="Maximum"
            error={errorAt("maximum")}
            value={rule.maximum}
            onValue={(maximum) => onPatch({ maximum })}
          />
        </div>
      )}
    </>
  );
}

function ModelName({ field, rule, errorAt, onPatch }: RuleFieldsProps): ReactNode {
  const label = "Name for the model";
  const { draft, problem, type, finish } = useTyping<string, string | undefined>({
    value: rule.rename,
    onValue: (rename) => onPatch({ rename }),
    keptAs: useFieldKey(label),
    print: (name) => name ?? "",
    read: (text) =>
      text.length > LONGEST_RENAME
        ? { problem: `Use at most ${LONGEST_RENAME} characters.` }
        : { value: text || undefined },
  });
  return (
    <Labelled label={label} mistake={problem} error={errorAt("rename")} onLeave={finish}>
      <Input placeholder={field.name} value={draft} onChange={({ target }) => type(target.value)} />
    </Labelled>
  );
}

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
          error={errorAt("default")}
          field={field}
          value={rule.default}
          onValue={(value) => onPatch({ default: value })}
        />
      )}
      <Narrowings {...props} />
      <ModelName {...props} />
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
