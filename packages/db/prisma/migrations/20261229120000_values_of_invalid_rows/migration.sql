ALTER TABLE "BatchRow" RENAME COLUMN "numbers" TO "readValues";
