import { didYouMean, formatIssue, invalidInput, SlotworkError } from "@slotwork/core/common";
import { unlinkedTools } from "@slotwork/core/edit";
import { authorLayers, documentSignatures, MAIN_SCOPE } from "@slotwork/core/graph";
import type { NamedLayer } from "@slotwork/core/layer";
import { isWildcard, matchesTool, parseGraphToolId, parseLayerText } from "@slotwork/core/layer";
import type { BrokenTool, Signature } from "@slotwork/core/signature";
import { BUILTIN_SIGNATURES } from "@slotwork/core/signature";
import type { Source } from "@slotwork/core/source";
import { readSource } from "@slotwork/core/source";
import type { ResolvedTool } from "@slotwork/core/visibility";
import { checkLayer, describeProblem, resolveTool } from "@slotwork/core/visibility";
import { readSourceFile, readTextFile } from "../input.ts";
import { warn } from "../output.ts";
import { checkedGraph } from "./graph-commands.ts";

export interface ToolOptionsOfCommand {
  layer?: string[];
  connection?: string;
  tool?: string;
}

interface FileTools {
  /** All that a layer may name. */
  known: Signature[];
  /** Those that a command is about when it names none. */
  listed: Signature[];
  ownLayers: NamedLayer[];
  unlinked: string[];
  broken: BrokenTool[];
}

function toolsOf(source: Source): FileTools {
  if (source.kind === "tools")
    return { known: source.tools, listed: source.tools, ownLayers: [], unlinked: [], broken: source.broken };
  const { document } = checkedGraph(source);
  const signatures = documentSignatures(document);
  const unlinked = unlinkedTools(document, () => undefined).map((ref) => ref.path);
  return {
    known: [...signatures, ...BUILTIN_SIGNATURES],
    listed: signatures.slice(1),
    ownLayers: authorLayers(document, MAIN_SCOPE),
    unlinked,
    broken: [],
  };
}

async function readTools(file: string, connection: string | undefined): Promise<FileTools> {
  const tools = readSourceFile(file, (text) => {
    const source = readSource(text, connection);
    return source && toolsOf(source);
  });
  if (tools) return tools;
  const { toolsOfApi } = await import("@slotwork/core/openapi");
  return readTextFile(file, (text) => toolsOf({ kind: "tools", ...toolsOfApi(text, connection) }));
}

function pick({ known, broken }: FileTools, id: string): Signature {
  const tool =
    known.find((candidate) => candidate.id === id) ??
    known.find((candidate) => !isWildcard(id) && matchesTool(id, candidate.id));
  if (tool) return tool;
  const ids = known.flatMap((candidate) => [candidate.id, parseGraphToolId(candidate.id)?.subgraph ?? []].flat());
  const reason = broken.find((candidate) => candidate.id === id)?.reason;
  throw new SlotworkError(
    "invalid",
    reason ? `${id} cannot be used. ${reason}` : `There is no tool "${id}".${didYouMean(id, ids)}`,
  );
}

/** The tools that a command is about, with the file's own layers and then the given ones applied. */
export async function loadTools(file: string, options: ToolOptionsOfCommand): Promise<ResolvedTool[]> {
  const tools = await readTools(file, options.connection);
  const layers = [...tools.ownLayers];
  for (const [index, name] of (options.layer ?? []).entries()) {
    readTextFile(name, (text) => {
      const layer = parseLayerText(text);
      if (!layer.tools) warn(`${name}: This layer has no rules, so it hides nothing.`);
      layers.push({ kind: "context", name, layer });
      const { errors, warnings } = checkLayer(layers, tools.known, {
        unlinked: tools.unlinked,
        partial: index + 1 !== options.layer?.length,
      });
      if (errors.length > 0) throw invalidInput(errors);
      for (const warning of warnings) warn(`${name}: ${formatIssue(warning)}`);
    });
  }
  if (!options.tool) for (const { id, reason } of tools.broken) warn(`${id} was left out. ${reason}`);
  const resolved = (options.tool ? [pick(tools, options.tool)] : tools.listed).map((tool) => resolveTool(tool, layers));
  const mistakes = resolved.flatMap(({ signature, enabled, problems }) =>
    enabled ? problems.map((problem) => `${signature.id}: ${describeProblem(problem)}`) : [],
  );
  if (mistakes.length > 0) throw new SlotworkError("invalid", mistakes.join("\n"));
  return resolved;
}
