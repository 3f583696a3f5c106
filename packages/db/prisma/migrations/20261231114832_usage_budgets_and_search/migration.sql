CREATE EXTENSION IF NOT EXISTS pg_trgm;

-- AlterTable
ALTER TABLE "AuditEntry" ADD COLUMN     "decision" TEXT,
ADD COLUMN     "keyName" TEXT,
ADD COLUMN     "runId" UUID;

-- AlterTable
ALTER TABLE "Connection" ADD COLUMN     "prices" TEXT NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Context" ADD COLUMN     "callLimits" TEXT NOT NULL DEFAULT '{}';

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "cost" DOUBLE PRECISION NOT NULL DEFAULT 0,
ADD COLUMN     "source" TEXT,
ADD COLUMN     "unpricedCalls" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "UsageTotal" (
    "teamId" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "graphId" TEXT NOT NULL,
    "context" TEXT NOT NULL,
    "person" TEXT NOT NULL,
    "apiKeyId" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "runs" INTEGER NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "calls" INTEGER NOT NULL DEFAULT 0,
    "unpricedCalls" INTEGER NOT NULL DEFAULT 0,
    "inputTokens" BIGINT NOT NULL DEFAULT 0,
    "outputTokens" BIGINT NOT NULL DEFAULT 0,
    "cachedTokens" BIGINT NOT NULL DEFAULT 0,
    "reasoningTokens" BIGINT NOT NULL DEFAULT 0,
    "cost" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "UsageTotal_pkey" PRIMARY KEY ("teamId","day","graphId","context","person","apiKeyId","model")
);

