import { LIMITS } from "../common/limits.ts";
import { truncate } from "../common/names.ts";
import { caseProblems } from "./check-cases.ts";
import { metadataIssues, stepProblems } from "./check-step.ts";
import { findCycle } from "./dependencies.ts";
import type { GraphDocument } from "./document.ts";
import type { Problem } from "./problems.ts";
import { scopeIds, scopeOf, scopePath } from "./scopes.ts";
import { Shapes } from "./shapes.ts";
import type { Step } from "./step.ts";
import { stepTitle } from "./step.ts";
import { STEP_KINDS } from "./step-kinds.ts";
import { parametersOf } from "./where-used.ts";

function* wiringProblems(document: GraphDocument, scopeId: string): Generator<Omit<Problem, "scopeId">> {
  const scope = scopeOf(document, scopeId);
  const steps = new Map<string, Step>();
  for (const [index, step] of scope.nodes.entries()) {
    if (steps.has(step.id))
      yield { blocks: "save", path: ["nodes", index, "id"], message: `Two steps have the id "${step.id}".` };
    steps.set(step.id, step);
  }
  for (const [index, edge] of scope.edges.entries()) {
    for (const end of ["from", "to"] as const) {
      if (!steps.has(edge[end]))
        yield { blocks: "save", path: ["edges", index, end], message: `There is no step "${edge[end]}".` };
    }
    const source = steps.get(edge.from);
    if (source && edge.route !== undefined && edge.on) {
      const message = `An edge from "${stepTitle(source)}" is both a branch and for a failure. Keep one.`;
      yield { blocks: "run", stepId: source.id, path: ["edges", index, "on"], message };
    } else if (source && edge.route !== undefined && !STEP_KINDS[source.type].hasBranches) {
      const message = `Only a route step has branches, and "${stepTitle(source)}" is not one.`;
      yield { blocks: "run", stepId: source.id, path: ["edges", index, "route"], message };
    }
  }
  const cycle = findCycle(document, scopeId);
  if (cycle) {
    const titles = [...cycle, ...cycle.slice(0, 1)].flatMap((id) => steps.get(id) ?? []).map(stepTitle);
    const message = `These steps wait for each other in a cycle: ${truncate(titles.join(" → "), 300)}. Remove one wire or chip.`;
    yield { blocks: "save", stepId: cycle[0], path: ["edges"], message };
  }
}

function* parameterProblems(document: GraphDocument, scopeId: string): Generator<Omit<Problem, "scopeId">> {
  const parameters = parametersOf(document, scopeId);
  if (parameters.length > LIMITS.parameters) {
    const message = `A graph or subgraph may have at most ${LIMITS.parameters} parameters, and this one has ${parameters.length}.`;
    yield { blocks: "save", path: ["metadata", "parameters"], message };
    return;
  }
  const claimed = new Set(parameters.map(({ field }) => field.name));
  for (const { field, metadata, usedIn } of parameters) {
    const issues = metadataIssues(field, metadata);
    // A rule for that name would hide one of the two, and nobody could tell which was meant.
    for (const name of new Set(field.formerNames)) {
      if (claimed.has(name) && name !== field.name)
        issues.push({
          path: ["formerNames"],
          message: `"${name}" is a former name of "${field.title}", and another parameter has it too. Rename that, or drop the former name.`,
        });
      claimed.add(name);
    }
    if (field.name === "__proto__") issues.push({ path: [], message: "This name is reserved." });
    if (metadata.enabled === false && field.required && metadata.default === undefined) {
      // A layer may still supply it, so this is no error yet.
      const message = `"${field.title}" is hidden from models and has no default, so a layer must supply it.`;
      yield { blocks: "nothing", parameter: field.name, path: ["metadata", "parameters", field.name], message };
    }
    for (const issue of issues) {
      const blocks = usedIn.length > 0 && issue.path[0] !== "sample" ? "run" : "nothing";
      yield {
        blocks,
        parameter: field.name,
        path: ["metadata", "parameters", field.name, ...issue.path],
        message: issue.message,
      };
    }
  }
}

function* scopeProblems(document: GraphDocument, scopeId: string): Generator<Omit<Problem, "scopeId">> {
  yield* wiringProblems(document, scopeId);
  yield* parameterProblems(document, scopeId);
  const shapes = new Shapes(document, scopeId);
  for (const [index, step] of scopeOf(document, scopeId).nodes.entries()) {
    for (const problem of stepProblems(document, scopeId, step, shapes)) {
      yield { ...problem, stepId: step.id, path: ["nodes", index, "configuration", ...problem.path] };
    }
  }
}

/** What is wrong with a document by itself. `checkDocumentTools` adds what depends on the team's tools. */
export function checkDocument(document: GraphDocument): Problem[] {
  const problems = scopeIds(document).flatMap((scopeId) =>
    [...scopeProblems(document, scopeId)].map((problem) => ({
      ...problem,
      scopeId,
      path: [...scopePath(scopeId), ...problem.path],
    })),
  );
  const names = new Set<string>();
  for (const [scopeId, { name }] of Object.entries(document.graphs)) {
    if (names.has(name))
      problems.push({
        blocks: "save",
        scopeId,
        path: ["graphs", scopeId, "name"],
        message: `Two subgraphs are named "${name}".`,
      });
    names.add(name);
  }
  return [...problems, ...caseProblems(document)];
}
