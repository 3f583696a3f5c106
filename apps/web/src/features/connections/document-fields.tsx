import { messageOf, own } from "@slotwork/core/common";
import type { SecurityScheme } from "@slotwork/core/openapi";
import type { ConnectionSummary } from "@slotwork/server/connections";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { api } from "@/lib/api";
import type { ErrorAt } from "@/lib/errors";
import { textOfFile } from "@/lib/files";
import { FileDrop } from "@/ui/file-drop";
import { Input, Labelled } from "@/ui/form";

export interface ChosenDocument {
  name: string;
  text: string;
}

interface DocumentFieldsProps {
  specUrl: string;
  chosen: ChosenDocument | undefined;
  hasStoredFile: boolean;
  errorAt: ErrorAt;
  /** The address and the file each take the other's place. */
  onDocument: (specUrl: string, chosen?: ChosenDocument) => void;
}

export function DocumentFields({
  specUrl,
  chosen,
  hasStoredFile,
  errorAt,
  onDocument,
}: DocumentFieldsProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const [setAside, putAside] = useState<ChosenDocument>();
  const typeAddress = (address: string): void => {
    const file = chosen ?? setAside;
    putAside(address === "" ? undefined : file);
    onDocument(address, address === "" ? file : undefined);
  };
  const take = (file: File): void => {
    setProblem(undefined);
    textOfFile(file).then(
      (text) => onDocument("", { name: file.name, text }),
      (error: unknown) => setProblem(`${file.name}: ${messageOf(error)}`),
    );
  };
  return (
    <>
      <Labelled
        label="The document's address"
        hint="It is read again every ten minutes. Calls go to the address above, whatever the document says."
        error={errorAt("specUrl")}
      >
        <Input
          placeholder="https://api.example.com/openapi.json"
          value={specUrl}
          onChange={({ target }) => typeAddress(target.value)}
        />
      </Labelled>
      <Labelled
        label="Or its file"
        hint={specUrl && setAside && `${setAside.name} is not used while there is an address.`}
        error={problem ?? errorAt("spec")}
      >
        <FileDrop accept=".json,.yaml,.yml" onFile={take}>
          {chosen?.name ??
            (hasStoredFile && !specUrl
              ? "A file is stored. Choose another to replace it."
              : "Choose a JSON or YAML file, or drop it here")}
        </FileDrop>
      </Labelled>
    </>
  );
}

function hintOf(scheme: SecurityScheme): string {
  if (scheme.type === "key")
    return `Sent as the ${scheme.in === "query" ? "query parameter" : scheme.in} ${scheme.name}.`;
  return scheme.type === "basic" ? "As user:password." : "A bearer token. With OAuth, leave it empty.";
}

interface CredentialFieldsProps {
  stored: ConnectionSummary;
  changes: Record<string, string | null>;
  whyUnsent: (scheme: SecurityScheme) => string | undefined;
  errorAt: ErrorAt;
  onChanges: (changes: Record<string, string | null>) => void;
}

/** A secret for each of the stored document's security schemes. */
export function CredentialFields({ stored, changes, whyUnsent, errorAt, onChanges }: CredentialFieldsProps): ReactNode {
  const { data } = useQuery({ ...api.connections.operations.queryOptions({ id: stored.id }), throwOnError: false });
  const schemes = data?.schemes ?? [];
  const names = [...new Set([...schemes.map(({ scheme }) => scheme), ...stored.credentialNames])];
  const set = (name: string, value: string | null): void =>
    onChanges(Object.fromEntries(Object.entries({ ...changes, [name]: value }).filter(([, next]) => next !== "")));
  return names.map((name) => {
    const scheme = schemes.find((other) => other.scheme === name);
    const stays = stored.credentialNames.includes(name) && own(changes, name) !== null;
    const unsent = scheme && (stays || own(changes, name)) && whyUnsent(scheme);
    const hint = scheme ? hintOf(scheme) : "The document no longer has this scheme.";
    return (
      <Labelled
        key={name}
        label={`Secret for ${name}`}
        hint={unsent ? <span className="text-warn">{unsent}</span> : hint}
        error={errorAt("credentials", name) ?? (stays && !own(changes, name) ? errorAt("credentials") : undefined)}
        aside={
          stays && (
            <button
              type="button"
              aria-label={`Remove the secret for ${name}`}
              className="link text-xs"
              onClick={() => set(name, null)}
            >
              Remove
            </button>
          )
        }
      >
        <Input
          type="password"
          placeholder={stays ? "Stays as it is" : undefined}
          value={own(changes, name) ?? ""}
          onChange={({ target }) => set(name, target.value)}
        />
      </Labelled>
    );
  });
}
