import type { Metadata } from "next";
import { BatchesPage } from "@/features/batches/batches-page";

export const metadata: Metadata = { title: "Batches" };

export default BatchesPage;
