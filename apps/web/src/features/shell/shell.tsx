"use client";
import { useQuery } from "@tanstack/react-query";
import { CheckIcon, LogOutIcon, PlusIcon, SunMoonIcon, UserIcon } from "lucide-react";
import { usePathname } from "next/navigation";
import { useTheme } from "next-themes";
import type { ReactNode } from "react";
import { signOut } from "@/features/account/auth-client";
import { useLiveUpdates } from "@/features/live/use-live";
import { api } from "@/lib/api";
import type { Session } from "@/lib/session";
import { SessionContext, useSession } from "@/lib/session";
import { enterTeam } from "@/lib/tab-team";
import { cn } from "@/ui/cn";
import { Logo } from "@/ui/display";
import { Link, useNavigate } from "@/ui/link";
import { Menu } from "@/ui/overlay";
import { PAGES } from "./pages";
import { Palette } from "./palette";
import { useTabSession } from "./use-tab-session";

const sectionOf = (pathname: string): string => pathname.split("/")[1] || "graphs";

function AccountMenu({ compact }: { compact: boolean }): ReactNode {
  const { email, role, teamId, teams, canCreateTeam } = useSession();
  const { resolvedTheme, setTheme } = useTheme();
  const navigate = useNavigate();
  const team = teams.find(({ id }) => id === teamId)?.name ?? "";
  return (
    <Menu
      items={[
        ...teams.map(({ id, name }) => ({
          label: name,
          icon: id === teamId ? CheckIcon : undefined,
          onSelect: () => enterTeam(id),
        })),
        canCreateTeam && { label: "New team", icon: PlusIcon, onSelect: () => location.assign("/new-team") },
        "-",
        {
          label: "Switch light and dark",
          icon: SunMoonIcon,
          onSelect: () => setTheme(resolvedTheme === "dark" ? "light" : "dark"),
        },
        { label: "Your account", icon: UserIcon, onSelect: () => navigate("/team/account") },
        { label: "Sign out", icon: LogOutIcon, onSelect: () => signOut() },
      ]}
    >
      <button
        type="button"
        title="Teams and account"
        className="flex items-center gap-2 rounded-lg p-1.5 text-left hover:bg-sunken"
      >
        <span className="grid size-7 shrink-0 place-items-center rounded-full bg-accent/10 font-semibold text-accent text-xs uppercase">
          {[...team][0]}
        </span>
        {!compact && (
          <span className="min-w-0 max-md:max-w-32">
            <span className="block truncate font-medium">{team}</span>
            <span className="block truncate text-muted text-xs max-md:hidden">
              {role} · {email}
            </span>
          </span>
        )}
      </button>
    </Menu>
  );
}

function Navigation({ compact }: { compact: boolean }): ReactNode {
  const section = sectionOf(usePathname());
  const waiting = useQuery(api.inbox.count.queryOptions()).data ?? 0;
  return (
    <nav
      aria-label="Main"
      className="flex min-w-0 flex-1 max-md:order-last max-md:basis-full md:flex-col md:gap-0.5 md:overflow-auto"
    >
      {PAGES.map(({ href, label, icon: Icon, alsoAt = [] }) => (
        <Link
          key={href}
          href={href}
          title={compact ? label : undefined}
          aria-current={[href, ...alsoAt].map(sectionOf).includes(section) ? "page" : undefined}
          className="relative flex h-9 items-center gap-2.5 rounded-lg max-md:flex-1 max-md:justify-center md:shrink-0 md:px-3 font-medium text-muted -outline-offset-2 hover:bg-sunken hover:text-ink aria-[current]:bg-accent/10 aria-[current]:text-accent"
        >
          <Icon />
          <span className={cn("max-md:sr-only", compact && "sr-only")}>{label}</span>
          {href === "/inbox" && waiting > 0 && (
            <span
              className={cn(
                "ml-auto rounded-full bg-primary px-1.5 text-[11px] text-white leading-4.5",
                "top-0 right-0 max-md:absolute",
                compact && "absolute",
              )}
            >
              {waiting > 99 ? "99+" : waiting}
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}

export function Shell({ session: opened, children }: { session: Session; children: ReactNode }): ReactNode {
  const session = useTabSession(opened);
  // The editor needs the width.
  const compact = /^\/graphs\/[^/]+$/.test(usePathname());
  useLiveUpdates();
  return (
    <SessionContext value={session}>
      <div className="flex h-dvh flex-col md:flex-row">
        <a
          href="#content"
          className="floating sr-only focus:not-sr-only focus:fixed focus:top-2 focus:left-2 focus:p-2"
        >
          Skip to the content
        </a>
        <header
          className={cn(
            "flex shrink-0 items-center gap-x-2 border-b bg-surface p-2 max-md:flex-wrap max-md:py-1 md:gap-2 md:flex-col md:items-stretch md:border-r md:border-b-0",
            compact ? "md:w-[57px]" : "md:w-56",
          )}
        >
          <Link
            href="/"
            aria-label="Slotwork"
            className="flex items-center gap-2 p-1.5 font-semibold text-base tracking-tight max-md:mr-auto md:mb-2"
          >
            <Logo />
            {!compact && <span>Slotwork</span>}
          </Link>
          <Navigation compact={compact} />
          <Palette compact={compact} />
          <AccountMenu compact={compact} />
        </header>
        <main
          id="content"
          tabIndex={-1}
          className="relative outline-none min-h-0 min-w-0 flex-1 scroll-pb-20 overflow-y-auto"
        >
          {children}
        </main>
      </div>
    </SessionContext>
  );
}
