"use client";
import type { ReactNode } from "react";
import { Logo } from "@/ui/display";

export function AuthCard({
  title,
  lead,
  footer,
  children,
}: {
  title: string;
  lead?: string;
  footer?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-6 bg-[radial-gradient(60rem_30rem_at_top,color-mix(in_oklab,var(--color-primary)_14%,transparent),transparent)] p-4">
      <div className="flex items-center gap-2 font-semibold text-xl tracking-tight">
        <Logo />
        Slotwork
      </div>
      <div className="card flex w-full max-w-sm flex-col gap-5 p-7">
        <div>
          <h1 className="wrap-anywhere font-semibold text-lg">{title}</h1>
          {lead && <p className="mt-1 text-muted">{lead}</p>}
        </div>
        {children}
      </div>
      {footer && <p className="text-muted">{footer}</p>}
    </main>
  );
}
