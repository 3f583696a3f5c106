import type { Json } from "@slotwork/core/common";
import { isObject, parseJson, parseWith, stringifyJson, tryParseJson } from "@slotwork/core/common";
import type { Case } from "@slotwork/core/graph";
import { caseSchema } from "@slotwork/core/graph";
import { XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/ui/button";
import { Folded } from "@/ui/display";
import { Labelled, ParsedText, Select } from "@/ui/form";
import type { CasePartProps } from "./case-values";
import { withValue } from "./case-values";
import { useCallableTools } from "./use-callable-tools";

/** A number counts only if it keeps its spelling, since a step may read the result as text: `1.20` is not `1.2`. */
function looksLikeJson(text: string): boolean {
  const value = tryParseJson(text);
  return /^\s*[[{"]/.test(text) || (value !== undefined && stringifyJson(value) === text.trim());
}

/** Text that would be read as JSON is shown in quotes, so that it stays text. */
function printResult(result: Json): string {
  return typeof result === "string" && !looksLikeJson(result)
    ? result
    : stringifyJson(result, isObject(result) ? 2 : undefined);
}

const readResult = (text: string): Json => (looksLikeJson(text) ? parseJson(text) : text);

const readCalls = (text: string): Case["calls"] =>
  text.trim() === "" ? undefined : parseWith(caseSchema.shape.calls, parseJson(text));

export function StandIns({ saved: { tools: results = {}, calls }, change }: CasePartProps): ReactNode {
  const tools = useCallableTools();
  const unset = tools.filter(({ id }) => !Object.hasOwn(results, id));
  const set = (id: string, result: Json | undefined): void =>
    change((now) => ({ tools: withValue(now.tools, id, result) }));
  const hasAny = Object.keys(results).length > 0 || calls !== undefined;
  return (
    (hasAny || tools.length > 0) && (
      <Folded title="What tools give" open={hasAny || tools.some(({ source }) => source !== "graph")}>
        {Object.entries(results).map(([id, result]) => (
          <ParsedText
            key={id}
            label={id}
            aside={
              <IconButton
                label={`Remove the stand-in for ${id}`}
                icon={XIcon}
                className="size-6"
                onClick={() => set(id, undefined)}
              />
            }
            placeholder="Text, or JSON"
            value={result}
            print={printResult}
            parse={readResult}
            onValue={(next) => set(id, next)}
          />
        ))}
        {unset.length > 0 && (
          <Labelled label="Add a stand-in for" hint="With none, a read is really made, and a write fails the case.">
            <Select
              acts
              value=""
              options={[["", "Choose a tool…"], ...unset.map(({ id }) => id)]}
              onValue={(id) => set(id, "")}
            />
          </Labelled>
        )}
        <Folded title="By arguments, and errors" open={calls !== undefined}>
          <ParsedText
            code
            label="Stand-ins that come first"
            placeholder='[{"tool": "shop/order", "arguments": {"id": 7}, "error": "No such order"}]'
            value={calls}
            print={(listed) => (listed ? stringifyJson(listed, 2) : "")}
            parse={readCalls}
            onValue={(next) => change(() => ({ calls: next }))}
          />
        </Folded>
      </Folded>
    )
  );
}
