import type { JsonObject } from "../common/json.ts";
import { own } from "../common/json.ts";
import { truncate } from "../common/names.ts";
import type { PlanStrategy, StepType } from "../graph/step.ts";
import type { ParameterType } from "../parameter/metadata.ts";
import { stringList } from "../schema/walk.ts";
import type { BoardStep } from "./board.ts";
import { contentParts } from "./board.ts";

/** What a board's step becomes. */
export interface StepMapping {
  type: StepType;
  /** The configuration key that holds its prompt. */
  promptKey: string;
  configuration?: JsonObject;
  /** Tools that it uses without mentioning them. */
  tools?: string[];
  notes?: string[];
}

export const STRATEGIES: Record<string, PlanStrategy> = {
  "All at once": "parallel",
  "Go in order": "sequential",
  "Think as I go": "adaptive",
};
export const MODALITIES: Record<string, ParameterType> = {
  Any: "any",
  Text: "text",
  Audio: "audio",
  Image: "image",
  Video: "video",
  "Upload File": "file",
};
const PROMPT_KEYS = ["config$prompt", "description", "plan", "text", "instruction", "prompt", "template", "query"];
const RESEARCH_TOOLS = ["search-web", "get-webpage"].map((name) => `tools.bgl.json#module:${name}`);
const MAKE_TEXT = "daf082ca-c1aa-4aff-b2c8-abeb984ab66c";
export const ASK_USER = "21ee02e7-83fa-49d0-964c-0cab10eafc2c";

function placeholder(promptKey: string, what: string): StepMapping {
  return { type: "placeholder", promptKey, configuration: { reason: `Slotwork has no counterpart for ${what}.` } };
}

function plan(promptKey: string, { strategy = "All at once" }: JsonObject): StepMapping {
  const known = own(STRATEGIES, String(strategy));
  return {
    type: "plan",
    promptKey,
    configuration: { strategy: known ?? "parallel" },
    notes: known ? [] : [`Its strategy "${strategy}" is unknown, so its tasks run all at once.`],
  };
}

function researcher(promptKey: string, { tools }: JsonObject): StepMapping {
  const system = "Research the request with the tools, over several rounds if needed. Then write up what you found.";
  return {
    type: "generate",
    promptKey,
    configuration: { system },
    tools: stringList(tools).length > 0 ? stringList(tools) : RESEARCH_TOOLS,
    notes: ["The researcher became a model with tools."],
  };
}

function media(promptKey: string, type: "image" | "speech"): StepMapping {
  return { type: "generate", promptKey, configuration: { output: { type } } };
}

function generation(promptKey: string, configuration: JsonObject): StepMapping {
  const mode = String(configuration["generation-mode"] ?? "agent");
  if (mode === "think") return plan(promptKey, configuration);
  if (mode === "deep-research") return researcher(promptKey, configuration);
  if (mode.startsWith("image")) return media(promptKey, "image");
  if (mode === "audio") return media(promptKey, "speech");
  if (mode === "video" || mode === "music") return placeholder(promptKey, `making ${mode}`);
  return {
    type: "generate",
    promptKey,
    notes: /^text-\d/.test(mode) ? [`It used the model "${mode}", and now uses the team's default.`] : [],
  };
}

function askUser(promptKey: string, configuration: JsonObject): StepMapping {
  // Early steps of this type hold fixed text and ask nothing.
  if (promptKey === "text") return { type: "compose", promptKey };
  return {
    type: "ask",
    promptKey,
    configuration: {
      answer: {
        type: own(MODALITIES, String(configuration["p-modality"])) ?? "any",
        required: configuration["p-required"] === true,
      },
    },
  };
}

function output(promptKey: string, configuration: JsonObject): StepMapping {
  const mode = String(configuration["p-render-mode"] ?? "Manual");
  if (mode.startsWith("google-")) return placeholder(promptKey, "writing to Google Drive");
  return {
    type: "compose",
    promptKey,
    notes: mode.startsWith("Manual") ? [] : ["A model laid its output out as a page. It now gives its filled text."],
  };
}

/** A step is known by its file name and fragment, whatever address comes before them. */
export function mapStepKind(step: BoardStep): StepMapping {
  const configuration = step.configuration ?? {};
  const promptKey = PROMPT_KEYS.find((key) => contentParts(configuration[key]).length > 0) ?? "";
  const [file = "", fragment = ""] = (step.type.split("/").at(-1) ?? "").replace(".bgl.json", "").split("#");
  const kind = fragment === "module:main" || fragment === "" ? file : fragment.replace("module:", "");
  switch (file === "tools" ? "tools" : kind) {
    case "generate":
      return generation(promptKey, configuration);
    case MAKE_TEXT:
      return { type: "generate", promptKey };
    case ASK_USER:
    case "user-inputs":
    case "ask-user":
      return askUser(promptKey, configuration);
    case "go-over-list":
      return plan(promptKey, configuration);
    case "combine-outputs":
      return { type: "compose", promptKey };
    case "render-outputs":
      return output(promptKey, configuration);
    case "image-generator":
    case "image-editor":
      return media(promptKey, "image");
    case "audio-generator":
      return media(promptKey, "speech");
    case "researcher":
    case "deep-research":
      return researcher(promptKey, configuration);
    case "make-code":
      return {
        type: "generate",
        promptKey,
        configuration: { system: `Write ${configuration.language ?? "JavaScript"} code. Reply with the code alone.` },
      };
    case "webpage-generator":
      return {
        type: "generate",
        promptKey,
        configuration: { system: "Write one complete HTML page. Reply with its source alone." },
        notes: ["The page is given as source, not shown as a page."],
      };
    case "tools":
      return placeholder(promptKey, `the tool "${kind}" as a step`);
    default:
      return placeholder(promptKey, `a "${truncate(kind, 60)}" step`);
  }
}

const LOST_SETTINGS: [keys: string[], note: string][] = [
  [["p-chat", "config$ask-user"], "Chat mode was not carried over: the model answers once."],
  [["z-list"], "List output was not carried over: later steps run once, on the whole result."],
  [["p-aspect-ratio"], "Its aspect ratio was not carried over."],
  [["voice"], "Its voice was not carried over."],
  [["attached-tools"], "Its attached tools were not carried over. Mention them in the prompt."],
];

export function lostSettings(step: BoardStep): string[] {
  return LOST_SETTINGS.filter(([keys]) => keys.some((key) => step.configuration?.[key])).map(([, note]) => note);
}
