-- AlterTable
ALTER TABLE "Connection" ADD COLUMN     "imageModel" TEXT,
ADD COLUMN     "maxTools" INTEGER,
ADD COLUMN     "speechModel" TEXT;

-- AlterTable
ALTER TABLE "Delivery" ADD COLUMN     "nextTryAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Endpoint" ADD COLUMN     "offSince" TIMESTAMPTZ(3);

-- These were names in the code. The image models that stood beside them have been shut down.
UPDATE "Connection" SET "speechModel" = 'gpt-4o-mini-tts' WHERE kind = 'openai';
UPDATE "Connection" SET "speechModel" = 'gemini-2.5-flash-preview-tts' WHERE kind = 'gemini';

-- Such a server may take more than 128 tools, and its graphs must go on working.
UPDATE "Connection" SET "maxTools" = 10000 WHERE kind = 'openai-compatible';
