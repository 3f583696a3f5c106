import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ConnectPage } from "@/features/connections/grants";
import { readProblem } from "@/server/sealed-problem";

export const metadata: Metadata = { title: "Connect" };

export default async function Connect({
  params,
  searchParams,
}: {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ problem?: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  return <ConnectPage id={id} problem={readProblem(id, (await searchParams).problem)} />;
}
