import type { Issue, JsonObject } from "@slotwork/core/common";
import { filterKeys, formatIssue, own, withoutUndefined } from "@slotwork/core/common";
import type { Layer, ToolRule } from "@slotwork/core/layer";
import { matchesTool, parseLayerText, patchParameterRule, patchToolRule, printLayerText } from "@slotwork/core/layer";
import { fieldOf } from "@slotwork/core/parameter";
import type { ToolSummary } from "@slotwork/core/signature";
import { Trash2Icon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { toolPatterns } from "@/features/tools/use-tools";
import { IconButton } from "@/ui/button";
import { Badge, Folded, Notice, Segments } from "@/ui/display";
import { Checkbox, Labelled, ParsedText, Select, Textarea } from "@/ui/form";
import { errorFinder, FlagSelect, NumberEditor, ParameterRuleFields } from "./rule-fields";

interface LayerEditorProps {
  layer: Layer;
  tools: readonly ToolSummary[];
  /** With paths that lead into the layer. */
  issues: readonly Issue[];
  canLock: boolean;
  onLayer: (layer: Layer) => void;
  /** Told when the text is no layer, and when it is one again. */
  onProblem?: (problem: string | undefined) => void;
}

const EXAMPLE = '[tools."github/*".parameters.owner]\nenabled = false\ndefault = "acme"';

function ToolRuleCard({
  toolKey,
  layer,
  tools,
  issues,
  canLock,
  onLayer,
  onRemove,
}: LayerEditorProps & { toolKey: string; onRemove: () => void }): ReactNode {
  const rule = own(layer.tools, toolKey) ?? {};
  const matched = tools.filter(({ id }) => matchesTool(toolKey, id));
  const known = new Map(matched.flatMap((tool) => tool.fields).map((field) => [field.name, field]));
  const names = [...new Set([...known.keys(), ...Object.keys(rule.parameters ?? {})])];
  const errorAt = errorFinder(issues, "tools", toolKey);
  const patch = (fields: ToolRule): void => onLayer(patchToolRule(layer, toolKey, fields));
  const setOption = (option: JsonObject | Record<string, undefined | number>): void => {
    const options = withoutUndefined({ ...rule.options, ...option }) as JsonObject;
    patch({ options: Object.keys(options).length > 0 ? options : undefined });
  };
  return (
    <section aria-label={`Rules for ${toolKey}`} className="@container flex flex-col gap-3 rounded-xl border p-4">
      <div className="flex items-center justify-between gap-2">
        <h3 className="wrap-anywhere font-mono font-semibold text-xs">{toolKey}</h3>
        <IconButton label={`Remove the rules for ${toolKey}`} icon={Trash2Icon} className="-m-2" onClick={onRemove} />
      </div>
      {matched.length === 0 && errorAt() && <Notice tone="bad">{errorAt()}</Notice>}
      <div className="grid grid-cols-2 items-start gap-3">
        <FlagSelect
          label="The tool is"
          yes="On"
          no="Off"
          error={errorAt("enabled")}
          value={rule.enabled}
          onValue={(enabled) => patch({ enabled })}
        />
        <FlagSelect
          label="Approval"
          yes="Needed"
          no="Not needed"
          error={errorAt("approval")}
          value={rule.approval}
          onValue={(approval) => patch({ approval })}
        />
      </div>
      {names.map((name) => {
        const parameterRule = own(rule.parameters, name);
        const error = errorAt("parameters", name);
        const title = (
          <>
            <span className="font-mono text-ink">{name}</span>
            {parameterRule && (
              <Badge tone={error ? "bad" : "accent"}>{parameterRule.enabled === false ? "hidden" : "has a rule"}</Badge>
            )}
          </>
        );
        return (
          <fieldset key={name} aria-label={name} className="min-w-0 border-t pt-3">
            <Folded title={title} open={parameterRule !== undefined}>
              {!known.has(name) && error && (
                <Notice tone="bad">
                  {error}{" "}
                  <button
                    type="button"
                    className="link"
                    onClick={() => patch({ parameters: filterKeys(rule.parameters ?? {}, (other) => other !== name) })}
                  >
                    Remove the rule
                  </button>
                </Notice>
              )}
              <ParameterRuleFields
                field={known.get(name) ?? fieldOf(name, { type: "json" })}
                rule={parameterRule ?? {}}
                canLock={canLock}
                errorAt={errorFinder(issues, "tools", toolKey, "parameters", name)}
                onPatch={(fields) => onLayer(patchParameterRule(layer, toolKey, name, fields))}
              />
            </Folded>
          </fieldset>
        );
      })}
      <div className="border-t pt-3">
        <Folded title="Description and limits" open={Boolean(rule.description || rule.options || rule.locked)}>
          <Labelled label="Tool description for the model">
            <Textarea
              value={rule.description ?? ""}
              onChange={(event) => patch({ description: event.target.value || undefined })}
            />
          </Labelled>
          <div className="grid grid-cols-2 items-start gap-3">
            <NumberEditor
              label="Timeout, in seconds"
              error={errorAt("options", "timeoutSeconds")}
              value={rule.options?.timeoutSeconds}
              onValue={(timeoutSeconds) => setOption({ timeoutSeconds })}
            />
            <NumberEditor
              label="Largest result, in bytes"
              error={errorAt("options", "maxBytes")}
              value={rule.options?.maxBytes}
              onValue={(maxBytes) => setOption({ maxBytes })}
            />
          </div>
          {canLock && (
            <Checkbox
              label="Lock all these rules against later contexts"
              checked={rule.locked ?? false}
              onChecked={(locked) => patch({ locked: locked || undefined })}
            />
          )}
        </Folded>
      </div>
    </section>
  );
}

/** One layer, as a form or as TOML. */
export function LayerEditor(props: LayerEditorProps): ReactNode {
  const { layer, tools, issues, onLayer, onProblem } = props;
  const [mode, setMode] = useState<"form" | "toml">("form");
  // A rule with no field is not stored, so the tools that were only just picked are kept here.
  const [picked, setPicked] = useState<string[]>([]);
  const [isUnreadable, setUnreadable] = useState(false);
  const keys = [...new Set([...Object.keys(layer.tools ?? {}), ...picked])];
  const remove = (key: string): void => {
    setPicked(picked.filter((other) => other !== key));
    const rest = filterKeys(layer.tools ?? {}, (other) => other !== key);
    onLayer(withoutUndefined({ ...layer, tools: Object.keys(rest).length > 0 ? rest : undefined }));
  };
  return (
    <div className="flex flex-col gap-3">
      <Segments
        label="Edit as"
        value={mode}
        options={[
          ["form", "Form"],
          ["toml", "TOML"],
        ]}
        onValue={(next) =>
          isUnreadable ? toast.error("Mend or clear the text first, or what you typed would be lost.") : setMode(next)
        }
      />
      {mode === "toml" ? (
        <ParsedText
          code
          label="Layer"
          hint={
            printLayerText(layer).startsWith("{") &&
            "It is shown as JSON, since TOML cannot hold its null or its long number."
          }
          placeholder={EXAMPLE}
          value={layer}
          print={printLayerText}
          parse={parseLayerText}
          error={issues.map(formatIssue).join(" ") || undefined}
          onValue={onLayer}
          onProblem={(problem) => {
            setUnreadable(Boolean(problem));
            onProblem?.(problem);
          }}
        />
      ) : (
        <>
          {keys.map((key) => (
            <ToolRuleCard key={key} {...props} toolKey={key} onRemove={() => remove(key)} />
          ))}
          <Select
            aria-label="Add rules for a tool"
            value=""
            options={[["", "Add rules for a tool…"], ...toolPatterns(tools).filter((key) => !keys.includes(key))]}
            onValue={(key) => setPicked([...picked, key])}
          />
        </>
      )}
    </div>
  );
}
