import { formatPath } from "@slotwork/core/common";
import type { Layer, TeamContext } from "@slotwork/core/visibility";
import equal from "fast-deep-equal";
import type { Actor } from "../accounts/actor.ts";
import { audit } from "../accounts/audit.ts";
import type { Database, Transaction } from "../client/database.ts";

export interface LayerEdit {
  context: string;
  path: string;
  editedBy: string;
  editedAt: string;
}

function fieldsOf(layer: Layer | undefined): Map<string, string> {
  const fields = new Map<string, string>();
  const add = (keys: string[], rule: object): void => {
    for (const [field, value] of Object.entries(rule)) fields.set(formatPath([...keys, field]), JSON.stringify(value));
  };
  for (const [key, { parameters = {}, options = {}, ...rule }] of Object.entries(layer?.tools ?? {})) {
    add(["tools", key], rule);
    add(["tools", key, "options"], options);
    for (const [name, parameter] of Object.entries(parameters)) add(["tools", key, "parameters", name], parameter);
  }
  return fields;
}

export async function recordEdits(
  client: Transaction,
  actor: Actor,
  context: string,
  before: Layer | undefined,
  after: Layer | undefined,
  notes: string[] = [],
): Promise<void> {
  const [old, now] = [fieldsOf(before), fieldsOf(after)];
  const changed = [...new Set([...old.keys(), ...now.keys()])].filter((key) => old.get(key) !== now.get(key));
  const detail = changed
    .map((key) => `${key}: ${old.get(key) ?? "unset"} → ${now.get(key) ?? "unset"}`)
    .concat(notes)
    .join("\n");
  await audit(client, actor, {
    action: after ? "layer.saved" : "layer.deleted",
    subject: context ? `context ${context}` : "team layer",
    detail,
  });
  await client.layerEdit.deleteMany({ where: { teamId: actor.teamId, context, path: { in: changed } } });
  await client.layerEdit.createMany({
    data: changed
      .filter((key) => now.has(key))
      .map((key) => ({ teamId: actor.teamId, context, path: key, editedBy: actor.email })),
  });
}

export function listChanges(before: TeamContext | undefined, after: TeamContext): string[] {
  return (["extends", "tools", "runners", "approvers"] as const)
    .filter((list) => after[list] && !equal(before?.[list] ?? [], after[list]))
    .map((list) => `${list}: ${JSON.stringify(before?.[list] ?? [])} → ${JSON.stringify(after[list])}`);
}

export async function listLayerEdits(db: Database, actor: Actor, paths: string[]): Promise<LayerEdit[]> {
  const edits = await db.prisma.layerEdit.findMany({
    where: { teamId: actor.teamId, path: { in: paths } },
    omit: { teamId: true },
  });
  return edits.map((edit) => ({ ...edit, editedAt: edit.editedAt.toISOString() }));
}
