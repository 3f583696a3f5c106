import type { Metadata } from "next";
import { GroupsPage } from "@/features/team/groups-page";

export const metadata: Metadata = { title: "Groups" };

export default GroupsPage;
