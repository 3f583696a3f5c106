import { counted } from "@slotwork/core/common";
import { budgetKey, printBudget, printDollars, WARNING_SHARE } from "@slotwork/core/usage";
import type { BudgetSummary } from "@slotwork/server/usage";
import { useMutation, useQuery } from "@tanstack/react-query";
import { PlusIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { api, isRefusal } from "@/lib/api";
import { capitalized } from "@/lib/format";
import { Button } from "@/ui/button";
import { cn } from "@/ui/cn";
import { Badge } from "@/ui/display";
import { Link } from "@/ui/link";
import { Loaded, Panel } from "@/ui/page";
import { BudgetDialog, tellResumed } from "./budget-dialog";

function BudgetRow({ budget, onEdit }: { budget: BudgetSummary; onEdit: () => void }): ReactNode {
  const { kind, subject, title, spent, dollars, stoppedRuns, unpricedCalls, isOrphaned } = budget;
  const resume = useMutation(api.budgets.resume.mutationOptions({ onSuccess: tellResumed }));
  const share = spent >= dollars ? 1 : spent / dollars;
  const stopped = new URLSearchParams({
    status: "failed",
    q: `"monthly budget of the ${kind}"${title.replace(`the ${kind}`, "")}`,
  });
  return (
    <li className="flex flex-col gap-2 py-3 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-2">
        <span className="wrap-anywhere font-medium">{capitalized(title)}</span>
        {isOrphaned && <Badge>{kind === "key" ? "Revoked" : "Deleted"}</Badge>}
        {share === 1 && <Badge tone="bad">Used up</Badge>}
        <span className="ml-auto text-muted tabular-nums">
          {printDollars(spent)} of {printBudget(dollars)}
        </span>
        {stoppedRuns > 0 && share < 1 && (
          <Button small busy={resume.isPending} onClick={() => resume.mutate({ kind, subject })}>
            Retry its runs
          </Button>
        )}
        <Button small aria-label={`Change the budget of ${title}`} onClick={onEdit}>
          Change
        </Button>
      </div>
      <div className="h-1.5 overflow-hidden rounded-full bg-sunken">
        <div
          className={cn("h-full", share === 1 ? "bg-bad" : share >= WARNING_SHARE ? "bg-warn" : "bg-primary")}
          style={{ width: `${100 * share}%` }}
        />
      </div>
      <p className="text-muted text-xs empty:hidden">
        {stoppedRuns > 0 && (
          <>
            It has stopped{" "}
            <Link href={`/runs?${stopped}`} className="link">
              {counted(stoppedRuns, "run")}
            </Link>
            .{" "}
          </>
        )}
        {unpricedCalls > 0 && `It leaves out ${counted(unpricedCalls, "call")} of unknown cost.`}
      </p>
    </li>
  );
}

export function Budgets(): ReactNode {
  const query = useQuery(api.budgets.list.queryOptions());
  const [edited, setEdited] = useState<BudgetSummary | "new">();
  return (
    <Panel
      title="Monthly budgets"
      lead="Admins are told at 80%. At 100%, model calls stop. A month begins on the 1st, in UTC."
      aside={
        <Button disabled={!query.data || isRefusal(query.error)} onClick={() => setEdited("new")}>
          <PlusIcon />
          New budget
        </Button>
      }
    >
      <Loaded query={query}>
        {(budgets) => (
          <ul className="divide-y empty:hidden">
            {budgets.map((budget) => (
              <BudgetRow key={budgetKey(budget)} budget={budget} onEdit={() => setEdited(budget)} />
            ))}
          </ul>
        )}
      </Loaded>
      {edited && query.data && (
        <BudgetDialog
          budgets={query.data}
          opened={edited === "new" ? undefined : edited}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Panel>
  );
}
