import type { ConnectionKind } from "@slotwork/core/connection";
import type { LucideIcon } from "lucide-react";
import { GlobeIcon, ServerIcon, SparklesIcon } from "lucide-react";

export const KINDS: Record<ConnectionKind, { title: string; name: string; url: string; icon: LucideIcon }> = {
  openai: { title: "OpenAI", name: "openai", url: "https://api.openai.com/v1", icon: SparklesIcon },
  anthropic: { title: "Anthropic", name: "anthropic", url: "https://api.anthropic.com/v1", icon: SparklesIcon },
  gemini: {
    title: "Gemini",
    name: "gemini",
    url: "https://generativelanguage.googleapis.com/v1beta",
    icon: SparklesIcon,
  },
  "openai-compatible": {
    title: "OpenAI-compatible (Ollama, vLLM, OpenRouter)",
    name: "models",
    url: "https://openrouter.ai/api/v1",
    icon: SparklesIcon,
  },
  mcp: { title: "MCP server", name: "", url: "https://example.com/mcp", icon: ServerIcon },
  http: { title: "HTTP API", name: "", url: "https://api.example.com", icon: GlobeIcon },
};
