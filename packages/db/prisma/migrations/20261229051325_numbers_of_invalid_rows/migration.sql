-- AlterTable
ALTER TABLE "BatchRow" ADD COLUMN     "numbers" TEXT;
