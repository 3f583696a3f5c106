import type { Metadata } from "next";
import { BatchPage } from "@/features/batches/batch-page";

export const metadata: Metadata = { title: "Batch" };

export default BatchPage;
