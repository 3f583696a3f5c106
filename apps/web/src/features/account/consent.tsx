"use client";
import type { Consent } from "@slotwork/server/clients";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { client, errorText } from "@/lib/api";
import { useShownPerson } from "@/lib/session";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { AuthCard } from "./auth-card";

function describeReturn(redirectUri: string): string {
  const { protocol, host } = new URL(redirectUri);
  if (protocol === "https:") return host;
  return protocol === "http:" ? "a program on this computer" : `the app that opens ${protocol} links`;
}

export function ConsentForm({
  consent,
  query,
  user,
}: {
  consent: Consent;
  query: string;
  user: { id: string; email: string };
}): ReactNode {
  const { clientName, publishedBy, redirectUri, places } = consent;
  const [index, setIndex] = useState(places.length === 1 ? "0" : "");
  useShownPerson(user.id);
  const [outcome, setOutcome] = useState<string>();
  const chosen = index === "" ? undefined : places[Number(index)];
  const answer = async (place: Consent["places"][number] | null): Promise<void> => {
    const { url } = await client.clients.answer.mutate({ query, place });
    setOutcome(`${place ? "Allowed" : "Denied"}. You can go back to ${clientName}.`);
    location.assign(url);
  };
  const [isDenying, setDenying] = useState(false);
  const deny = (): void => {
    setDenying(true);
    answer(null).catch((error: unknown) => {
      toast.error(errorText(error));
      setDenying(false);
    });
  };
  return (
    <AuthCard title={`Let ${clientName} use your tools?`} lead={`It will act as ${user.email}.`}>
      {outcome ? (
        <Notice>{outcome}</Notice>
      ) : (
        <GuardedForm
          action="Allow"
          disabled={!chosen || isDenying}
          isUnsaved={false}
          onSubmit={() => answer(chosen ?? null)}
          buttons={
            <Button busy={isDenying} onClick={deny}>
              Deny
            </Button>
          }
        >
          {places.length > 1 && (
            <Labelled label="Team and context">
              <Select
                value={index}
                onValue={setIndex}
                options={[
                  ["", "Choose…"],
                  ...places.map(({ team, context }, at) => [String(at), `${team}: ${context}`] as const),
                ]}
              />
            </Labelled>
          )}
          {chosen && (
            <p className="wrap-anywhere">
              It can call the tools of the context <b>{chosen.context}</b> in the team <b>{chosen.team}</b>, and nothing
              else. It cannot approve a call. You can revoke it under API keys.
            </p>
          )}
          <Notice tone="warn">
            {publishedBy ? `Its name comes from ${publishedBy}.` : `It chose the name “${clientName}” itself.`} Access
            goes to <b>{describeReturn(redirectUri)}</b>. Allow it only if you have just asked for this there.
          </Notice>
        </GuardedForm>
      )}
    </AuthCard>
  );
}
