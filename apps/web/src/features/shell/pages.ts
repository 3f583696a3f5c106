import type { LucideIcon } from "lucide-react";
import {
  ActivityIcon,
  CalendarClockIcon,
  InboxIcon,
  LayersIcon,
  PlugIcon,
  ScrollTextIcon,
  UsersIcon,
  WorkflowIcon,
  WrenchIcon,
} from "lucide-react";

export const PAGES: { href: string; label: string; icon: LucideIcon }[] = [
  { href: "/", label: "Graphs", icon: WorkflowIcon },
  { href: "/inbox", label: "Inbox", icon: InboxIcon },
  { href: "/runs", label: "Runs", icon: ActivityIcon },
  { href: "/jobs/batches", label: "Jobs", icon: CalendarClockIcon },
  { href: "/tools", label: "Tools", icon: WrenchIcon },
  { href: "/contexts", label: "Contexts", icon: LayersIcon },
  { href: "/calls", label: "Call log", icon: ScrollTextIcon },
  { href: "/connections", label: "Connections", icon: PlugIcon },
  { href: "/team/members", label: "Team", icon: UsersIcon },
];
