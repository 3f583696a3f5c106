import type { Metadata } from "next";
import { RunOnlyPage } from "@/features/runs/run-only-page";

export const metadata: Metadata = { title: "Run" };

export default RunOnlyPage;
