import type { Metadata } from "next";
import { AuditPage } from "@/features/team/audit-page";

export const metadata: Metadata = { title: "Audit log" };

export default AuditPage;
