import type { Issue } from "@slotwork/core/common";
import { isSlotworkError, SlotworkError } from "@slotwork/core/common";
import type { Right } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { initTRPC } from "@trpc/server";
import type { Access, Visitor } from "./access";
import { notSignedIn, otherPersonRefusal, requireAccess } from "./access";
import { publicError } from "./http";

export interface RequestContext {
  db: Database;
  visitor: Visitor;
  headers: Headers;
}

/** `person`: anyone signed in, with or without a team, and no key. */
export type ProcedureMeta = Access | { right: "person" };

const trpc = initTRPC
  .context<RequestContext>()
  .meta<ProcedureMeta>()
  .create({
    sse: { ping: { enabled: true, intervalMs: 10_000 }, client: { reconnectAfterInactivityMs: 25_000 } },
    errorFormatter: ({ shape, error }) => ({
      ...shape,
      data: {
        code: shape.data.code,
        httpStatus: shape.data.httpStatus,
        issues: isSlotworkError(error.cause) ? [...error.cause.issues] : ([] as Issue[]),
      },
    }),
  });

export const router = trpc.router;

const base = trpc.procedure.use(async ({ next, path: name, type, ctx: { headers, visitor } }) => {
  const refusal = type === "mutation" && otherPersonRefusal(headers, visitor);
  if (refusal) throw publicError(refusal, name);
  const result = await next();
  if (!result.ok) throw result.error.cause ? publicError(result.error.cause, name) : result.error;
  return result;
});

/** The only way to make a team's procedure, so that none can lack a right. */
// The return type is tRPC's own, and too large to write.
export function procedure(right: Right, { boundKeys }: Pick<Access, "boundKeys"> = {}) {
  return base
    .meta({ right, boundKeys })
    .use(({ ctx, next }) => next({ ctx: { actor: requireAccess(ctx.visitor, { right, boundKeys }) } }));
}

export const personProcedure = base.meta({ right: "person" }).use(({ ctx: { visitor }, next }) => {
  if (!visitor.user)
    throw visitor.actor
      ? new SlotworkError("forbidden", "This takes a person who is signed in, not a key.")
      : notSignedIn();
  return next({ ctx: { user: visitor.user } });
});
