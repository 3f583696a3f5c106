-- AlterTable
ALTER TABLE "Batch" ADD COLUMN     "idempotencyKey" TEXT,
ADD COLUMN     "settings" TEXT;

-- AlterTable
ALTER TABLE "Connection" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Context" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Invitation" ADD COLUMN     "mail" TEXT;

-- AlterTable
ALTER TABLE "Team" ADD COLUMN     "deletedProviders" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "firstName" TEXT,
ADD COLUMN     "layerRevision" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Trigger" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- CreateIndex
CREATE UNIQUE INDEX "Batch_teamId_idempotencyKey_key" ON "Batch"("teamId", "idempotencyKey");

-- The audit log tells which providers each team has had.
UPDATE "Team" t SET "deletedProviders" = ARRAY(
  SELECT DISTINCT subject FROM "AuditEntry" a
  WHERE a."teamId" = t.id AND action = 'connection.created'
    AND split_part(detail, ' ', 1) IN ('openai', 'anthropic', 'gemini', 'openai-compatible')
    AND NOT EXISTS (SELECT FROM "Connection" c WHERE c."teamId" = t.id AND c.name = a.subject));
