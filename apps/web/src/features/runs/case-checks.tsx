import type { CaseCheck } from "@slotwork/core/run";
import { BotIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/ui/display";
import { StatusMark } from "./status";

/** What was found of each of a case's expectations. */
export function CaseChecks({ checks }: { checks: readonly CaseCheck[] }): ReactNode {
  if (checks.length === 0)
    return <p className="text-muted">It has no expectations, so it passes if its run succeeds.</p>;
  return (
    <ul aria-label="Expectations" className="flex flex-col gap-2">
      {[...checks.entries()].map(([position, { expected, passed, detail, judgedBy }]) => (
        <li key={position} className="flex gap-2">
          <span className="mt-0.5">
            <StatusMark status={passed ? "passed" : "failed"} />
          </span>
          <div className="wrap-anywhere min-w-0">
            <p>{expected}</p>
            <p className="text-muted text-xs">
              {judgedBy && (
                <>
                  <Badge icon={BotIcon}>A model's verdict</Badge> {judgedBy} says {passed ? "yes" : "no"}:{" "}
                </>
              )}
              {detail}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
