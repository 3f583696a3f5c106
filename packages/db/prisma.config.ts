import { fileURLToPath } from "node:url";
import { defineConfig } from "prisma/config";

// Prisma would first download its native schema engine. Generating the client never runs it, so a placeholder will do.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= fileURLToPath(new URL("scripts/no-native-engine", import.meta.url));
process.env.CHECKPOINT_DISABLE ??= "1";

export default defineConfig({ schema: "prisma/schema.prisma", migrations: { path: "prisma/migrations" } });
