import type { Metadata } from "next";
import { AccountPage } from "@/features/account/passwords";

export const metadata: Metadata = { title: "Account" };

export default AccountPage;
