import { messageOf } from "@slotwork/core/common";
import { createAuthClient } from "better-auth/client";

export const authClient = createAuthClient({ fetchOptions: { throw: true } });

/** better-auth's client wraps the server's message. */
export async function authCall(call: Promise<unknown>): Promise<void> {
  try {
    await call;
  } catch (caught) {
    const { code, message } = (caught as { error?: { code?: string; message?: string } }).error ?? {};
    throw new Error(
      code === "INVALID_ORIGIN"
        ? "This is not the address that Slotwork is set up for. Use that one, or set SLOTWORK_URL to this one."
        : (message ?? messageOf(caught)),
    );
  }
}

export async function signOut(): Promise<void> {
  await authClient.signOut();
  location.assign("/sign-in");
}
