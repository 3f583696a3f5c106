import { filterKeys, formatIssue, withoutUndefined } from "@slotwork/core/common";
import { isWholeInLayer, parseLayerText, printLayerText } from "@slotwork/core/layer";
import type { ReactNode } from "react";
import { useRef, useState } from "react";
import { toast } from "sonner";
import type { ToolListing } from "@/features/tools/use-tools";
import { toolPatterns } from "@/features/tools/use-tools";
import { afterClick } from "@/lib/after-click";
import { useGrowingSet } from "@/lib/hooks";
import { keyUnder, useKept, useKeptForms } from "@/lib/kept";
import { Segments } from "@/ui/display";
import { CommitInput, ParsedText, Select } from "@/ui/form";
import { focusHold, MEND_FIRST } from "@/ui/holds";
import { Loaded } from "@/ui/page";
import { StrayText } from "@/ui/stray-text";
import type { LayerProps } from "./tool-rule-card";
import { ToolRuleCard } from "./tool-rule-card";

const EXAMPLE = '[tools."github/*".parameters.owner]\nenabled = false\ndefault = "acme"';

/** One layer, as a form or as TOML. Text that is no layer stays under `keptAs` until it is mended. */
export function LayerEditor({
  keptAs,
  listing,
  ...props
}: LayerProps & { keptAs: string; listing: ToolListing }): ReactNode {
  const { layer, tools, issues, onLayer } = props;
  const [unreadable] = useKept(keptAs);
  const kept = useKeptForms();
  const [mode, setMode] = useState<"form" | "toml">(unreadable ? "toml" : "form");
  const element = useRef<HTMLDivElement>(null);
  // A rule with no field is not stored, and its card must not go while someone retypes its only one.
  const [keys, pick, drop] = useGrowingSet([...Object.keys(layer.tools ?? {}), ...kept.under(keptAs)]);
  const remove = (key: string): void => {
    drop(key);
    kept.discard(keyUnder(keyUnder(keptAs, key), ""));
    const rest = filterKeys(layer.tools ?? {}, (other) => other !== key);
    onLayer(withoutUndefined({ ...layer, tools: Object.keys(rest).length > 0 ? rest : undefined }));
  };
  return (
    <div ref={element} className="flex flex-col gap-3">
      <Segments
        label="Edit as"
        value={mode}
        options={[
          ["form", "Form"],
          ["toml", "TOML"],
        ]}
        onValue={(next) => (focusHold(element.current) ? toast.error(MEND_FIRST) : setMode(next))}
      />
      {mode === "toml" ? (
        <ParsedText
          code
          label="Layer"
          hint={
            printLayerText(layer).startsWith("{") &&
            "It is shown as JSON, since TOML cannot hold its null or its long number."
          }
          aside={<span className="text-muted text-xs">Comments are not stored</span>}
          placeholder={EXAMPLE}
          value={layer}
          print={printLayerText}
          parse={parseLayerText}
          isWhole={isWholeInLayer}
          error={issues.map(formatIssue).join(" ") || undefined}
          onValue={onLayer}
          keptAs={keptAs}
        />
      ) : (
        // Without a parameter's type, what is typed for it would be read as another.
        <Loaded query={listing}>
          {() => (
            <>
              <StrayText under={keptAs} />
              {keys.map((key) => (
                <ToolRuleCard
                  key={key}
                  {...props}
                  toolKey={key}
                  keptAs={keyUnder(keptAs, key)}
                  onRemove={() => remove(key)}
                />
              ))}
              <div className="grid gap-2 sm:grid-cols-2">
                <Select
                  aria-label="Add rules for a tool"
                  value=""
                  options={[["", "Add rules for a tool…"], ...toolPatterns(tools).filter((key) => !keys.includes(key))]}
                  acts
                  onValue={pick}
                />
                <CommitInput
                  aria-label="Add rules for a pattern"
                  placeholder="Or type a pattern, such as memory/delete_*"
                  value=""
                  onCommit={(key) => key && afterClick(() => pick(key))}
                />
              </div>
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}
