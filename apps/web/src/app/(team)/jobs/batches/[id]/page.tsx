import type { Metadata } from "next";
import { BatchPage } from "@/features/jobs/batch-page";

export const metadata: Metadata = { title: "Batch" };

export default BatchPage;
