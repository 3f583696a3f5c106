import type { Issue } from "@slotwork/core/common";
import { isSlotworkError, messageOf, withLongNumbers } from "@slotwork/core/common";
import { MutationCache, QueryClient } from "@tanstack/react-query";
import { createTRPCClient, httpLink, httpSubscriptionLink, isTRPCClientError, splitLink } from "@trpc/client";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { toast } from "sonner";
import type { AppRouter } from "@/server/router";
import { fetchOnce } from "./send-once";
import { inTeam, teamHeaders } from "./tab-team";

const url = "/api/trpc";

export const UNREACHABLE = "Slotwork cannot be reached. Check your connection.";
export const SIGNED_OUT = "You are no longer signed in. Sign in again in another tab, then go on here.";

/** Whether the server got the request and said no. Anything else may work on another try. */
export function isRefusal(error: unknown): boolean {
  return isTRPCClientError(error) && error.data?.httpStatus < 500 && error.data.httpStatus !== 429;
}

/** Whether a request was sent and no answer to it came. */
export function mayHaveWorked(error: unknown): boolean {
  return isTRPCClientError(error) && !isRefusal(error);
}

export function issuesOfError(error: unknown): Issue[] {
  if (isSlotworkError(error)) return [...error.issues];
  return (isTRPCClientError(error) && error.data?.issues) || [];
}

export function errorText(error: unknown): string {
  if (!isTRPCClientError(error)) return messageOf(error);
  if (!error.data) return UNREACHABLE;
  return error.data.httpStatus === 401 ? SIGNED_OUT : error.message;
}

/** Whether the server did nothing because the thing had changed since it was shown. */
export function isStale(error: unknown): boolean {
  return issuesOfError(error).some(({ path }) => path[0] === "revision");
}

export const client = createTRPCClient<AppRouter>({
  // Queries are posted too, since a layer or a call can be longer than an address may be.
  links: [
    splitLink({
      condition: ({ type }) => type === "subscription",
      true: httpSubscriptionLink({ url: () => inTeam(url) }),
      false: httpLink({
        url,
        methodOverride: "POST",
        headers: teamHeaders,
        fetch: withLongNumbers(fetchOnce),
      }),
    }),
  ],
});

/** For a mutation whose form shows the error itself. Any other shows it as a toast. */
export const SHOWS_OWN_ERROR = { meta: { showsOwnError: true } };

// Queries run only in the browser, so this one client holds nothing on the server.
export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && !isRefusal(error) },
    mutations: { networkMode: "always" },
  },
  mutationCache: new MutationCache({
    onSuccess: () => void queryClient.invalidateQueries(),
    onError: (error, _input, _context, mutation) => {
      if (isStale(error)) void queryClient.invalidateQueries();
      if (!mutation.meta?.showsOwnError) toast.error(errorText(error));
    },
  }),
});

export const api = createTRPCOptionsProxy<AppRouter>({ client, queryClient });
