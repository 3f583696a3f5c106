import * as z from "zod";
import type { JsonObject } from "../common/json.ts";
import { sortedByKey } from "../common/json.ts";
import { closedObject, parseWith } from "../common/parse-with.ts";
import { graphNameSchema } from "../graph/document.ts";
import { plainNameSchema } from "../team/people.ts";
import type { TriggerKind, TriggerSettings } from "../trigger/trigger.ts";
import { scheduleSchema, webhookSchema } from "../trigger/trigger.ts";
import type { SignatureScheme } from "../trigger/webhook.ts";
import { SIGNATURE_SCHEMES } from "../trigger/webhook.ts";
import { withoutBlanks } from "./blanks.ts";
import { readTableOrJson, tableOrJson } from "./toml.ts";
import { variableSchema } from "./variables.ts";

/** A schedule or a webhook, with its graph's name in place of the id, and a variable in place of its secret. */
export type FolderJob = Omit<TriggerSettings, "graphId" | "verify"> & {
  graph: string;
  verify?: { scheme: SignatureScheme; secret: string };
};

export const JOB_KINDS = { schedules: "schedule", webhooks: "webhook" } as const satisfies Record<string, TriggerKind>;
export type JobKind = keyof typeof JOB_KINDS;

const graph = graphNameSchema;
const verify = closedObject({ scheme: z.enum(SIGNATURE_SCHEMES), secret: variableSchema }).optional();
const JOB_SCHEMAS = {
  schedules: closedObject({ ...scheduleSchema.omit({ graphId: true }).shape, graph }),
  webhooks: closedObject({ ...webhookSchema.omit({ graphId: true }).shape, graph, verify }),
};

export const folderEndpointSchema = closedObject({ name: plainNameSchema, url: variableSchema });

/** In the order in which a person would say it. */
export function tidyJob({ name, graph: graphName, version, ...rest }: FolderJob): FolderJob {
  return withoutBlanks({ name, graph: graphName, version, ...rest }, ["context", "inputs", "assignees", "paused"]);
}

export function readJob(kind: JobKind, { inputs, when, ...table }: JsonObject): FolderJob {
  const given = {
    ...table,
    inputs: readTableOrJson(inputs),
    ...(when !== undefined && { when: readTableOrJson(when) }),
  };
  return tidyJob(parseWith(JOB_SCHEMAS[kind], given) as FolderJob);
}

export function tableOfJob({ name, graph: graphName, ...job }: FolderJob): object {
  const rest = Object.entries({ ...job, inputs: tableOrJson(job.inputs), when: tableOrJson(job.when) });
  return { name, graph: graphName, ...Object.fromEntries(sortedByKey(rest)) };
}
