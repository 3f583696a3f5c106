import { parseEnv, serverEnvSchema } from "@slotwork/server/common";
import * as z from "zod";

const envSchema = serverEnvSchema.extend({
  PORT: z.string().default("3000"),
  SLOTWORK_OPEN_SIGNUP: z.stringbool().default(false),
  SLOTWORK_OIDC_ISSUER: z.url().optional(),
  SLOTWORK_OIDC_CLIENT_ID: z.string().default(""),
  SLOTWORK_OIDC_CLIENT_SECRET: z.string().optional(),
  SLOTWORK_OIDC_AUTH_METHOD: z.enum(["client_secret_basic", "client_secret_post"]).optional(),
  SLOTWORK_OIDC_NAME: z.string().default("single sign-on"),
});
export type Env = z.output<typeof envSchema>;

export function readEnv(): Env {
  return parseEnv(envSchema);
}
