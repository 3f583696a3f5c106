import { diffText } from "@slotwork/core/edit";
import type { CaseReport, CaseTally } from "@slotwork/server/case-reports";
import type { ReactNode } from "react";
import { useMemo } from "react";
import { CaseChecks } from "@/features/runs/case-checks";
import { Block, Notice } from "@/ui/display";
import { Link } from "@/ui/link";
import { Tally } from "./case-list";
import { sideTitle } from "./use-case-runner";

const OUTPUT = "wrap-anywhere max-h-72 overflow-y-auto whitespace-pre-wrap rounded-lg bg-sunken p-3";
const REMOVED = "bg-bad/15";
const ADDED = "bg-good/20 underline";

function OutputDifference({
  before,
  after,
  titles: [own, other],
}: {
  before: string;
  after: string;
  titles: string[];
}): ReactNode {
  const pieces = useMemo(() => diffText(before, after), [before, after]);
  return (
    <Block title="The difference in output">
      <p className="wrap-anywhere text-muted text-xs">
        <del className={REMOVED}>{other}</del> <ins className={ADDED}>{own}</ins>
        {before === after && " They differ only in a file, or after the part that is shown."}
      </p>
      <figure aria-label="The difference in output" tabIndex={0} className={OUTPUT}>
        {[...pieces.entries()].map(([position, { kind, text }]) =>
          kind === "same" ? (
            text
          ) : kind === "added" ? (
            <ins key={position} className={ADDED}>
              {text}
            </ins>
          ) : (
            <del key={position} className={REMOVED}>
              {text}
            </del>
          ),
        )}
      </figure>
    </Block>
  );
}

/** One case's results on each side of a report. */
export function CaseResult({
  report: { sides, times },
  tallies,
}: {
  report: CaseReport;
  tallies: readonly CaseTally[];
}): ReactNode {
  const titles = sides.map(sideTitle);
  const [own, other] = tallies.map(({ shown }) => shown);
  return (
    <>
      {[...tallies.entries()].map(([side, tally]) => (
        <section key={side} aria-label={titles[side]} className="card flex flex-col gap-3 p-3">
          <div className="flex items-start justify-between gap-3">
            <div className="min-w-0">
              <h3 className="wrap-anywhere font-semibold">{titles[side]}</h3>
              {tally.shown?.runId && (
                <Link href={`/runs/${tally.shown.runId}`} className="link text-xs">
                  {times > 1 ? `Open the first run${tally.shown.passed ? "" : " that failed"}` : "Open the run"}
                </Link>
              )}
            </div>
            <Tally tally={tally} times={times} />
          </div>
          {tally.shown?.error ? (
            <Notice tone={tally.shown.passed ? "info" : "bad"}>{tally.shown.error}</Notice>
          ) : (
            tally.shown && <CaseChecks checks={tally.shown.checks} />
          )}
        </section>
      ))}
      {own?.output !== undefined && other?.output !== undefined && own.outputHash !== other.outputHash ? (
        <OutputDifference before={other.output} after={own.output} titles={titles} />
      ) : (
        own?.output && (
          <Block title={other?.output === undefined ? "The draft's output" : "The output of both"}>
            <figure aria-label="Output" tabIndex={0} className={OUTPUT}>
              {own.output}
            </figure>
          </Block>
        )
      )}
    </>
  );
}
