import type { Metadata } from "next";
import { GraphsPage } from "@/features/graphs/graphs-page";

export const metadata: Metadata = { title: "Graphs" };

export default GraphsPage;
