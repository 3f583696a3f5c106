import { REHEARSAL } from "./connection.ts";

/** A team's model providers, by name. */
export interface Providers {
  present: readonly string[];
  /** Without this, `old/m` would be read as a model of the default provider once `old` is gone. */
  deleted: readonly string[];
}

/** Why a step's `model` leads nowhere. */
export function modelProblem({ present, deleted }: Providers, model = ""): string | undefined {
  const [first = ""] = model.trim().split("/");
  if (first === "" || model === REHEARSAL || present.includes(first)) return undefined;
  if (deleted.includes(first)) return `Its model is "${model}", and the connection "${first}" was deleted.`;
  return present.length === 0 && deleted.length > 0
    ? `Its model is "${model}", and the team no longer has a provider.`
    : undefined;
}
