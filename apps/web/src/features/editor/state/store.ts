import { isSlotworkError } from "@slotwork/core/common";
import type { DraftCopy, ParameterRename, PastEdit } from "@slotwork/core/edit";
import {
  diffDocuments,
  followEarlierRenames,
  newlySharedLabels,
  parameterRenames,
  pastEdit,
  undoEdit,
} from "@slotwork/core/edit";
import type { GraphDocument, Problem, Scope } from "@slotwork/core/graph";
import { caseKey, findScope, MAIN_SCOPE, scopeOf, stepsById, withoutStalePins } from "@slotwork/core/graph";
import equal from "fast-deep-equal";
import { createContext, useContext } from "react";
import { toast } from "sonner";
import type { StoreApi } from "zustand";
import { createStore, useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import type { LiveRun } from "@/features/runs/use-run";
import { tellIfOutOfView } from "./out-of-view";

export type PanelTab = "step" | "parameters" | "run" | "cases";

export interface EditorState extends DraftCopy {
  id: string;
  readOnly: boolean;
  isPublished: boolean;
  saving: "saved" | "saving" | "offline" | { refused: string };
  undo: PastEdit[];
  redo: PastEdit[];
  toolProblems: Problem[];
  scopeId: string;
  selected: string[];
  tab: PanelTab;
  /** The parameter that is open in the organizer. */
  parameter?: string;
  /** The case that is open in the Cases tab. */
  caseName?: string;
  /** The former names of those that someone else renamed while they were open. A row that keeps its key keeps the caret. */
  rowKeys: ReadonlyMap<string, string>;
  /** The step whose prompt is to take the focus. */
  focus?: string;
  run?: LiveRun;
}

/** Keystrokes in one field count as one gesture until a pause of this length. */
const GESTURE_MS = 1000;
const MOST_UNDONE = 200;

/** The open case's name in a newer document. */
function followCase({ document, caseName }: EditorState, { cases }: GraphDocument): string | undefined {
  const open = cases === document.cases ? undefined : document.cases?.find(({ name }) => name === caseName);
  return open ? cases?.find((saved) => caseKey(saved) === caseKey(open))?.name : caseName;
}

/** One open graph: its document, its history, and what is selected. */
export class Editor {
  readonly store: StoreApi<EditorState>;
  readonly setAside = new Map<string, unknown>();
  /** All that this editor has seen, whoever made them. */
  private readonly renames: ParameterRename[] = [];
  private gesture: { name: string; from: GraphDocument; to: GraphDocument; time: number } | undefined;

  constructor(initial: Pick<EditorState, "id" | "readOnly" | "isPublished" | "document" | "revision">) {
    this.store = createStore<EditorState>(() => ({
      ...initial,
      saved: initial.document,
      saving: "saved",
      clashes: [],
      undo: [],
      redo: [],
      toolProblems: [],
      scopeId: MAIN_SCOPE,
      selected: [],
      rowKeys: new Map(),
      tab: "step",
    }));
  }

  get state(): EditorState {
    return this.store.getState();
  }

  /** The open subgraph or a selected step can go at any time, by an undo or from another tab. */
  set(patch: Partial<EditorState>): void {
    const next = { ...this.state, ...patch };
    const scopeId = findScope(next.document, next.scopeId) ? next.scopeId : MAIN_SCOPE;
    // A key that misses a case's field must not delete a step that was selected long before.
    const opensCases = next.tab === "cases" && this.state.tab !== "cases";
    const selected = next.selected.filter((id) => !opensCases && stepsById(next.document, scopeId).has(id));
    if (next.document !== this.state.document) {
      this.renames.push(...parameterRenames(this.state.document, next.document));
      for (const { title, label } of newlySharedLabels(this.state.document, next.document))
        toast.warning(`More than one branch of "${title}" is now labelled "${label}", so they run together.`);
    }
    this.store.setState({
      ...next,
      scopeId,
      caseName: "caseName" in patch ? patch.caseName : followCase(this.state, next.document),
      selected: equal(selected, this.state.selected) ? this.state.selected : selected,
    });
  }

  /** Applies one of core's edits. Edits that name the same gesture are undone together. */
  edit(change: (document: GraphDocument, scopeId: string) => GraphDocument, gestureName?: string): void {
    const { document: before, scopeId, undo, readOnly } = this.state;
    if (readOnly) return;
    try {
      const document = withoutStalePins(followEarlierRenames(change(before, scopeId), before, this.renames));
      if (diffDocuments(before, document).length === 0) return;
      const last = this.gesture;
      const goesOn = last && last.name === gestureName && last.to === before && Date.now() - last.time < GESTURE_MS;
      const from = goesOn ? last.from : before;
      this.gesture = gestureName ? { name: gestureName, from, to: document, time: Date.now() } : undefined;
      this.set({
        document,
        undo: [...undo.slice(-MOST_UNDONE, goesOn ? -1 : undefined), pastEdit(from, document)],
        redo: [],
      });
    } catch (error) {
      if (!isSlotworkError(error)) throw error;
      toast.error(error.message);
    }
  }

  /** `picked` is one entry of the history. Without it, the last is meant. */
  travel(way: "undo" | "redo", picked?: PastEdit): void {
    const before = this.state;
    const edit = picked ?? before[way].at(-1);
    if (!edit || before.readOnly || !before[way].includes(edit)) return;
    const document = this.without(edit);
    // Only what was really taken back can be done again.
    const inverse = pastEdit(before.document, document);
    const back = way === "undo" ? "redo" : "undo";
    this.set({
      document,
      [way]: this.state[way].filter((other) => other !== edit),
      [back]: inverse.changes.length > 0 ? [...before[back], inverse] : before[back],
    });
    if (picked) return;
    tellIfOutOfView(way, before, document, inverse.changes, () => {
      // Typing on has emptied the history of what was undone.
      if (!this.state[back].includes(inverse)) this.set({ [back]: [...this.state[back], inverse] });
      this.travel(back, inverse);
    });
  }

  private without(edit: PastEdit): GraphDocument {
    const { document } = this.state;
    try {
      const undone = undoEdit(document, edit);
      if (undone.clashes.length > 0) toast("Part of that was changed by someone else since, and stays.");
      return followEarlierRenames(undone.document, document, this.renames);
    } catch (error) {
      if (!isSlotworkError(error)) throw error;
      toast(error.message);
      return document;
    }
  }

  show(scopeId: string, stepId?: string): void {
    this.set({ scopeId, selected: stepId ? [stepId] : [], tab: "step" });
  }
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useGraphEditor(): Editor {
  return useContext(EditorContext) as Editor;
}

export function useEditorState<T>(select: (state: EditorState) => T): T {
  return useStore(useGraphEditor().store, useShallow(select));
}

export function useScope(): { document: GraphDocument; scopeId: string; scope: Scope } {
  return useEditorState(({ document, scopeId }) => ({ document, scopeId, scope: scopeOf(document, scopeId) }));
}
