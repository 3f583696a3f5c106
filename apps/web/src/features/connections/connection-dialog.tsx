import type { ConnectionInput, ConnectionKind } from "@slotwork/core/connection";
import { connectionInputSchema, isProviderKind } from "@slotwork/core/connection";
import type { ConnectionSummary } from "@slotwork/server/connections";
import type { ReactNode } from "react";
import { useState } from "react";
import { Controller } from "react-hook-form";
import { client, queryClient } from "@/lib/api";
import { Checkbox, Labelled, ParsedText, Select } from "@/ui/form";
import { Modal } from "@/ui/overlay";
import { Form, FormInput, OPTIONAL, useSchemaForm } from "@/ui/schema-form";
import { KINDS } from "./kinds";
import { ModelFields } from "./model-fields";

function parseHeaders(text: string): Record<string, string> | undefined {
  const entries = text
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const colon = line.indexOf(":");
      if (colon < 1) throw new Error("Write each header as Name: value.");
      return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
    });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

const printHeaders = (headers: Record<string, string> | undefined): string =>
  Object.entries(headers ?? {})
    .map(([name, value]) => `${name}: ${value}`)
    .join("\n");

function ConnectionForm({
  kind,
  stored,
  onDone,
}: {
  kind: ConnectionKind;
  stored?: ConnectionSummary;
  onDone: () => void;
}): ReactNode {
  const isProvider = isProviderKind(kind);
  const [isUnreadable, setUnreadable] = useState(false);
  const initial = {
    kind,
    name: stored?.name ?? KINDS[kind].name,
    url: stored?.url ?? undefined,
    ...(isProvider
      ? {
          defaultModel: stored?.defaultModel ?? "",
          imageModel: stored?.imageModel ?? "",
          speechModel: stored?.speechModel ?? "",
          maxTools: stored?.maxTools ?? null,
          strict: stored?.strict,
        }
      : {}),
  };
  const connection = useSchemaForm(connectionInputSchema, initial as ConnectionInput, async (settings) => {
    if (isUnreadable) throw new Error("Write each header as Name: value.");
    const { id } = stored ?? (await client.connections.create.mutate(settings));
    if (stored) await client.connections.update.mutate({ id, settings });
    if (isProvider) await client.connections.test.mutate({ id });
    await queryClient.invalidateQueries();
    onDone();
  });
  const { form } = connection;
  const secretHint = stored?.hasSecret
    ? "Leave it empty to keep the stored one."
    : "Stored encrypted, and never shown again.";
  return (
    <Form of={connection} action={stored ? "Save" : "Add"}>
      <FormInput
        form={form}
        name="name"
        label="Name"
        readOnly={Boolean(stored)}
        hint={isProvider ? "A step picks a model as name/model." : "Its tools get the ids name/tool."}
      />
      <FormInput
        form={form}
        name="url"
        label="Address"
        as={OPTIONAL}
        placeholder={KINDS[kind].url}
        hint={
          KINDS[kind].hasOwnAddress
            ? "Leave it empty for the provider's own."
            : "A private or local host must be listed in SLOTWORK_ALLOW_HOSTS."
        }
      />
      {isProvider ? (
        <>
          <FormInput form={form} name="apiKey" label="API key" type="password" as={OPTIONAL} hint={secretHint} />
          <ModelFields form={form} kind={kind} models={stored?.probe?.models} />
          {KINDS[kind].hasStrictMode && (
            <Checkbox
              label="Declare tools in strict mode"
              checked={form.watch("strict") ?? false}
              onChecked={(strict) => form.setValue("strict", strict)}
            />
          )}
        </>
      ) : (
        <Controller
          control={form.control}
          name="headers"
          render={({ field, fieldState }) => (
            <ParsedText
              code
              label="Secret headers"
              hint={secretHint}
              placeholder="Authorization: Bearer …"
              error={fieldState.invalid ? "Write each header as Name: value, in plain characters." : undefined}
              value={field.value}
              print={printHeaders}
              parse={parseHeaders}
              onValue={field.onChange}
              onProblem={(problem) => setUnreadable(Boolean(problem))}
            />
          )}
        />
      )}
    </Form>
  );
}

export function ConnectionDialog({
  kinds,
  stored,
  onClose,
}: {
  kinds: readonly ConnectionKind[];
  stored?: ConnectionSummary;
  onClose: () => void;
}): ReactNode {
  const [kind, setKind] = useState(kinds[0] ?? "openai");
  return (
    <Modal
      title={stored ? `Edit ${stored.name}` : isProviderKind(kind) ? "Add a model provider" : "Add a source of tools"}
      onClose={onClose}
    >
      {!stored && (
        <Labelled label="Kind">
          <Select
            value={kind}
            onValue={setKind}
            options={kinds.map((option) => [option, KINDS[option].title] as const)}
          />
        </Labelled>
      )}
      <ConnectionForm key={kind} kind={kind} stored={stored} onDone={onClose} />
    </Modal>
  );
}
