// A prompt can be written as a list of lines, or as `{"file": "name.md"}` for a file beside its graph.
import { refuse } from "../common/errors.ts";
import type { Json, JsonObject } from "../common/json.ts";
import { isObject, mapValues } from "../common/json.ts";

export interface PromptPlace {
  scopeId: string;
  stepId: string;
  key: "prompt" | "system";
}

/** Rewrites the prompts of a document that has not been checked yet. */
export function mapPrompts(document: Json, map: (prompt: Json, place: PromptPlace) => Json): Json {
  const mapScope = (scope: Json, scopeId: string): Json => {
    if (!isObject(scope) || !Array.isArray(scope.nodes)) return scope;
    const nodes = scope.nodes.map((step) => {
      if (!isObject(step) || !isObject(step.configuration)) return step;
      const configuration = mapValues(step.configuration, (value, key) =>
        key === "prompt" || key === "system" ? map(value, { scopeId, stepId: String(step.id), key }) : value,
      );
      return { ...step, configuration };
    });
    return { ...scope, nodes };
  };
  const main = mapScope(document, "");
  return isObject(main) && isObject(main.graphs) ? { ...main, graphs: mapValues(main.graphs, mapScope) } : main;
}

/** An editor ends a file with a line break, and Git may change the line ends. Neither is a part of the prompt. */
const promptOfFile = (text: string): string => text.replace(/\r\n?/g, "\n").replace(/\n$/, "");

export const fileOfPrompt = (prompt: string): string | undefined =>
  promptOfFile(`${prompt}\n`) === prompt && !/^\uFEFF|\0|\p{Cs}/u.test(prompt) ? `${prompt}\n` : undefined;

/** Puts each prompt that is in a file into the document. `read` is given a path below the graph's own folder. */
export function withPromptsOfFiles(
  document: Json,
  read: (path: string, place: PromptPlace) => string | undefined,
): Json {
  return mapPrompts(document, (prompt, place) => {
    const { file, ...others } = (isObject(prompt) ? prompt : {}) as JsonObject;
    if (typeof file !== "string" || Object.keys(others).length > 0) return prompt;
    const path = file.replace(/^\.\//, "");
    const at = `The ${place.key} of step "${place.stepId}" is in "${file}"`;
    if (!/\.(md|txt)$/i.test(path) || path.split(/[/\\]/).some((part) => part === "" || part === ".."))
      refuse(`${at}. Give a .md or .txt file beside the graph, or in a folder there.`);
    return promptOfFile(read(path, place) ?? refuse(`${at}, and there is no such file.`));
  });
}
