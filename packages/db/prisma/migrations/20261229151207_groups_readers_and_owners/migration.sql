-- AlterTable
ALTER TABLE "CallLog" ADD COLUMN     "apiKeyId" TEXT;

-- AlterTable
ALTER TABLE "Context" ADD COLUMN     "inheritLists" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "managed" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "managers" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "onlyListedTools" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "readers" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "selfApproval" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "File" ADD COLUMN     "usedIn" TEXT[] DEFAULT ARRAY['team']::TEXT[];

-- AlterTable
ALTER TABLE "Graph" ADD COLUMN     "owners" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Team" ADD COLUMN     "closedContexts" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "requireContext" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Group" (
    "teamId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "members" TEXT[],
    "revision" INTEGER NOT NULL,

    CONSTRAINT "Group_pkey" PRIMARY KEY ("teamId","name")
);

-- AddForeignKey
ALTER TABLE "Group" ADD CONSTRAINT "Group_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;
