import { isSlotworkError } from "@slotwork/core/common";
import { SHORTEST_PASSWORD } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { acceptInvitation, findInvitation, hasAnyUser, revokeResetLinks } from "@slotwork/server/accounts";
import { queueMail } from "@slotwork/server/notices";
import { deriveKey } from "@slotwork/server/secrets";
import { type BetterAuthOptions, betterAuth } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError, createAuthMiddleware, getOAuthState } from "better-auth/api";
import { INVITATION_COOKIE } from "@/lib/cookies";
import type { Env } from "./env";
import { logError } from "./log";
import { openIdPlugins } from "./open-id";

export type Auth = ReturnType<typeof betterAuth<BetterAuthOptions>>;

export async function isSignUpOpen(env: Env, db: Database): Promise<boolean> {
  return env.SLOTWORK_OPEN_SIGNUP || !(await hasAnyUser(db));
}

export function ssoName(env: Env): string | undefined {
  return env.SLOTWORK_OIDC_ISSUER && env.SLOTWORK_OIDC_NAME;
}

export async function isResetLinkValid(auth: Auth, token: string): Promise<boolean> {
  const link = await (await auth.$context).internalAdapter.findVerificationValue(`reset-password:${token}`);
  return link !== null && link.expiresAt > new Date();
}

/** A sign-on carries its own, since all tabs share the cookie and it can take minutes. */
async function invitationToken(context: { getCookie(name: string): string | null } | null): Promise<string> {
  const carried: unknown = context && (await getOAuthState())?.invitation;
  return typeof carried === "string" ? carried : (context?.getCookie(INVITATION_COOKIE) ?? "");
}

function lapsedInvitation(): APIError {
  return new APIError("BAD_REQUEST", {
    code: "lapsed_invitation",
    message: "This invitation was used or revoked, or has expired. Ask for a new one.",
  });
}

/** better-auth keeps people and their sessions. Teams are Slotwork's own, so that a change and its audit entry share a transaction. */
export function createAuth(env: Env, db: Database, origin: string, trustedOrigins: string[]): Auth {
  return betterAuth<BetterAuthOptions>({
    baseURL: origin,
    trustedOrigins,
    secret: deriveKey(env.SLOTWORK_SECRET, "sessions").toString("hex"),
    database: prismaAdapter(db.prisma, { provider: "postgresql" }),
    telemetry: { enabled: false },
    logger: { level: "error", log: (_level, message) => logError(message, "auth") },
    // The route limits tries itself, by account as well as by address.
    rateLimit: { enabled: false },
    advanced: { cookiePrefix: "slotwork", useSecureCookies: origin.startsWith("https:") },
    account: { encryptOAuthTokens: true },
    verification: { storeIdentifier: "hashed" },
    disabledPaths: ["/get-access-token", "/refresh-token", "/update-user"],
    onAPIError: { errorURL: "/sign-in" },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: SHORTEST_PASSWORD,
      revokeSessionsOnPasswordReset: true,
      onPasswordReset: ({ user }) => revokeResetLinks(db, user.id),
      sendResetPassword: env.SLOTWORK_SMTP_URL
        ? ({ user, token }) =>
            queueMail(db, db.prisma, {
              to: user.email,
              subject: "Reset your Slotwork password",
              text: `This link works once, for an hour. If you did not ask for it, ignore this mail.\n\n${origin}/reset-password?token=${token}`,
            })
        : undefined,
    },
    hooks: {
      after: createAuthMiddleware(async ({ path, context: { session, returned } }) => {
        if (path === "/change-password" && session && !(returned instanceof Error))
          await revokeResetLinks(db, session.user.id);
      }),
    },
    plugins: openIdPlugins(env),
    databaseHooks: {
      user: {
        create: {
          before: async ({ email }, context) => {
            const token = await invitationToken(context);
            const invitation = await findInvitation(db, token);
            if (token && !invitation) throw lapsedInvitation();
            if (invitation?.email && invitation.email !== email)
              throw new APIError("BAD_REQUEST", {
                code: "other_address",
                message: `This invitation is for ${invitation.email}.`,
              });
            if (!invitation && !(await isSignUpOpen(env, db)))
              throw new APIError("BAD_REQUEST", {
                // Without a code, a sign-on ends on this error's JSON.
                code: "needs_invitation",
                message: "Signing up here takes an invitation. Ask an admin of your team for a link.",
              });
          },
          // Accepted at once, so that one link makes one account.
          after: async (user, context) => {
            const token = await invitationToken(context);
            if (!token) return;
            await acceptInvitation(db, user, token).catch(async (error: unknown) => {
              await db.prisma.user.deleteMany({ where: { id: user.id } });
              throw isSlotworkError(error) ? lapsedInvitation() : error;
            });
          },
        },
      },
    },
  });
}
