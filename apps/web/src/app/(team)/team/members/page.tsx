import type { Metadata } from "next";
import { MembersPage } from "@/features/team/members-page";

export const metadata: Metadata = { title: "Members" };

export default MembersPage;
