import { casesOfTable } from "@slotwork/core/batch";
import { refuse, withoutUndefined } from "@slotwork/core/common";
import { addCases } from "@slotwork/core/edit";
import type { Case, GraphDocument } from "@slotwork/core/graph";
import { MAIN_SCOPE, parametersOf, Shapes } from "@slotwork/core/graph";
import { byCurrentNames } from "@slotwork/core/parameter";
import type { RunSetup } from "@slotwork/core/run";
import { caseOfRun, isNeededForCase } from "@slotwork/core/run";
import { fieldNamesOf } from "@slotwork/core/schema";
import type { Database } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { authorizeTrace } from "../access/run-access.ts";
import type { BatchInput, BatchPreview } from "../batches/start-batch.ts";
import { prepareBatch, previewOf } from "../batches/start-batch.ts";
import { prepareFiles } from "../files/files.ts";
import { updateDraft } from "../graphs/drafts.ts";
import { readEvents } from "../runs/read-events.ts";

/** The run can be of a version from before a rename. */
function withDraftNames(saved: Case, draft: GraphDocument): Case {
  const fields = parametersOf(draft, MAIN_SCOPE).map(({ field }) => field);
  return withoutUndefined({
    ...saved,
    inputs: byCurrentNames(fields, saved.inputs),
    answers: byCurrentNames(fields, saved.answers),
  });
}

/** Adds a case to the draft of a run's graph. It has no expectations yet, so it passes if its run succeeds. */
export async function saveRunAsCase(
  db: Database,
  actor: Actor,
  { runId, name }: { runId: string; name: string },
): Promise<{ graphId: string; name: string; notes: string[] }> {
  const run = await authorizeTrace(db, actor, runId);
  const setup: RunSetup = JSON.parse(run.setup);
  const graphId = run.graphId ?? refuse("This run belongs to no graph of the team.");
  if (setup.trial || setup.scopeId !== MAIN_SCOPE)
    refuse("This run was of a part of the graph, and a case runs all of it.");
  const events = await readEvents(db, run, { keep: isNeededForCase });
  const made = caseOfRun(
    name,
    setup,
    events.map(({ event }) => event),
  );
  const { value: saved, store } = await prepareFiles(db, actor, made.saved);
  const { document, archived } = await updateDraft(db, actor, graphId, (draft) =>
    addCases(draft, [withDraftNames(saved, draft)]),
  );
  await store();
  const ending =
    run.status === "succeeded" ? [] : ["The run has not succeeded, so the case lacks whatever came after that point."];
  return {
    graphId,
    name: document.cases?.at(-1)?.name ?? name,
    notes: [...made.notes, ...ending, ...(archived ? ["The graph is archived. Restore it to run its cases."] : [])],
  };
}

/** Reads a table as a batch of the draft would, and gives a case for each good row. It stores nothing. */
export async function readCaseTable(
  db: Database,
  actor: Actor,
  input: BatchInput,
): Promise<BatchPreview & { cases: Case[] }> {
  const { plan, start } = await prepareBatch(db, actor, { ...input, version: "draft" });
  const { cases, notes } = casesOfTable(plan, fieldNamesOf(new Shapes(start.document, MAIN_SCOPE).ofOutput()));
  return {
    ...previewOf(plan),
    version: null,
    notes: [...plan.notes, ...notes],
    cases: cases.map((saved) => (input.context ? { context: input.context, ...saved } : saved)),
  };
}
