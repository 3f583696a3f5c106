import { parseWith } from "@slotwork/core/common";
import * as z from "zod";

export const secretSchema = z
  .string({ error: "Set it to a long random text, the same for every web and worker process." })
  .min(32, "Use at least 32 characters.");

/** The settings that the web app and the worker share. */
export const serverEnvSchema = z.object({
  DATABASE_URL: z.string({ error: "Set it to the address of a PostgreSQL database." }),
  SLOTWORK_SECRET: secretSchema,
  SLOTWORK_URL: z
    .url({ protocol: /^https?$/ })
    .transform((url) => new URL(url).origin)
    .optional(),
  SLOTWORK_SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  SLOTWORK_KEY_RATE_LIMIT: z.coerce.number().int().positive().default(60_000),
  SLOTWORK_POOL_SIZE: z.coerce.number().int().min(2).default(10),
});

/** A variable that is set to nothing counts as not set. */
export function parseEnv<Shape extends z.ZodType>(schema: Shape): z.output<Shape> {
  return parseWith(schema, Object.fromEntries(Object.entries(process.env).filter(([, value]) => value)));
}
