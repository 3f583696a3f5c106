"use client";
import { QueryClientProvider } from "@tanstack/react-query";
import { ThemeProvider, useTheme } from "next-themes";
import { Tooltip } from "radix-ui";
import type { ReactNode } from "react";
import { useEffect } from "react";
import { Toaster } from "sonner";
import * as z from "zod";
import { queryClient } from "@/lib/api";

// The content security policy forbids `eval`, which zod would otherwise try.
z.config({ jitless: typeof window !== "undefined" });

/** The second click of a double click would come after a quick reply, and act again or on what took its place. */
function ignoreSecondClick(event: MouseEvent): void {
  const pressed = event.target instanceof Element && event.target.closest("button");
  if (event.detail < 2 || !pressed || pressed.matches("[data-repeats], .react-flow__controls-button")) return;
  event.preventDefault();
  event.stopPropagation();
}

function Toasts(): ReactNode {
  return <Toaster position="bottom-center" theme={useTheme().resolvedTheme === "dark" ? "dark" : "light"} />;
}

export function Providers({ nonce, children }: { nonce?: string; children: ReactNode }): ReactNode {
  useEffect(() => {
    window.addEventListener("click", ignoreSecondClick, true);
    return () => window.removeEventListener("click", ignoreSecondClick, true);
  }, []);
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
