import type { Metadata } from "next";
import { WebhooksPage } from "@/features/triggers/triggers-page";

export const metadata: Metadata = { title: "Webhooks" };

export default WebhooksPage;
