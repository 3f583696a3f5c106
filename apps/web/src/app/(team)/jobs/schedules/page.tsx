import type { Metadata } from "next";
import { SchedulesPage } from "@/features/jobs/triggers-page";

export const metadata: Metadata = { title: "Schedules" };

export default SchedulesPage;
