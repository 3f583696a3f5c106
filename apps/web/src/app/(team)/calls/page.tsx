import type { Metadata } from "next";
import { CallsPage } from "@/features/tools/calls-page";

export const metadata: Metadata = { title: "Call log" };

export default CallsPage;
