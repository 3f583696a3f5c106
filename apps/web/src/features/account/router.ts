import { answerConsent } from "@slotwork/server/clients";
import * as z from "zod";
import { keyText } from "@/server/inputs";
import { services } from "@/server/services";
import { personProcedure, router } from "@/server/trpc";

export const clientsRouter = router({
  /** Answers an MCP client's request to sign in. `query` is that of its authorization address. With no place, the answer is no. */
  answer: personProcedure
    .input(
      z.object({ query: z.string().max(16_000), place: z.object({ teamId: keyText, context: keyText }).nullable() }),
    )
    .mutation(({ ctx, input }) =>
      answerConsent(ctx.db, services().origin, ctx.user.id, new URLSearchParams(input.query), input.place),
    ),
});
