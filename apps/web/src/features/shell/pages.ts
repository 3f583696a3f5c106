import type { Right } from "@slotwork/core/team";
import type { LucideIcon } from "lucide-react";
import {
  ActivityIcon,
  CalendarClockIcon,
  ChartColumnIcon,
  InboxIcon,
  KeyRoundIcon,
  LayersIcon,
  PlugIcon,
  ScrollTextIcon,
  SheetIcon,
  UserIcon,
  UsersIcon,
  WebhookIcon,
  WorkflowIcon,
  WrenchIcon,
} from "lucide-react";

export const PAGES: { href: string; label: string; icon: LucideIcon; alsoAt?: string[] }[] = [
  { href: "/", label: "Graphs", icon: WorkflowIcon },
  { href: "/inbox", label: "Inbox", icon: InboxIcon },
  { href: "/runs", label: "Activity", icon: ActivityIcon, alsoAt: ["/calls", "/usage"] },
  { href: "/jobs/batches", label: "Jobs", icon: CalendarClockIcon },
  { href: "/tools", label: "Tools", icon: WrenchIcon },
  { href: "/contexts", label: "Contexts", icon: LayersIcon },
  { href: "/connections", label: "Connections", icon: PlugIcon },
  { href: "/team/members", label: "Team", icon: UsersIcon },
];

/** The tabs within those pages, which the search finds too. */
export const SUBPAGES: ((typeof PAGES)[number] & { right?: Right })[] = [
  { href: "/runs", label: "Runs", icon: ActivityIcon },
  { href: "/calls", label: "Call log", icon: ScrollTextIcon },
  { href: "/usage", label: "Usage", icon: ChartColumnIcon },
  { href: "/jobs/batches", label: "Batches", icon: SheetIcon },
  { href: "/jobs/schedules", label: "Schedules", icon: CalendarClockIcon },
  { href: "/jobs/webhooks", label: "Webhooks and endpoints", icon: WebhookIcon },
  { href: "/team/members", label: "Members", icon: UsersIcon },
  { href: "/team/groups", label: "Groups", icon: UsersIcon },
  { href: "/team/keys", label: "API keys", icon: KeyRoundIcon },
  { href: "/team/audit", label: "Audit log", icon: ScrollTextIcon, right: "administer" },
  { href: "/team/account", label: "Your account", icon: UserIcon },
];
