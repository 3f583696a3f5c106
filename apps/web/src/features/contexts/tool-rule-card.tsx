import type { Issue, JsonObject } from "@slotwork/core/common";
import { counted, filterKeys, own, withoutUndefined } from "@slotwork/core/common";
import type { Layer, ToolRule } from "@slotwork/core/layer";
import { isWildcard, matchesTool, patchParameterRule, patchToolRule, toolRuleSchema } from "@slotwork/core/layer";
import { fieldOf } from "@slotwork/core/parameter";
import type { ToolSummary } from "@slotwork/core/signature";
import { Trash2Icon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { NumberEditor } from "@/features/values/value-editor";
import { errorFinder } from "@/lib/errors";
import { useGrowingSet } from "@/lib/hooks";
import { KeptUnder, keyUnder, useKeptForms } from "@/lib/kept";
import { IconButton } from "@/ui/button";
import { Badge, Folded, Notice } from "@/ui/display";
import { Checkbox, Input, Labelled, Textarea } from "@/ui/form";
import { ApprovalFields } from "./approval-fields";
import { FlagSelect, ParameterRuleFields } from "./rule-fields";
import { RuleText } from "./rule-text";

export interface LayerProps {
  layer: Layer;
  tools: readonly ToolSummary[];
  /** With paths that lead into the layer. */
  issues: readonly Issue[];
  canLock: boolean;
  onLayer: (layer: Layer) => void;
}

const MOST_LISTED = 12;
/** Its text is kept beside that of the parameters, under their names. */
const APPROVAL = "when approval is needed";

export function ToolRuleCard({
  toolKey,
  keptAs,
  layer,
  tools,
  issues,
  canLock,
  onLayer,
  onRemove,
}: LayerProps & { toolKey: string; keptAs: string; onRemove: () => void }): ReactNode {
  const rule = own(layer.tools, toolKey) ?? {};
  const matched = tools.filter(({ id }) => matchesTool(toolKey, id));
  const known = new Map(
    [...matched.flatMap((tool) => tool.fields), ...matched.flatMap((tool) => tool.nested)].map((field) => [
      field.name,
      field,
    ]),
  );
  const allNames = [...new Set([...known.keys(), ...Object.keys(rule.parameters ?? {})])];
  const [search, setSearch] = useState("");
  const unread = useKeptForms().under(keptAs);
  const [touched, touch] = useGrowingSet([...Object.keys(rule.parameters ?? {}), ...unread]);
  const matches = allNames.filter((name) => name.toLowerCase().includes(search.trim().toLowerCase()));
  const offered = new Set(matches.slice(0, MOST_LISTED));
  const names = allNames.filter((name) => offered.has(name) || touched.includes(name));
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
      {isWildcard(toolKey) && matched.length > 0 && (
        <p className="wrap-anywhere -mt-1 line-clamp-2 text-muted text-xs">
          {counted(matched.length, "tool")}: {matched.map(({ id }) => id).join(", ")}
        </p>
      )}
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
        <KeptUnder value={keyUnder(keptAs, APPROVAL)}>
          <ApprovalFields
            fields={[...known.values()]}
            error={errorAt("approval")}
            value={rule.approval}
            onValue={(approval) => patch({ approval })}
          />
        </KeptUnder>
      </div>
      {allNames.length > MOST_LISTED && (
        <Labelled
          label="Find a parameter"
          hint={`${counted(matches.length, "parameter")}. Shown are the first ${offered.size}, and all that have a rule.`}
        >
          <Input type="search" value={search} onChange={(event) => setSearch(event.target.value)} />
        </Labelled>
      )}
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
          <fieldset key={name} aria-label={name} className="min-w-0 border-t pt-3" onChange={() => touch(name)}>
            <Folded title={title} open={parameterRule !== undefined || unread.includes(name)}>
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
              <KeptUnder value={keyUnder(keptAs, name)}>
                <ParameterRuleFields
                  field={known.get(name) ?? fieldOf(name, { type: "json" })}
                  rule={parameterRule ?? {}}
                  canLock={canLock}
                  errorAt={errorFinder(issues, "tools", toolKey, "parameters", name)}
                  onPatch={(fields) => onLayer(patchParameterRule(layer, toolKey, name, fields))}
                />
              </KeptUnder>
            </Folded>
          </fieldset>
        );
      })}
      <div className="border-t pt-3">
        <Folded
          title="Name, description and limits"
          open={Boolean(rule.rename || rule.description || rule.options || rule.locked) || unread.includes("")}
        >
          {(!isWildcard(toolKey) || rule.rename) && (
            <KeptUnder value={keyUnder(keptAs, "")}>
              <RuleText
                isName
                label="Tool name for the model"
                schema={toolRuleSchema.shape.rename}
                error={errorAt("rename")}
                value={rule.rename}
                onValue={(rename) => patch({ rename })}
              />
            </KeptUnder>
          )}
          <Labelled label="Tool description for the model">
            <Textarea
              value={rule.description ?? ""}
              onChange={(event) => patch({ description: event.target.value || undefined })}
            />
          </Labelled>
          <div className="grid grid-cols-2 items-start gap-3">
            <KeptUnder value={keyUnder(keptAs, "")}>
              <NumberEditor
                label="Timeout, in seconds"
                error={errorAt("options", "timeoutSeconds")}
                value={rule.options?.timeoutSeconds}
                onValue={(timeoutSeconds) => setOption({ timeoutSeconds })}
              />
              <NumberEditor
                label="Largest result, in bytes"
                bounds={{ integer: true }}
                error={errorAt("options", "maxBytes")}
                value={rule.options?.maxBytes}
                onValue={(maxBytes) => setOption({ maxBytes })}
              />
            </KeptUnder>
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
