import type { Layer } from "@slotwork/core/layer";
import { layerChanges } from "@slotwork/core/policy";
import type { Database, Transaction } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { audit } from "../audit/audit.ts";

export interface LayerEdit {
  context: string;
  path: string;
  editedBy: string;
  editedAt: string;
}

export async function recordEdits(
  client: Transaction,
  actor: Actor,
  context: string,
  before: Layer | undefined,
  after: Layer | undefined,
  notes: string[] = [],
): Promise<void> {
  const changes = layerChanges(before, after);
  const detail = changes
    .map((change) => `${change.path}: ${change.before ?? "unset"} → ${change.after ?? "unset"}`)
    .concat(notes)
    .join("\n");
  await audit(client, actor, {
    action: after ? "layer.saved" : "layer.deleted",
    subject: context ? `context ${context}` : "team layer",
    detail,
  });
  await client.layerEdit.deleteMany({
    where: { teamId: actor.teamId, context, path: { in: changes.map(({ path }) => path) } },
  });
  await client.layerEdit.createMany({
    data: changes
      .filter((change) => change.after !== undefined)
      .map(({ path }) => ({ teamId: actor.teamId, context, path, editedBy: actor.email })),
  });
}

export async function listLayerEdits(db: Database, actor: Actor, paths: string[]): Promise<LayerEdit[]> {
  const edits = await db.prisma.layerEdit.findMany({
    where: { teamId: actor.teamId, path: { in: paths } },
    omit: { teamId: true },
  });
  return edits.map((edit) => ({ ...edit, editedAt: edit.editedAt.toISOString() }));
}
