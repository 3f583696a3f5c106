import { messageOf, own } from "@slotwork/core/common";
import { createAuthClient } from "better-auth/client";
import { toast } from "sonner";
import { SIGNED_OUT, UNREACHABLE } from "@/lib/api";

export const authClient = createAuthClient({ fetchOptions: { throw: true } });

const MESSAGES: Record<string, string> = {
  INVALID_ORIGIN: "This is not the address that Slotwork is set up for. Use that one, or set SLOTWORK_URL to this one.",
  INVALID_TOKEN:
    "This link was used or has expired, or the password was changed since. An earlier try with no reply may have set it. If not, ask for a new one.",
  INVALID_PASSWORD: "That is not your current password. If an earlier try got no reply, it may have changed it.",
  PROVIDER_NOT_FOUND: "The provider of single sign-on cannot be reached. Try again in a moment.",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL:
    "This address has an account, which an earlier try may have made if it got no reply. Sign in instead.",
  // A change of password ends the sign-in that sent it, and only its reply brings the new one.
  UNAUTHORIZED: `${SIGNED_OUT} If an earlier try got no reply, it may have changed your password.`,
};

/** better-auth's client wraps the server's message. */
export async function authCall<Result>(call: Promise<Result>): Promise<Result> {
  try {
    return await call;
  } catch (caught) {
    if (caught instanceof TypeError) throw new Error(UNREACHABLE);
    const { code = "", message } = (caught as { error?: { code?: string; message?: string } }).error ?? {};
    throw new Error(own(MESSAGES, code) ?? message ?? messageOf(caught));
  }
}

export function signOut(nextPage = "/sign-in"): void {
  const hasUnsaved = !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  if (hasUnsaved && !confirm("This page has unsaved changes. Sign out all the same?")) return;
  authCall(authClient.signOut()).then(
    () => {
      // That was asked above, and staying would now be of no use.
      addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), { capture: true });
      location.assign(nextPage);
    },
    (error: unknown) => toast.error(`You are still signed in. ${messageOf(error)}`),
  );
}
