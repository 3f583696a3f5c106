import { didYouMean, invalidInput, isSlotworkError, SlotworkError } from "@slotwork/core/common";
import type { ConnectionInput } from "@slotwork/core/connection";
import type { Api, ApiOutline } from "@slotwork/core/openapi";
import type { Database } from "@slotwork/db/client";
import { inSandbox, TooCostly } from "../sandbox/sandbox.ts";

/** Reads a document in the sandbox, since its author chooses what that costs. */
export function readApiDocument(teamId: string, text: string): Promise<Api> {
  return inSandbox(teamId, "readApi", text).catch((error: unknown) => {
    if (!(error instanceof TooCostly)) throw error;
    throw new SlotworkError("too_large", `The document could not be read within ${error.message}.`);
  });
}

/** Refuses a document that cannot be read, and a secret for a scheme that it lacks. `known` is the stored document's outline. */
export async function checkApiSettings(teamId: string, input: ConnectionInput, known?: ApiOutline): Promise<void> {
  if (input.kind !== "openapi") return;
  const { spec, specUrl, credentials = {} } = input;
  const refuse = (message: string, ...path: string[]): never => {
    throw invalidInput([{ path, message }]);
  };
  if (spec !== undefined && specUrl) refuse("Give the document or its address, not both.", "spec");
  const outline =
    spec === undefined
      ? !specUrl && known
      : await readApiDocument(teamId, spec).then(
          (api) => api.outline,
          (error: unknown) => (isSlotworkError(error) ? refuse(error.message, "spec") : Promise.reject(error)),
        );
  if (!outline) return;
  const schemes = outline.schemes.map(({ scheme }) => scheme);
  for (const [name, secret] of Object.entries(credentials))
    if (secret !== null && !schemes.includes(name))
      refuse(`The document has no such security scheme.${didYouMean(name, schemes)}`, "credentials", name);
}

export async function storedOutline(db: Database, teamId: string, id: string): Promise<ApiOutline | undefined> {
  const row = await db.prisma.connection.findFirst({ where: { teamId, id }, select: { outline: true } });
  return row?.outline ? JSON.parse(row.outline) : undefined;
}

export async function storedSpec(db: Database, teamId: string, id: string): Promise<string> {
  return (await db.prisma.connection.findFirst({ where: { teamId, id }, select: { spec: true } }))?.spec ?? "";
}

export async function saveOutline(db: Database, teamId: string, id: string, outline: ApiOutline): Promise<void> {
  await db.prisma.connection.updateMany({ where: { teamId, id }, data: { outline: JSON.stringify(outline) } });
}

export function requireDocument({ spec, specUrl }: { spec?: string | null; specUrl?: string | null }): void {
  if (!spec && !specUrl)
    throw invalidInput([{ path: ["spec"], message: "Give the OpenAPI document, or its address." }]);
}
