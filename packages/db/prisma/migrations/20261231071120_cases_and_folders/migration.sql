-- AlterTable
ALTER TABLE "Graph" ADD COLUMN     "requirePass" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "caseName" TEXT;

-- CreateTable
CREATE TABLE "CaseReport" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "graphId" TEXT,
    "title" TEXT NOT NULL,
    "digest" TEXT,
    "sides" TEXT NOT NULL,
    "times" INTEGER NOT NULL,
    "startedBy" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CaseReport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CaseResult" (
    "reportId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "caseName" TEXT NOT NULL,
    "side" INTEGER NOT NULL,
    "context" TEXT,
    "runId" UUID,
    "outcome" TEXT,

    CONSTRAINT "CaseResult_pkey" PRIMARY KEY ("reportId","position")
);

-- CreateTable
CREATE TABLE "AppliedFolder" (
    "teamId" TEXT NOT NULL,
    "digests" TEXT NOT NULL,

    CONSTRAINT "AppliedFolder_pkey" PRIMARY KEY ("teamId")
);

-- CreateIndex
CREATE INDEX "CaseReport_teamId_digest_createdAt_idx" ON "CaseReport"("teamId", "digest", "createdAt");

-- CreateIndex
CREATE INDEX "CaseReport_graphId_createdAt_idx" ON "CaseReport"("graphId", "createdAt");

-- AddForeignKey
ALTER TABLE "CaseReport" ADD CONSTRAINT "CaseReport_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CaseResult" ADD CONSTRAINT "CaseResult_reportId_fkey" FOREIGN KEY ("reportId") REFERENCES "CaseReport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AppliedFolder" ADD CONSTRAINT "AppliedFolder_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;
