import * as z from "zod";
import { uniqueName } from "../common/names.ts";

/** A folder can read no other variable, so a change to it cannot send a CI job's own secrets anywhere. */
export const VARIABLE_PREFIX = "SLOTWORK_VAR_";
const REFERENCE = /^env:(SLOTWORK_VAR_\w+)$/;

/** It never repeats the value, which may be a secret that was written in by mistake. */
export const variableSchema = z
  .string()
  .regex(REFERENCE, `Name an environment variable that holds it, as "env:${VARIABLE_PREFIX}NAME".`);

/** The environment's values, by the variables' names. */
export type Variables = Record<string, string>;

export const variableName = (reference: string | undefined): string | undefined => REFERENCE.exec(reference ?? "")?.[1];

/** A CI job gives a secret that nobody has set as empty text. */
export function valueOfVariable(variables: Variables, reference: string | undefined): string | undefined {
  return variables[variableName(reference) ?? ""]?.trim() || undefined;
}

/** The names of the variables that a text mentions. */
export function variablesIn(text: string): string[] {
  return [...text.matchAll(/env:(SLOTWORK_VAR_\w+)/g)].map(([, name = ""]) => name);
}

/** Takes a name that is not in `taken`, since one secret must never be sent in another's place. */
export function newVariable(words: readonly string[], taken: Set<string>): string {
  const spelled = words
    .join("_")
    .replace(/(?<=[a-z])(?=[A-Z])/g, "_")
    .toUpperCase()
    .replace(/[^A-Z0-9]+/g, "_");
  const reference = uniqueName(`env:${VARIABLE_PREFIX}${spelled}`, (name) => taken.has(name));
  taken.add(reference);
  return reference;
}
