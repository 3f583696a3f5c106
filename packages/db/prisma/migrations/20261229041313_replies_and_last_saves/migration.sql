-- AlterTable
ALTER TABLE "Graph" ADD COLUMN     "lastSaves" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "replacedBy" TEXT,
ADD COLUMN     "replacedIn" INTEGER;

-- CreateTable
CREATE TABLE "Reply" (
    "id" TEXT NOT NULL,
    "sealed" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Reply_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Reply_createdAt_idx" ON "Reply"("createdAt");
