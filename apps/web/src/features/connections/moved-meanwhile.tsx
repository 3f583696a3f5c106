import { originOf } from "@slotwork/core/connection";
import type { ReactNode } from "react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { holdsForm } from "@/ui/holds";

/** Asks before a secret is saved for a server that a colleague has named since it was typed. */
export function MovedMeanwhile({
  storedUrl,
  shownUrl,
  hasNewSecret,
  isSaving,
}: {
  storedUrl: string;
  shownUrl: string;
  hasNewSecret: boolean;
  isSaving: boolean;
}): ReactNode {
  const [stored, shown] = [originOf(storedUrl), originOf(shownUrl)];
  const [meant, setMeant] = useState(shown);
  // An address that is not the stored one was typed here.
  if (meant !== shown && (!hasNewSecret || shown !== stored)) setMeant(shown);
  if (meant === shown || isSaving) return null;
  return (
    <section aria-label="New address" {...holdsForm("clash")}>
      <Notice tone="warn">
        <p className="wrap-anywhere mb-2">
          Its address was changed to {shown || "the provider's own"} after you typed a secret. Clear the secret, unless
          it may be sent there.
        </p>
        <Button small onClick={() => setMeant(shown)}>
          It is right for this address
        </Button>
      </Notice>
    </section>
  );
}
