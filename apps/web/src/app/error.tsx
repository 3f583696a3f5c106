"use client";
import type { ReactNode } from "react";
import { AuthCard } from "@/features/account/auth-card";
import { Button } from "@/ui/button";

export default function ErrorPage(): ReactNode {
  return (
    <AuthCard title="This page could not be shown" lead="Nothing that you saved is lost.">
      <Button variant="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </AuthCard>
  );
}
