"use client";
import { QueryClientProvider } from "@tanstack/react-query";
import { ThemeProvider, useTheme } from "next-themes";
import { Tooltip } from "radix-ui";
import type { ReactNode } from "react";
import { Toaster } from "sonner";
import { z } from "zod";
import { queryClient } from "@/lib/api";

// The content security policy forbids `eval`, which zod would otherwise try.
z.config({ jitless: typeof window !== "undefined" });

function Toasts(): ReactNode {
  return <Toaster position="bottom-center" theme={useTheme().resolvedTheme === "dark" ? "dark" : "light"} />;
}

export function Providers({ nonce, children }: { nonce?: string; children: ReactNode }): ReactNode {
  return (
    <ThemeProvider attribute="class" nonce={nonce} disableTransitionOnChange>
      <QueryClientProvider client={queryClient}>
        <Tooltip.Provider delayDuration={250}>
          {children}
          <Toasts />
        </Tooltip.Provider>
      </QueryClientProvider>
    </ThemeProvider>
  );
}
