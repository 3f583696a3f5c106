// Another agent's use of Slotwork's declarations and gate, with no server.
import {
  admitCall,
  declareTools,
  parseLayerText,
  readModelCall,
  resolveTool,
  signatureOfDefinition,
  toolsField,
} from "@slotwork/core";

const signature = signatureOfDefinition({
  name: "list_issues",
  inputSchema: {
    type: "object",
    properties: { owner: { type: "string" }, repo: { type: "string" } },
    required: ["owner", "repo"],
  },
});
const layer = parseLayerText(`
[tools.list_issues.parameters.owner]
enabled = false
default = "acme"
`);
const tool = resolveTool(signature, [{ kind: "context", name: "support", layer }]);

// Send this as the request's `tools`. It has `repo` and no `owner`.
const { declared } = declareTools([tool], { format: "anthropic" });
console.log(JSON.stringify(toolsField(declared, "anthropic")));

// Take each call through the gate. Call the tool with `effective`, or tell the model `message`.
for (const declaration of declared) {
  for (const sent of [{ repo: "web" }, { repo: "web", owner: "other" }]) {
    const verdict = admitCall(tool, readModelCall(tool, declaration, sent));
    if (verdict.outcome === "admitted") console.log(JSON.stringify(verdict.effective));
    if (verdict.outcome === "rejected") console.log(verdict.message);
  }
}
