import type { ArgumentCondition, Condition } from "@slotwork/core/condition";
import { partsOfCondition } from "@slotwork/core/condition";
import { PlusIcon, XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { KeptUnder, useRowKeys } from "@/lib/kept";
import { useStableKeys } from "@/lib/stable-keys";
import { Button, IconButton } from "@/ui/button";
import { cn } from "@/ui/cn";
import { Select } from "@/ui/form";
import { MEND_FIRST } from "@/ui/holds";

interface ConditionGroupProps<Whole> {
  value: Whole;
  /** A new comparison. */
  blank: Whole;
  isPart?: boolean;
  onValue: (value: Whole) => void;
  /** Edits one comparison. */
  children: (comparison: Whole, onComparison: (value: Whole) => void) => ReactNode;
}

/** Edits a condition: one comparison, or a group of which all or any must hold. */
export function ConditionGroup<Whole extends Condition | ArgumentCondition>({
  value,
  blank,
  isPart,
  onValue,
  children,
}: ConditionGroupProps<Whole>): ReactNode {
  const parts = partsOfCondition(value) ?? [value];
  const keys = useStableKeys(parts.map((part) => JSON.stringify(part)));
  const joiner = "any" in value ? "any" : "all";
  const setParts = (next: Whole[], by = joiner): void =>
    onValue(next.length > 1 ? ({ [by]: next } as unknown as Whole) : (next[0] ?? blank));
  const kept = useRowKeys();
  const remove = (position: number): void => {
    // What is kept goes by position, and would pass to another part.
    if (kept.rowsWithText.some((row) => Number(row) > position + 1)) return void toast.error(MEND_FIRST);
    kept.discard(String(position + 1));
    setParts(parts.toSpliced(position, 1));
  };
  return (
    <div className={cn("flex min-w-0 flex-1 flex-col gap-3", isPart && "border-l pl-3")}>
      {parts.length > 1 && (
        <Select
          aria-label="How many must hold"
          value={joiner}
          options={[
            ["all", "All of these hold"],
            ["any", "Any of these holds"],
          ]}
          onValue={(by) => setParts(parts, by)}
        />
      )}
      {[...parts.entries()].map(([position, part]) => {
        const onPart = (next: Whole): void => setParts(parts.with(position, next));
        return (
          <div key={keys[position]} className="flex items-start gap-1">
            <KeptUnder value={kept.keyOf(String(position + 1))}>
              {partsOfCondition(part) ? (
                <ConditionGroup isPart value={part} blank={blank} onValue={onPart}>
                  {children}
                </ConditionGroup>
              ) : (
                children(part, onPart)
              )}
            </KeptUnder>
            {parts.length > 1 && <IconButton label="Remove this part" icon={XIcon} onClick={() => remove(position)} />}
          </div>
        );
      })}
      <div className="-mt-1 flex gap-1">
        <Button small variant="ghost" onClick={() => setParts([...parts, blank])}>
          <PlusIcon />
          Add a comparison
        </Button>
        {parts.length > 1 && !isPart && (
          <Button
            small
            variant="ghost"
            onClick={() =>
              setParts([...parts, { [joiner === "all" ? "any" : "all"]: [blank, blank] } as unknown as Whole])
            }
          >
            <PlusIcon />
            Add a group
          </Button>
        )}
      </div>
    </div>
  );
}
