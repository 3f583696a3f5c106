import type { Metadata } from "next";
import { KeysPage } from "@/features/team/keys-page";

export const metadata: Metadata = { title: "API keys" };

export default KeysPage;
