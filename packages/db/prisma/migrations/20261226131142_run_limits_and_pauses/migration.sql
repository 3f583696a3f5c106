-- AlterTable
ALTER TABLE "Connection" ADD COLUMN     "pausedUntil" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Request" ADD COLUMN     "wakeup" INTEGER;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "claimedAt" TIMESTAMPTZ(3),
ADD COLUMN     "neededBytes" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "pause" TEXT,
ADD COLUMN     "probationMs" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "takeovers" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "RunEvent" ADD COLUMN     "refs" TEXT;

-- CreateTable
CREATE TABLE "RunValue" (
    "runId" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "json" TEXT NOT NULL,

    CONSTRAINT "RunValue_pkey" PRIMARY KEY ("runId","hash")
);

-- CreateTable
CREATE TABLE "RunMentions" (
    "runId" UUID NOT NULL,
    "epoch" INTEGER NOT NULL,
    "ids" TEXT[],

    CONSTRAINT "RunMentions_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "Chore" (
    "name" TEXT NOT NULL,
    "beganAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Chore_pkey" PRIMARY KEY ("name")
);

-- AddForeignKey
ALTER TABLE "RunValue" ADD CONSTRAINT "RunValue_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunMentions" ADD CONSTRAINT "RunMentions_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;
