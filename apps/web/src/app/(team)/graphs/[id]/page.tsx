import type { Metadata } from "next";
import { EditorPage } from "@/features/editor/editor-page";

export const metadata: Metadata = { title: "Editor" };

export default EditorPage;
