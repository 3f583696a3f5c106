import { filterKeys } from "@slotwork/core/common";
import type { CallLimit, CallLimits } from "@slotwork/core/team";
import { LIMIT_PERIODS } from "@slotwork/core/team";
import { XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { NumberEditor } from "@/features/values/value-editor";
import type { ErrorAt } from "@/lib/errors";
import { KeptUnder, useRowKeys } from "@/lib/kept";
import { IconButton } from "@/ui/button";
import { Block } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";

const FIRST_LIMIT: CallLimit = { calls: 60, per: "hour" };

export function CallLimitFields({
  limits,
  patterns,
  errorAt,
  onLimits,
}: {
  limits: CallLimits;
  patterns: string[];
  errorAt: ErrorAt;
  onLimits: (limits: CallLimits) => void;
}): ReactNode {
  const change = (pattern: string, fields: Partial<CallLimit>): void =>
    onLimits({ ...limits, [pattern]: { ...FIRST_LIMIT, ...limits[pattern], ...fields } });
  const kept = useRowKeys();
  const remove = (pattern: string): void => {
    kept.discard(pattern);
    onLimits(filterKeys(limits, (other) => other !== pattern));
  };
  const isShownAbove = Object.keys(limits).some((pattern) => errorAt("callLimits", pattern));
  return (
    <Block title="Limits for each caller">
      {Object.entries(limits).map(([pattern, { calls, per }]) => (
        <fieldset
          key={pattern}
          aria-label={`Limit on ${pattern}`}
          className="grid max-w-xl grid-cols-[minmax(0,1fr)_7rem_7rem_auto] items-start gap-2"
        >
          <p className="wrap-anywhere pt-8 font-mono text-xs">{pattern}</p>
          <KeptUnder value={kept.keyOf(pattern)}>
            <NumberEditor
              label="Calls"
              bounds={{ integer: true, minimum: 1 }}
              error={errorAt("callLimits", pattern)}
              value={calls}
              onValue={(typed) => change(pattern, { calls: typed })}
            />
          </KeptUnder>
          <Labelled label="Each">
            <Select value={per} options={LIMIT_PERIODS} onValue={(period) => change(pattern, { per: period })} />
          </Labelled>
          <IconButton
            label={`Remove the limit on ${pattern}`}
            icon={XIcon}
            className="mt-7"
            onClick={() => remove(pattern)}
          />
        </fieldset>
      ))}
      <Labelled
        label="Limit how often a tool is called"
        className="max-w-xl"
        error={isShownAbove ? undefined : errorAt("callLimits")}
        hint="The tools of a pattern share its calls. Its parents' limits hold here too."
      >
        <Select
          acts
          value=""
          options={[["", "Add…"], ...patterns.filter((pattern) => !Object.hasOwn(limits, pattern))]}
          onValue={(pattern) => pattern && change(pattern, {})}
        />
      </Labelled>
    </Block>
  );
}
