import type { ConnectionKind } from "@slotwork/core/connection";
import type { LucideIcon } from "lucide-react";
import { FileJsonIcon, GlobeIcon, ServerIcon, SparklesIcon } from "lucide-react";

interface ConnectionLook {
  title: string;
  icon: LucideIcon;
  /** What the form starts with, and its example of an address. */
  name: string;
  url: string;
  /** Whether the address may be left empty, for the provider's own. */
  hasOwnAddress: boolean;
  hasStrictMode: boolean;
  makesMedia: boolean;
}

export const KINDS: Record<ConnectionKind, ConnectionLook> = {
  openai: {
    title: "OpenAI",
    name: "openai",
    url: "https://api.openai.com/v1",
    hasOwnAddress: true,
    hasStrictMode: true,
    makesMedia: true,
    icon: SparklesIcon,
  },
  anthropic: {
    title: "Anthropic",
    name: "anthropic",
    url: "https://api.anthropic.com/v1",
    hasOwnAddress: true,
    hasStrictMode: true,
    makesMedia: false,
    icon: SparklesIcon,
  },
  gemini: {
    title: "Gemini",
    name: "gemini",
    url: "https://generativelanguage.googleapis.com/v1beta",
    hasOwnAddress: true,
    hasStrictMode: false,
    makesMedia: true,
    icon: SparklesIcon,
  },
  "openai-compatible": {
    title: "OpenAI-compatible (Ollama, vLLM, OpenRouter)",
    name: "models",
    url: "https://openrouter.ai/api/v1",
    hasOwnAddress: false,
    hasStrictMode: true,
    makesMedia: true,
    icon: SparklesIcon,
  },
  mcp: {
    title: "MCP server",
    name: "",
    url: "https://example.com/mcp",
    hasOwnAddress: false,
    hasStrictMode: false,
    makesMedia: false,
    icon: ServerIcon,
  },
  openapi: {
    title: "OpenAPI (a REST API with a document)",
    name: "",
    url: "https://api.example.com/v1",
    hasOwnAddress: false,
    hasStrictMode: false,
    makesMedia: false,
    icon: FileJsonIcon,
  },
  http: {
    title: "HTTP API",
    name: "",
    url: "https://api.example.com",
    hasOwnAddress: false,
    hasStrictMode: false,
    makesMedia: false,
    icon: GlobeIcon,
  },
};
