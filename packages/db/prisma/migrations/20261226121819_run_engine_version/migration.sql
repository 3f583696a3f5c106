-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "engineVersion" INTEGER NOT NULL DEFAULT 1;
