import type { Metadata } from "next";
import { ContextsPage } from "@/features/contexts/contexts-page";

export const metadata: Metadata = { title: "Contexts" };

export default ContextsPage;
