import type { Metadata } from "next";
import { BatchesPage } from "@/features/jobs/batches-page";

export const metadata: Metadata = { title: "Batches" };

export default BatchesPage;
