import type { Json } from "@slotwork/core/common";
import { tryParseJson } from "@slotwork/core/common";
import type { ParameterRule } from "@slotwork/core/layer";
import { parameterRuleSchema } from "@slotwork/core/layer";
import { printLines, readLines, spellingAsRead } from "@slotwork/core/parameter";
import type { RuledField } from "@slotwork/core/signature";
import type { ReactNode } from "react";
import { draftOfText, readDraft } from "@/features/values/draft";
import { PARAMETER_LOOKS } from "@/features/values/parameter-looks";
import { NumberEditor } from "@/features/values/value-editor";
import type { ErrorAt } from "@/lib/errors";
import { ParsedText } from "@/ui/form";
import { RuleText } from "./rule-text";

export interface RuleFieldsProps {
  field: RuledField;
  rule: ParameterRule;
  errorAt: ErrorAt;
  canLock: boolean;
  onPatch: (patch: ParameterRule) => void;
}

const COUNT = { integer: true, minimum: 0 };

function readFolders(text: string): string[] {
  const folders = text.split("\n").flatMap((line) => line.trim() || []);
  const [issue] = parameterRuleSchema.shape.under.safeParse(folders).error?.issues ?? [];
  if (issue) throw new Error(`${folders[Number(issue.path[0])] ?? "Too many"}: ${issue.message}`);
  return folders;
}

function TextNarrowings({ rule, errorAt, onPatch }: RuleFieldsProps): ReactNode {
  return (
    <>
      <ParsedText<string[]>
        label="Inside these folders or addresses"
        hint="One on each line, such as /srv/pub or https://example.com/docs."
        error={errorAt("under")}
        value={rule.under ?? []}
        print={(folders) => folders.join("\n")}
        parse={readFolders}
        onValue={(folders) => onPatch({ under: folders.length > 0 ? folders : undefined })}
      />
      <RuleText
        label="Pattern"
        hint="A regular expression, such as ^sandbox-."
        schema={parameterRuleSchema.shape.pattern}
        error={errorAt("pattern")}
        value={rule.pattern}
        onValue={(pattern) => onPatch({ pattern })}
      />
      <NumberEditor
        label="Most characters"
        bounds={COUNT}
        error={errorAt("maxLength")}
        value={rule.maxLength}
        onValue={(maxLength) => onPatch({ maxLength })}
      />
    </>
  );
}

export function Narrowings(props: RuleFieldsProps): ReactNode {
  const { field, rule, errorAt, onPatch } = props;
  const { holds = [] } = field;
  const isRuledAsText = (rule.under ?? rule.pattern ?? rule.maxLength) !== undefined;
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
        asRead={(text) => (input === "number" ? spellingAsRead({ type: "number" }, text, rule.enum) : undefined)}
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
      {(field.type === "text" || holds.includes("text") || isRuledAsText) && <TextNarrowings {...props} />}
      {(field.list || holds.includes("list") || rule.maxItems !== undefined) && (
        <NumberEditor
          label="Most items"
          bounds={COUNT}
          error={errorAt("maxItems")}
          value={rule.maxItems}
          onValue={(maxItems) => onPatch({ maxItems })}
        />
      )}
    </>
  );
}
