import type { Metadata } from "next";
import { InboxPage } from "@/features/runs/inbox-page";

export const metadata: Metadata = { title: "Inbox" };

export default InboxPage;
