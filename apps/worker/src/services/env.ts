import { parseEnv, serverEnvSchema } from "@slotwork/server/common";
import * as z from "zod";

const envSchema = serverEnvSchema.extend({
  SLOTWORK_WORKER_HOST: z.string().default("127.0.0.1"),
  SLOTWORK_WORKER_PORT: z.coerce.number().int().min(0).max(65_535).default(3001),
  SLOTWORK_ALLOW_HOSTS: z.string().default(""),
  SLOTWORK_CONCURRENCY: z.coerce.number().int().min(2).default(640),
  SLOTWORK_MODEL_TIMEOUT_SECONDS: z.coerce.number().positive().default(600),
  SLOTWORK_DRAIN_SECONDS: z.coerce.number().nonnegative().default(25),
  SLOTWORK_MCP_SERVERS: z.string().optional(),
  SLOTWORK_MAIL_FROM: z.string().default("Slotwork <slotwork@localhost>"),
  SLOTWORK_RETENTION_DAYS: z.coerce.number().positive().optional(),
  // The SDK reads the other OTEL_ settings itself.
  OTEL_EXPORTER_OTLP_ENDPOINT: z.string().optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: z.string().optional(),
  OTEL_EXPORTER_OTLP_PROTOCOL: z.string().optional(),
  OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: z.string().optional(),
  OTEL_SDK_DISABLED: z.string().optional(),
  OTEL_TRACES_EXPORTER: z.string().optional(),
  OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: z.string().optional(),
  SLOTWORK_LOG_LEVEL: z.enum(["debug", "info", "warn", "error"]).default("info"),
});
export type Env = z.output<typeof envSchema>;

export function readEnv(): Env {
  return parseEnv(envSchema);
}
