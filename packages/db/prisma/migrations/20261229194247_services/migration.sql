-- AlterTable
ALTER TABLE "ApiKey" ADD COLUMN     "clientId" TEXT;

-- AlterTable
ALTER TABLE "Connection" ADD COLUMN     "auth" TEXT,
ADD COLUMN     "operations" TEXT,
ADD COLUMN     "outline" TEXT,
ADD COLUMN     "sealedClient" TEXT,
ADD COLUMN     "spec" TEXT,
ADD COLUMN     "specStamp" TEXT,
ADD COLUMN     "specUrl" TEXT;

-- AlterTable
ALTER TABLE "Context" ADD COLUMN     "prompts" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "resources" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Trigger" ADD COLUMN     "sealedSecret" TEXT;

-- CreateTable
CREATE TABLE "ClientToken" (
    "hash" TEXT NOT NULL,
    "apiKeyId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "redirectUri" TEXT,
    "challenge" TEXT,
    "usedAt" TIMESTAMPTZ(3),
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ClientToken_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Grant" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "connectionId" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "userId" TEXT,
    "connectedBy" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "lackingScope" TEXT,
    "leasedUntil" TIMESTAMPTZ(3),
    "sealedSecret" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Grant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignIn" (
    "hash" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "connectionId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SignIn_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Arrival" (
    "id" BIGSERIAL NOT NULL,
    "triggerId" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "runId" TEXT,
    "event" TEXT,
    "body" TEXT,
    "context" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Arrival_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ClientToken_apiKeyId_idx" ON "ClientToken"("apiKeyId");

-- CreateIndex
CREATE INDEX "ClientToken_expiresAt_idx" ON "ClientToken"("expiresAt");

-- CreateIndex
CREATE INDEX "Grant_teamId_userId_idx" ON "Grant"("teamId", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "Grant_connectionId_holder_key" ON "Grant"("connectionId", "holder");

-- CreateIndex
CREATE INDEX "SignIn_connectionId_idx" ON "SignIn"("connectionId");

-- CreateIndex
CREATE INDEX "Arrival_triggerId_id_idx" ON "Arrival"("triggerId", "id");

-- AddForeignKey
ALTER TABLE "ClientToken" ADD CONSTRAINT "ClientToken_apiKeyId_fkey" FOREIGN KEY ("apiKeyId") REFERENCES "ApiKey"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Grant" ADD CONSTRAINT "Grant_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Grant" ADD CONSTRAINT "Grant_teamId_userId_fkey" FOREIGN KEY ("teamId", "userId") REFERENCES "Member"("teamId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SignIn" ADD CONSTRAINT "SignIn_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "Connection"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Arrival" ADD CONSTRAINT "Arrival_triggerId_fkey" FOREIGN KEY ("triggerId") REFERENCES "Trigger"("id") ON DELETE CASCADE ON UPDATE CASCADE;
