import * as z from "zod";
import { contextNameSchema } from "./contexts.ts";
import { ROLES } from "./roles.ts";

export const SHORTEST_PASSWORD = 8;

export const emailSchema = z.string().trim().toLowerCase().pipe(z.email("Enter an e-mail address."));
export const passwordSchema = z
  .string()
  .min(SHORTEST_PASSWORD, `Use at least ${SHORTEST_PASSWORD} characters.`)
  .max(128);

export const signInSchema = z.object({
  email: emailSchema,
  password: z.string().min(1, "Enter your password."),
});

export const teamNameSchema = z.string().trim().min(1, "Give the team a name.").max(80, "Use at most 80 characters.");

export const signUpSchema = signInSchema.extend({
  password: passwordSchema,
  team: teamNameSchema,
});

const DAYS = "Give a whole number of days, from 1 to 3650.";

export const apiKeyInputSchema = z.object({
  name: z.string().trim().min(1, "Name the key after what will use it.").max(80, "Use at most 80 characters."),
  role: z.enum(ROLES).default("editor"),
  context: contextNameSchema.optional(),
  expiresInDays: z.int(DAYS).min(1, DAYS).max(3650, DAYS).optional(),
});
export type ApiKeyInput = z.infer<typeof apiKeyInputSchema>;

export const invitationSchema = z.object({
  role: z.enum(ROLES),
  /** Only this address can accept it. */
  email: emailSchema.optional(),
});
