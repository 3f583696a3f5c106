import type { Metadata } from "next";
import { WebhooksPage } from "@/features/jobs/triggers-page";

export const metadata: Metadata = { title: "Webhooks" };

export default WebhooksPage;
