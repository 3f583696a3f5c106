import { counted } from "@slotwork/core/common";
import type { Case } from "@slotwork/core/graph";
import type { CaseReport, CaseTally } from "@slotwork/server/case-reports";
import type { ReactNode } from "react";
import { useGraphEditor } from "@/features/editor/state/store";
import { RehearsalNotice, StatusMark } from "@/features/runs/status";
import { duration } from "@/lib/format";
import { cn } from "@/ui/cn";
import { Badge, Notice, Time } from "@/ui/display";
import type { CaseRunner } from "./use-case-runner";
import { sideTitle } from "./use-case-runner";

export const STALE_RESULTS = "The draft has changed since these results. Run the cases again.";

export function Tally({ tally, times }: { tally: CaseTally; times: number }): ReactNode {
  const { status, passes, ended, tokens, ms } = tally;
  return (
    <div>
      <p className="flex items-center gap-1.5 whitespace-nowrap">
        <StatusMark status={status} />
        {times > 1 ? `${passes} of ${times}` : { running: "Running", passed: "Passed", failed: "Failed" }[status]}
      </p>
      {ended > 0 && (
        <p className="text-muted text-xs">
          <span className="whitespace-nowrap">{counted(tokens, "token")},</span>{" "}
          <span className="whitespace-nowrap">{duration(ms)}</span>
        </p>
      )}
    </div>
  );
}

/** How the first side did, against the second. */
function Difference({ tallies: [own, other] }: { tallies: readonly CaseTally[] }): ReactNode {
  if (!own || !other || own.status === "running" || other.status === "running") return null;
  if (own.passes !== other.passes)
    return own.passes < other.passes ? (
      <Badge tone="bad">Draft is worse</Badge>
    ) : (
      <Badge tone="good">Draft is better</Badge>
    );
  const [one, two] = [own.shown?.outputHash, other.shown?.outputHash];
  return (
    one &&
    two && <Badge tone={one === two ? "neutral" : "info"}>{one === two ? "Same output" : "Output differs"}</Badge>
  );
}

function Summary({ report: { rows, isDone, startedBy, createdAt } }: { report: CaseReport }): ReactNode {
  const passed = rows.filter(({ tallies }) => tallies[0]?.status === "passed").length;
  return (
    <p role="status" aria-label="Results" className="wrap-anywhere text-muted text-xs">
      <b className="font-semibold text-ink">
        {isDone ? `${passed} of ${rows.length} passed on the draft.` : "Running…"}
      </b>{" "}
      {startedBy}, <Time iso={createdAt} />
    </p>
  );
}

export function CaseList({
  cases,
  runner: { report, isStale },
}: {
  cases: readonly Case[];
  runner: CaseRunner;
}): ReactNode {
  const editor = useGraphEditor();
  const titles = report?.sides.map(sideTitle) ?? ["Draft"];
  const talliesOf = new Map(report?.rows.map(({ name, tallies }) => [name, tallies]));
  return (
    <>
      {report && <Summary report={report} />}
      {report && isStale && <Notice tone="warn">{STALE_RESULTS}</Notice>}
      <table aria-label="Cases" className="w-full table-fixed text-left [&_td]:py-2 [&_td]:pr-2 [&_td]:align-top">
        <thead className="text-muted text-xs">
          <tr>
            {[...["Case", ...titles].entries()].map(([column, title]) => (
              <th
                key={column}
                scope="col"
                title={title}
                className={cn("truncate pr-2 pb-1.5 font-medium", column > 0 && "w-[29%]")}
              >
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cases.map(({ name }) => (
            <tr key={name} className="border-t">
              <td>
                <button
                  type="button"
                  className="link wrap-anywhere block text-left"
                  onClick={() => editor.set({ caseName: name })}
                >
                  {name}
                </button>
                <Difference tallies={talliesOf.get(name) ?? []} />
              </td>
              {[...titles.keys()].map((side) => {
                const tally = talliesOf.get(name)?.[side];
                return (
                  <td key={side}>
                    {tally && report ? (
                      <Tally tally={tally} times={report.times} />
                    ) : (
                      <span className="text-muted">Not run</span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {report?.rows.some(({ tallies }) => tallies.some(({ shown }) => shown?.rehearsed)) && <RehearsalNotice />}
    </>
  );
}
