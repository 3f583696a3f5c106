import type { Metadata } from "next";
import { ToolsPage } from "@/features/tools/tools-page";

export const metadata: Metadata = { title: "Tools" };

export default ToolsPage;