-- CreateTable
CREATE TABLE "UsageEntry" (
    "id" BIGSERIAL NOT NULL,
    "teamId" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "graphId" TEXT NOT NULL,
    "context" TEXT NOT NULL,
    "person" TEXT NOT NULL,
    "apiKeyId" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "runs" INTEGER NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "calls" INTEGER NOT NULL DEFAULT 0,
    "unpricedCalls" INTEGER NOT NULL DEFAULT 0,
    "inputTokens" BIGINT NOT NULL DEFAULT 0,
    "outputTokens" BIGINT NOT NULL DEFAULT 0,
    "cachedTokens" BIGINT NOT NULL DEFAULT 0,
    "reasoningTokens" BIGINT NOT NULL DEFAULT 0,
    "cost" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "UsageEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Budget" (
    "teamId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "dollars" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Budget_pkey" PRIMARY KEY ("teamId","kind","subject")
);

-- CreateTable
CREATE TABLE "CallCount" (
    "key" TEXT NOT NULL,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT,

    CONSTRAINT "CallCount_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "RunText" (
    "runId" UUID NOT NULL,
    "epoch" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "shown" TEXT NOT NULL,

    CONSTRAINT "RunText_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "RunChange" (
    "id" BIGSERIAL NOT NULL,
    "teamId" TEXT NOT NULL,
    "runId" UUID NOT NULL,

    CONSTRAINT "RunChange_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "UsageEntry_teamId_idx" ON "UsageEntry"("teamId");

-- CreateIndex
CREATE INDEX "RunText_text_idx" ON "RunText" USING GIN ("text" gin_trgm_ops);

-- CreateIndex
CREATE INDEX "RunChange_teamId_id_idx" ON "RunChange"("teamId", "id");

-- AddForeignKey
ALTER TABLE "UsageTotal" ADD CONSTRAINT "UsageTotal_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Budget" ADD CONSTRAINT "Budget_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunText" ADD CONSTRAINT "RunText_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Runs start, fail and are retried by many statements, and by workers of the release before. A trigger sees them all.
CREATE FUNCTION note_run_change() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  started int := (TG_OP = 'INSERT')::int;
  failed int := (NEW.status = 'failed')::int - (OLD.status IS NOT DISTINCT FROM 'failed')::int;
BEGIN
  IF started <> 0 OR failed <> 0 THEN
    INSERT INTO "UsageEntry" ("teamId", day, "graphId", context, person, "apiKeyId", model, runs, failures)
    VALUES (NEW."teamId", (NEW."createdAt" AT TIME ZONE 'UTC')::date, coalesce(NEW."graphId", ''), coalesce(NEW.context, ''),
      NEW."startedBy", coalesce(NEW."apiKeyId", ''), '', started, failed);
  END IF;
  IF NEW."caseName" IS NULL THEN
    INSERT INTO "RunChange" ("teamId", "runId") VALUES (NEW."teamId", NEW.id);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER run_started AFTER INSERT ON "Run" FOR EACH ROW EXECUTE FUNCTION note_run_change();

CREATE TRIGGER run_moved_on AFTER UPDATE OF status ON "Run" FOR EACH ROW
  WHEN (OLD.status <> NEW.status AND (OLD.status = 'failed' OR NEW.status IN ('waiting', 'succeeded', 'failed', 'cancelled')))
  EXECUTE FUNCTION note_run_change();

-- Earlier model calls count too. They kept no price, and their model is that of the last offer for their step or plan.
-- Events are read by pattern, since json refuses some of the text that they hold.
CREATE TEMPORARY TABLE earlier_calls ON COMMIT DROP AS
  WITH events AS MATERIALIZED (
    SELECT "runId", seq, "createdAt", substring(event FROM '"at":"([^"]*)/[mo]\d+"') AS step,
      regexp_match(event, '"usage":\{"input":(\d{1,10}),"output":(\d{1,10})\}') AS usage,
      CASE WHEN event LIKE '{"type":"offer.made"%' THEN
        regexp_match(event, '"model":\{"connection":"([^"]*)","model":"([^"]*)"') END AS offered,
      event LIKE '{"type":"model.failed"%' AS has_failed
    FROM "RunEvent" WHERE event LIKE '{"type":"model.%' OR event LIKE '{"type":"offer.made"%'),
  placed AS (
    SELECT *, max(CASE WHEN offered IS NOT NULL THEN ARRAY[lpad(seq::text, 10, '0')] || offered END)
      OVER (PARTITION BY "runId", regexp_replace(step, '/t\d+$', '') ORDER BY seq) AS offer
    FROM events)
  SELECT "runId", seq, "createdAt", has_failed, usage[1]::bigint AS input, usage[2]::bigint AS output,
    CASE WHEN offer[2] = 'rehearsal' THEN 'rehearsal' ELSE coalesce(offer[2] || '/' || left(offer[3], 200), 'unknown') END AS model
  FROM placed WHERE offered IS NULL AND usage IS NOT NULL;

UPDATE "Run" r SET tokens = greatest(r.tokens, least(c.tokens, 2147483647)), "unpricedCalls" = c.unpriced
FROM (SELECT "runId", sum(input + output) AS tokens, count(*) FILTER (WHERE model <> 'rehearsal') AS unpriced
  FROM earlier_calls GROUP BY "runId") c
WHERE r.id = c."runId";

UPDATE "Run" SET source = CASE
    WHEN "batchId" IS NOT NULL THEN 'batch'
    WHEN "graphId" IS NULL OR strpos(setup, '"startedByModel":true') > 0 THEN 'mcp'
    WHEN strpos(setup, '"unattended":true') > 0 THEN NULL
    WHEN "apiKeyId" IS NOT NULL THEN 'api'
    ELSE 'page' END
WHERE "caseName" IS NULL;

INSERT INTO "UsageTotal" ("teamId", day, "graphId", context, person, "apiKeyId", model, runs, failures)
SELECT "teamId", ("createdAt" AT TIME ZONE 'UTC')::date, coalesce("graphId", ''), coalesce(context, ''), "startedBy",
  coalesce("apiKeyId", ''), '', count(*), count(*) FILTER (WHERE status = 'failed')
FROM "Run" GROUP BY 1, 2, 3, 4, 5, 6;

INSERT INTO "UsageTotal" ("teamId", day, "graphId", context, person, "apiKeyId", model, runs, failures, calls, "unpricedCalls",
  "inputTokens", "outputTokens")
SELECT r."teamId", (c."createdAt" AT TIME ZONE 'UTC')::date, coalesce(r."graphId", ''), coalesce(r.context, ''), r."startedBy",
  coalesce(r."apiKeyId", ''), c.model, count(*) FILTER (WHERE place = 1), count(*) FILTER (WHERE has_failed), count(*),
  count(*) FILTER (WHERE model <> 'rehearsal'), sum(input), sum(output)
FROM (SELECT *, row_number() OVER (PARTITION BY "runId", model ORDER BY seq) AS place FROM earlier_calls) c
JOIN "Run" r ON r.id = c."runId" GROUP BY 1, 2, 3, 4, 5, 6, 7;

INSERT INTO "RunChange" ("teamId", "runId") SELECT "teamId", id FROM "Run" WHERE "caseName" IS NULL ORDER BY "createdAt";
