import type { Metadata } from "next";
import { RunPage } from "@/features/runs/run-page";

export const metadata: Metadata = { title: "Run" };

export default RunPage;
