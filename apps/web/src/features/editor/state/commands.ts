import { snakeName, uniqueName } from "@slotwork/core/common";
import type { Position } from "@slotwork/core/edit";
import {
  addStep,
  addSubgraph,
  configureStep,
  connectOnError,
  connectSteps,
  copySteps,
  describeScope,
  extractSubgraph,
  idsForPaste,
  pasteSteps,
  positionOf,
  refreshCopied,
  removeEdges,
  removeStepChips,
  removeSteps,
  renameGraph,
  renameSubgraph,
} from "@slotwork/core/edit";
import type { GraphDocument, Step, StepType } from "@slotwork/core/graph";
import { FAILURE_FIELD, findScope, MAIN_SCOPE, STEP_KINDS, scopeOf, stepsById, stepTitle } from "@slotwork/core/graph";
import { printChip } from "@slotwork/core/template";
import { api, queryClient } from "@/lib/api";
import { newId } from "@/lib/new-id";
import { CARD, freePlace } from "./places";
import type { Editor, EditorState } from "./store";

const freePosition = ({ document, scopeId, selected }: EditorState): Position =>
  freePlace(scopeOf(document, scopeId).nodes, selected[0]);

export function addNewStep(editor: Editor, type: StepType): void {
  const id = newId();
  editor.edit((document, scopeId) => {
    const added = addStep(document, scopeId, id, type, freePosition(editor.state));
    const selected = stepsById(document, scopeId).get(editor.state.selected[0] ?? "");
    return selected && STEP_KINDS[selected.type].hasBranches ? connectSteps(added, scopeId, selected.id, id) : added;
  });
  editor.set({ selected: [id], tab: "step", focus: id });
}

/** Adds a step that runs if another fails. */
export function addFailureStep(editor: Editor, from: string): void {
  const id = newId();
  editor.edit((document, scopeId) => {
    const title = stepTitle(stepsById(document, scopeId).get(from) as Step);
    const prompt = printChip({ type: "in", path: from, title, field: [FAILURE_FIELD] });
    const added = addStep(document, scopeId, id, "compose", freePosition(editor.state));
    return connectOnError(configureStep(added, scopeId, id, { prompt }), scopeId, from, id);
  });
  editor.set({ selected: [id], tab: "step", focus: id });
}

export function addNewSubgraph(editor: Editor): void {
  const id = newId();
  editor.edit((document) => addSubgraph(document, id, NEW_SUBGRAPH));
  editor.show(id);
}

export const NEW_SUBGRAPH = "New subgraph";

export function extractSelection(editor: Editor): void {
  const ids = { subgraph: newId(), call: newId() };
  const { selected, isPublished } = editor.state;
  editor.edit((document, scopeId) =>
    extractSubgraph(document, scopeId, new Set(selected), ids, NEW_SUBGRAPH, { isPublished }),
  );
  if (findScope(editor.state.document, ids.subgraph)) editor.show(ids.subgraph);
}

export function copySelection({ state: { id, document, scopeId, selected } }: Editor): GraphDocument {
  return copySteps(document, scopeId, new Set(selected), id);
}

export function pasteCopied(editor: Editor, given: GraphDocument): void {
  if (given.nodes.length === 0) return;
  const copied = refreshCopied(given, editor.state.document, editor.state.id);
  const ids = idsForPaste(editor.state.document, editor.state.scopeId, copied, newId);
  const bottom = Math.max(
    -Infinity,
    ...scopeOf(editor.state.document, editor.state.scopeId).nodes.map((step) => positionOf(step).y),
  );
  const top = Math.min(...copied.nodes.map((step) => positionOf(step).y));
  const offset = { x: 0, y: Number.isFinite(bottom) ? bottom + CARD.height + CARD.gap / 2 - top : 0 };
  editor.edit((document, scopeId) => pasteSteps(document, scopeId, copied, ids, offset));
  editor.set({ selected: [...ids.values()] });
}

export function removeSelection(editor: Editor, wires: readonly { source: string; target: string }[] = []): void {
  editor.edit((document, scopeId) =>
    wires.reduce(
      (result, { source, target }) =>
        removeStepChips(removeEdges(result, scopeId, source, target), scopeId, source, target),
      removeSteps(document, scopeId, new Set(editor.state.selected)),
    ),
  );
}

/** A name follows its title for as long as nobody has chosen it and nothing outside can know it. */
export function retitleScope(editor: Editor, scopeId: string, title: string): void {
  editor.edit((document) => {
    const before = scopeOf(document, scopeId);
    const follows =
      !editor.state.isPublished &&
      before.name.replace(/_\d+$/, "") === snakeName(before.title, "").replace(/_\d+$/, "");
    const titled = describeScope(document, scopeId, { title });
    if (!follows) return titled;
    if (scopeId !== MAIN_SCOPE) return renameSubgraph(titled, scopeId, title);
    const named = (current: GraphDocument, names: string[]): GraphDocument =>
      renameGraph(
        current,
        uniqueName(snakeName(title, before.name), (name) => name !== before.name && names.includes(name)),
      );
    const names = queryClient.getQueryData(api.graphs.names.queryKey());
    if (names) return named(titled, names);
    // On a slow network the title can be typed before the team's names have come.
    queryClient.ensureQueryData(api.graphs.names.queryOptions()).then(
      (loaded) => editor.edit((current) => (current.title === title ? named(current, loaded) : current)),
      () => {},
    );
    return titled;
  });
}
