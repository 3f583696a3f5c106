export const DECLARATION_FORMATS = ["openai", "openai-responses", "anthropic", "gemini", "mcp"] as const;

export type DeclarationFormat = (typeof DECLARATION_FORMATS)[number];
