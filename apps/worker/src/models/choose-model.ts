import type { Medium, ProviderKind } from "@slotwork/core/connection";
import { isProviderKind, modelProblem, PROVIDER_FORMATS, REHEARSAL } from "@slotwork/core/connection";
import type { Failure, ModelRef } from "@slotwork/core/run";
import type { TeamConfig } from "@slotwork/server/config";

const REHEARSAL_CHOICE = {
  model: { connection: REHEARSAL, model: REHEARSAL, format: "openai" as const },
  strict: false,
};

/** Reads a step's `model`: `connection/model`, a connection, a model of the default connection, or nothing. */
export function chooseModel(
  { connections, providers: names }: TeamConfig,
  wanted = "",
  medium?: Medium,
): { model: ModelRef; strict: boolean } | Failure {
  const message = modelProblem(names, wanted);
  if (message)
    return {
      message,
      fix: "Add that connection again on the Connections page and retry, or give the step another model.",
    };
  const providers = connections.filter(({ kind }) => isProviderKind(kind));
  if (wanted === REHEARSAL || providers.length === 0) return REHEARSAL_CHOICE;
  const [first, ...rest] = wanted.trim().split("/");
  const named = providers.find(({ name }) => name === first);
  const connection = named ?? providers.find(({ isDefault }) => isDefault);
  if (!connection)
    return { message: "The team has no default model.", fix: "Choose one on the Connections page, then retry." };
  const model =
    (named ? rest.join("/") : wanted.trim()) ||
    (medium && connection[`${medium}Model`]) ||
    (connection.defaultModel ?? "");
  return {
    model: { connection: connection.name, model, format: PROVIDER_FORMATS[connection.kind as ProviderKind] },
    strict: connection.strict,
  };
}
