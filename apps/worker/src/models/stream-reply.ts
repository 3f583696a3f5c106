import type { LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import type { ModelWork } from "@slotwork/core/run";
import type { OutsideCaller } from "../services/outside-caller.ts";
import { readFileOf } from "../services/outside-caller.ts";
import { promptOf } from "./prompt.ts";
import type { Provider } from "./providers.ts";
import type { RawReply } from "./read-reply.ts";
import { readReply } from "./read-reply.ts";
import type { RequestFiles } from "./request-files.ts";

function responseFormatOf(
  { output, offer }: ModelWork,
  { jsonMode }: Pick<Provider, "jsonMode">,
): LanguageModelV3CallOptions["responseFormat"] {
  // Several servers stop calling tools once a reply format is set.
  if (output.type !== "json" || jsonMode === "none" || offer.tools.length > 0) return undefined;
  if (jsonMode === "plain") return { type: "json" };
  return output.schema?.type === "object" ? { type: "json", schema: output.schema } : undefined;
}

export async function streamReply(
  outside: OutsideCaller,
  work: ModelWork,
  model: LanguageModelV3,
  files: RequestFiles,
  provider: Pick<Provider, "accepts" | "imagesInResults" | "jsonMode" | "options">,
  onText: (text: string) => void,
): Promise<RawReply> {
  const prompt = await promptOf(work, {
    ...provider,
    readFile: (file) => readFileOf(outside, file),
    standIn: (file) => files.standIn(file),
  });
  const { stream } = await model.doStream({
    prompt,
    // These only make the SDK write a request with tools. The declarations themselves are put in as core made them.
    tools:
      work.offer.tools.length > 0
        ? work.offer.tools.map(({ name, declaration }) => ({
            type: "function",
            name,
            inputSchema: { type: "object" },
            strict: declaration.strict === true || undefined,
          }))
        : undefined,
    responseFormat: responseFormatOf(work, provider),
    providerOptions: provider.options,
    includeRawChunks: true,
    abortSignal: outside.signal,
  });
  return readReply(stream, onText);
}
