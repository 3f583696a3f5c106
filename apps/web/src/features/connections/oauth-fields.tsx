import { withoutUndefined } from "@slotwork/core/common";
import type { OAuthSettings } from "@slotwork/core/connection";
import { OAUTH_CALLBACK_PATH } from "@slotwork/core/connection";
import type { ReactNode } from "react";
import type { ErrorAt } from "@/lib/errors";
import { useSession } from "@/lib/session";
import { useSetAside } from "@/lib/set-aside";
import { Input, Labelled, Select } from "@/ui/form";

const WAYS = {
  none: { label: "No sign-in", auth: null },
  person: { label: "OAuth: each person signs in as themselves", auth: { type: "oauth", per: "person" } },
  team: { label: "OAuth: an admin signs in once, for the team", auth: { type: "oauth", per: "team" } },
  client: { label: "OAuth: client credentials", auth: { type: "oauth", per: "team", grantType: "client_credentials" } },
} satisfies Record<string, { label: string; auth: OAuthSettings | null }>;
type Way = keyof typeof WAYS;

const wayOf = (auth: OAuthSettings | null): Way =>
  auth === null ? "none" : auth.grantType === "client_credentials" ? "client" : auth.per;

interface OAuthFieldsProps {
  auth: OAuthSettings | null;
  clientSecret: string;
  hasStoredSecret: boolean;
  errorAt: ErrorAt;
  onAuth: (auth: OAuthSettings | null) => void;
  onClientSecret: (secret: string) => void;
}

export function OAuthFields({
  auth,
  clientSecret,
  hasStoredSecret,
  errorAt,
  onAuth,
  onClientSecret,
}: OAuthFieldsProps): ReactNode {
  const { origin } = useSession();
  const way = wayOf(auth);
  const earlierFor = useSetAside(auth ? "oauth" : "none", auth);
  const choose = (next: Way): void => {
    const chosen = WAYS[next].auth;
    onAuth(chosen && withoutUndefined({ ...(auth ?? earlierFor("oauth")), grantType: undefined, ...chosen }));
  };
  const text = (
    key: "scope" | "clientId" | "issuer" | "authorizationUrl" | "tokenUrl",
    label: string,
    hint?: string,
  ): ReactNode =>
    auth && (
      <Labelled label={label} hint={hint} error={errorAt("auth", key)}>
        <Input
          value={auth[key] ?? ""}
          onChange={({ target }) => onAuth(withoutUndefined({ ...auth, [key]: target.value || undefined }))}
        />
      </Labelled>
    );
  return (
    <>
      <Labelled label="Sign-in">
        <Select
          value={way}
          onValue={choose}
          options={Object.entries(WAYS).map(([key, { label }]) => [key as Way, label] as const)}
        />
      </Labelled>
      {auth && (
        <fieldset
          aria-label="OAuth"
          className="grid min-w-0 items-start gap-3 rounded-lg bg-sunken/60 p-3 sm:grid-cols-2"
        >
          <p className="wrap-anywhere text-muted text-xs sm:col-span-2">
            {way === "client"
              ? "Give the client's id and secret. The addresses are needed only if the upstream does not name them."
              : `Most MCP servers need none of these. If you register a client yourself, its redirect address is ${origin}${OAUTH_CALLBACK_PATH}`}
          </p>
          {text("clientId", "Client id")}
          <Labelled label="Client secret" error={errorAt("auth", "clientSecret")}>
            <Input
              type="password"
              placeholder={hasStoredSecret ? "Stays as it is" : undefined}
              value={clientSecret}
              onChange={({ target }) => onClientSecret(target.value)}
            />
          </Labelled>
          {text("scope", "Scopes", "Separated by spaces.")}
          {text("issuer", "Issuer", "Its addresses are looked up there.")}
          {(way !== "client" || auth.authorizationUrl) && text("authorizationUrl", "Authorization address")}
          {text("tokenUrl", "Token address")}
        </fieldset>
      )}
    </>
  );
}
