import { withoutUndefined } from "@slotwork/core/common";
import type { ConnectionInput, ToolConnectionInput } from "@slotwork/core/connection";
import type { Prisma } from "@slotwork/db/client";
import { storable } from "@slotwork/db/client";
import { sha256 } from "../common/tokens.ts";

type Columns = Partial<Omit<Prisma.ConnectionModel, "id" | "teamId" | "name" | "kind">>;

const optionalModel = (name: string | undefined): string | null | undefined =>
  name === undefined ? undefined : storable(name) || null;

function toolColumns(input: ToolConnectionInput): Columns {
  const auth = input.auth && JSON.stringify({ ...input.auth, clientSecret: undefined });
  if (input.kind !== "openapi") return { auth };
  const { spec, specUrl } = input;
  // An address leaves the file where it is, in case the address is wrong.
  return spec === undefined
    ? { auth, specUrl }
    : { auth, spec: storable(spec), specStamp: sha256(spec), specUrl: null };
}

/** The columns that settings change, all but the secret. */
export function columnsOf(input: ConnectionInput): Columns {
  return withoutUndefined({
    url: input.url ?? null,
    ...("defaultModel" in input
      ? {
          defaultModel: storable(input.defaultModel),
          imageModel: optionalModel(input.imageModel),
          speechModel: optionalModel(input.speechModel),
          maxTools: input.maxTools,
          prices: input.prices && JSON.stringify(input.prices),
          strict: input.strict ?? false,
        }
      : toolColumns(input)),
  });
}
