import type { Metadata } from "next";
import { SchedulesPage } from "@/features/triggers/triggers-page";

export const metadata: Metadata = { title: "Schedules" };

export default SchedulesPage;
