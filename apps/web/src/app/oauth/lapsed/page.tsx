import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { AuthCard } from "@/features/account/auth-card";

export const metadata: Metadata = { title: "Not connected" };

export default function LapsedPage(): ReactNode {
  return (
    <AuthCard
      title="Nothing was connected now"
      lead="This sign-in was used already, took over 30 minutes, was begun by someone else, or its connection has changed."
    >
      <Link href="/connections" className="link">
        Go to Connections
      </Link>
    </AuthCard>
  );
}
