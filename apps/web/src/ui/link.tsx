import NextLink from "next/link";
import { useRouter } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { useSession } from "@/lib/session";
import { inTeam } from "@/lib/tab-team";

/** A link to a page of this tab's team. */
export function Link({ href, ...props }: Omit<ComponentProps<typeof NextLink>, "href"> & { href: string }): ReactNode {
  return <NextLink href={inTeam(href, useSession().teamId)} {...props} />;
}

export function useNavigate(): (href: string) => void {
  const router = useRouter();
  return (href) => router.push(inTeam(href));
}
