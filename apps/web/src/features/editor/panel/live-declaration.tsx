import type { DeclareOptions } from "@slotwork/core/declaration";
import { previewDeclaration } from "@slotwork/core/declaration";
import { authorLayers, MAIN_SCOPE, scopeSignature } from "@slotwork/core/graph";
import { adminLayers } from "@slotwork/core/team";
import { resolveTool } from "@slotwork/core/visibility";
import type { ReactNode } from "react";
import { useState } from "react";
import { useScope } from "@/features/editor/state/store";
import { ContextSelect, usePolicy } from "@/features/team/context-select";
import { DeclarationView, FormatSelect } from "@/features/tools/declaration-view";
import { Folded } from "@/ui/display";

/** The open subgraph as a model is told of it. It is computed here, by the code that the worker uses. */
export function LiveDeclaration(): ReactNode {
  const { document, scopeId } = useScope();
  const policy = usePolicy();
  const [options, setOptions] = useState<DeclareOptions>({ format: "openai" });
  const [chosen, setContext] = useState<string>();
  const context = policy?.contexts.find(({ name }) => name === chosen)?.name;
  const tool = resolveTool(scopeSignature(document, scopeId), [
    ...authorLayers(document, MAIN_SCOPE),
    ...(policy ? adminLayers(policy, context) : []),
  ]);
  return (
    <section aria-label="Function declaration" className="card flex flex-col gap-2 p-3 [&_pre]:max-h-[34vh]">
      <Folded open title="Function declaration">
        <div className="flex gap-2">
          <FormatSelect value={options} onValue={setOptions} />
          <ContextSelect aria-label="Context" none="Team layer" value={context} onValue={setContext} />
        </div>
        <DeclarationView preview={previewDeclaration(tool, options)} />
      </Folded>
    </section>
  );
}
