import Link from "next/link";
import type { ReactNode } from "react";
import { AuthCard } from "@/features/account/auth-card";

export default function NotFound(): ReactNode {
  return (
    <AuthCard title="There is no such page">
      <Link href="/" className="link">
        Go to your graphs
      </Link>
    </AuthCard>
  );
}
