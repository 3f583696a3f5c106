import type { ConnectionKind } from "@slotwork/core/connection";
import { whyHeaderIsUnsent, whySchemeIsUnsent } from "@slotwork/core/connection";
import type { ConnectionSummary } from "@slotwork/server/connections";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import type { ErrorAt } from "@/lib/errors";
import { Notice } from "@/ui/display";
import type { ChosenDocument } from "./document-fields";
import { CredentialFields, DocumentFields } from "./document-fields";
import type { HeaderEdits } from "./header-fields";
import { HeaderFields, headerChangesOf, NO_HEADER_EDITS } from "./header-fields";
import type { ConnectionDraft } from "./model-fields";
import { OAuthFields } from "./oauth-fields";

/** The secrets that were typed. The stored ones never reach the page. */
export interface SecretEdits {
  headers: HeaderEdits;
  credentials: Record<string, string | null>;
  clientSecret: string;
}

export const NO_SECRET_EDITS: SecretEdits = { headers: NO_HEADER_EDITS, credentials: {}, clientSecret: "" };

export function editedSecrets({ headers, credentials, clientSecret }: SecretEdits): string[] {
  return [
    ...Object.keys({ ...headerChangesOf(headers), ...credentials }),
    ...(clientSecret ? ["the client secret"] : []),
  ];
}

/** What a source of tools adds to a connection's settings, all but its headers. */
export function toolSettingsOf(
  kind: ConnectionKind,
  { auth, specUrl }: ConnectionDraft,
  { credentials, clientSecret }: SecretEdits,
  chosen: ChosenDocument | undefined,
): object {
  return {
    auth: auth && { ...auth, clientSecret: clientSecret || undefined },
    ...(kind === "openapi" && {
      spec: chosen?.text,
      specUrl: specUrl || null,
      credentials: Object.keys(credentials).length > 0 ? credentials : undefined,
    }),
  };
}

interface ToolFieldsProps {
  kind: ConnectionKind;
  stored: ConnectionSummary | undefined;
  draft: ConnectionDraft;
  secrets: SecretEdits;
  chosen: ChosenDocument | undefined;
  errorAt: ErrorAt;
  onPatch: (fields: Partial<ConnectionDraft>) => void;
  onSecrets: (edits: SecretEdits) => void;
  onChosen: (chosen: ChosenDocument | undefined) => void;
}

export function ToolFields({
  kind,
  stored,
  draft,
  secrets,
  chosen,
  errorAt,
  onPatch,
  onSecrets,
  onChosen,
}: ToolFieldsProps): ReactNode {
  const endsGrants = stored?.auth && (stored.url !== draft.url || !equal(stored.auth, draft.auth));
  const changes = headerChangesOf(secrets.headers);
  const headerNames = [...(stored?.headerNames ?? []), ...Object.keys(changes)].filter(
    (name) => changes[name] !== null,
  );
  const hasOAuth = draft.auth !== null;
  const isSameClient = stored?.auth?.clientId === draft.auth?.clientId;
  const unsentHeader = whyHeaderIsUnsent(headerNames, hasOAuth);
  return (
    <>
      {kind === "openapi" && (
        <DocumentFields
          specUrl={draft.specUrl}
          chosen={chosen}
          hasStoredFile={Boolean(stored?.specStamp)}
          errorAt={errorAt}
          onDocument={(specUrl, file) => {
            onChosen(file);
            onPatch({ specUrl });
          }}
        />
      )}
      {kind === "openapi" && stored && (
        <CredentialFields
          stored={stored}
          changes={secrets.credentials}
          whyUnsent={(scheme) => whySchemeIsUnsent(scheme, headerNames, hasOAuth)}
          errorAt={errorAt}
          onChanges={(credentials) => onSecrets({ ...secrets, credentials })}
        />
      )}
      <OAuthFields
        auth={draft.auth}
        clientSecret={secrets.clientSecret}
        hasStoredSecret={Boolean(stored?.hasClientSecret) && isSameClient}
        errorAt={errorAt}
        onAuth={(auth) => onPatch({ auth })}
        onClientSecret={(clientSecret) => onSecrets({ ...secrets, clientSecret })}
      />
      {!hasOAuth && secrets.clientSecret !== "" && (
        <Notice tone="warn">The client secret that you typed will not be saved, since there is no sign-in.</Notice>
      )}
      {stored?.hasClientSecret && !isSameClient && (!hasOAuth || secrets.clientSecret === "") && (
        <Notice tone="warn">
          Saving this erases the stored client secret, which belongs to the client id "{stored.auth?.clientId}".
          {hasOAuth && " Enter it again if it still holds."}
        </Notice>
      )}
      {endsGrants && (
        <Notice tone="warn">Saving this ends every grant that was given to it. People then connect again.</Notice>
      )}
      <HeaderFields
        names={stored?.headerNames ?? []}
        edits={secrets.headers}
        error={errorAt("headers")}
        onEdits={(headers) => onSecrets({ ...secrets, headers })}
      />
      {unsentHeader && <Notice tone="warn">{unsentHeader}</Notice>}
    </>
  );
}
