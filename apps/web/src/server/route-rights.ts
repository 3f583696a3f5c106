import type { Access } from "./access";

/** The right that each route demands. One that is open checks its callers itself, in the way that it names. */
export const ROUTE_RIGHTS = {
  "/api/files": { right: "run", boundKeys: true },
  "/api/files/[id]": { right: "view", boundKeys: true },
  "/api/batches/[id]/results": { right: "view" },
  "/api/usage/export": { right: "view" },
  "/api/calls/export": { right: "view" },
  "/api/audit/export": { right: "administer" },
  "/api/trpc/[procedure]": { open: "Each procedure has its own right." },
  "/api/auth/[...path]": { open: "Signing in and up." },
  "/api/health": { open: "It tells only whether runs can be taken." },
  "/api/health/live": { open: "It tells only that the process is up." },
  "/api/hooks/[token]": { open: "The token in the address is the secret." },
  "/api/oauth/callback": { open: "It takes only the return of the signed-in person's own sign-in." },
  "/api/oauth/client.json": { open: "It describes Slotwork to upstreams' OAuth servers." },
  "/api/oauth/server": { open: "It tells MCP clients where to sign in." },
  "/api/oauth/resource/[context]": { open: "It gives the same for any name, so it tells of no context." },
  "/api/oauth/register": { open: "It stores nothing, and grants nothing." },
  "/api/oauth/token": { open: "The code or the refresh token is the secret." },
  "/api/oauth/revoke": { open: "The token is the secret." },
} as const satisfies Record<string, Access | { open: string }>;
