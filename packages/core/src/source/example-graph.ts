import type { GraphDocument } from "../graph/document.ts";
import { parseDocument } from "../graph/parse-document.ts";
import { printChip } from "../template/chip.ts";

const param = (name: string, title: string): string => printChip({ type: "param", path: name, title });

/** Shows parameters, a subgraph as a tool, and a hidden argument. */
export function exampleGraph(): GraphDocument {
  const tool = printChip({ type: "tool", path: "#finder", title: "Place finder" });
  const ideas = printChip({ type: "in", path: "ideas", title: "Find ideas" });
  return parseDocument({
    title: "Weekend planner",
    description: "An example to try: it asks for a city, lets a model call a subgraph, and writes a note.",
    nodes: [
      {
        id: "ideas",
        type: "generate",
        metadata: { title: "Find ideas", visual: { x: 0, y: 0 } },
        configuration: {
          prompt: `Plan a weekend in ${param("city", "City")} for ${param("travellers", "Travellers")}. Use ${tool} for each day.`,
        },
      },
      {
        id: "note",
        type: "compose",
        metadata: { title: "Write the note", visual: { x: 380, y: 0 } },
        configuration: { prompt: `## Your weekend in ${param("city", "City")}\n\n${ideas}` },
      },
    ],
    metadata: {
      parameters: {
        city: { title: "City", description: "Where you are going", sample: "Lisbon" },
        travellers: { title: "Travellers", sample: "two friends who like to walk" },
      },
    },
    graphs: {
      finder: {
        title: "Place finder",
        description: "Suggests one place to visit.",
        nodes: [
          {
            id: "suggest",
            type: "generate",
            metadata: { title: "Suggest", visual: { x: 0, y: 0 } },
            configuration: {
              prompt: `Suggest one ${param("kind", "Kind")} in ${param("city", "City")} that costs under ${param("budget", "Budget")} euros.`,
            },
          },
        ],
        metadata: {
          parameters: {
            kind: { title: "Kind", type: "choice", choices: ["museum", "walk", "restaurant"] },
            city: { title: "City", sample: "Lisbon" },
            budget: { title: "Budget", type: "number", enabled: false, default: 30 },
          },
        },
      },
    },
  });
}
