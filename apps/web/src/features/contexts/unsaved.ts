import type { Layer } from "@slotwork/core/layer";
import type { TeamContext } from "@slotwork/core/team";
import { createStore } from "zustand";

export type ContextDraft = Partial<TeamContext> & { layer: Layer };

/** Edits that are not saved yet, by the form that they belong to. They outlast a look at another context or page. */
export const unsavedContexts = createStore<Record<string, ContextDraft | undefined>>(() => ({}));

export const formKeyOf = (name: string | undefined, isNew = false): string => (isNew ? "new" : `stored ${name ?? ""}`);
