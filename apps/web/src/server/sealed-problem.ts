// A message that travels in a page's address is sealed, so that no link can put words on that page.

import { canUnseal, seal, unseal } from "@slotwork/server/secrets";
import { services } from "./services";

export function sealProblem(about: string, problem: string): string {
  return seal(services().db.secretKey, `problem ${about}`, problem);
}

export function readProblem(about: string, sealed: unknown): string | undefined {
  const parts = [services().db.secretKey, `problem ${about}`, String(sealed)] as const;
  return canUnseal(...parts) ? unseal(...parts) : undefined;
}
