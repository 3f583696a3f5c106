import { existsSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { mapValues } from "@slotwork/core/common";
import { z } from "zod";
import { TypeShapes } from "./type-shapes.ts";

const prefixed = (kind, contracts) => Object.entries(contracts).map(([name, value]) => [`${kind} ${name}`, value]);

async function readWebApp(checkout) {
  const web = path.join(checkout, "apps/web");
  const file = path.join(web, "src/server/router.ts");
  const { appRouter } = await import(file);
  const shapes = new TypeShapes(path.join(web, "tsconfig.json"));
  const { appRouter: routerType, AppRouter: _same, ...types } = shapes.exportsOf(file);
  const procedures = mapValues(appRouter._def.procedures, ({ _def: { type, inputs } }, name) => ({
    // A query that became a mutation would no longer take GET.
    kind: type,
    takes: inputs[0] && z.toJSONSchema(inputs[0], { io: "input", unrepresentable: "any" }),
    gives: shapes.shapeOf(shapes.typeAt(routerType, [...name.split("."), "_def", "$types", "output"])),
  }));
  const routes = readdirSync(path.join(web, "src/app"), { recursive: true })
    .filter((name) => name.endsWith("route.ts"))
    .sort()
    .flatMap((name) =>
      Object.keys(shapes.exportsOf(path.join(web, "src/app", name))).map((method) => [
        `route ${method} /${path.dirname(name)}`,
        {},
      ]),
    );
  const passOn = path.join(web, "../cli/src/serve/pass-to-worker.ts");
  if (existsSync(passOn))
    routes.push(...(await import(passOn)).MCP_METHODS.map((method) => [`route ${method} /mcp/[context]`, {}]));
  const named = mapValues(types, (type) => shapes.contractOf(type));
  shapes.close();
  return {
    contracts: Object.fromEntries([...prefixed("procedure", procedures), ...prefixed("type", named), ...routes]),
    $defs: shapes.definitions,
  };
}

function readLibrary(checkout) {
  const shapes = new TypeShapes(path.join(checkout, "packages/core/tsconfig.json"));
  const exported = shapes.exportsOf(path.join(checkout, "packages/core/src/index.ts"));
  const contracts = mapValues(exported, (type) => shapes.contractOf(type));
  shapes.close();
  return { contracts: Object.fromEntries(prefixed("export", contracts)), $defs: shapes.definitions };
}

function commandContract({ options, registeredArguments }) {
  const inputs = [
    ...registeredArguments.map(({ required }, index) => [String(index), { type: "string" }, required]),
    ...options.map(({ long, argChoices, mandatory, required: takesValue }) => [
      long,
      argChoices ? { enum: argChoices } : { type: takesValue ? "string" : "boolean" },
      mandatory,
    ]),
  ];
  const required = inputs.filter(([, , isRequired]) => isRequired).map(([name]) => name);
  return { takes: { type: "object", properties: Object.fromEntries(inputs), required } };
}

/** The command's module runs as it loads, so its program is caught where it would parse the arguments. */
async function readCommands(checkout) {
  const main = path.join(checkout, "apps/cli/src/main.ts");
  const { prototype } = createRequire(main)("commander").Command;
  const { parseAsync } = prototype;
  let commands = [];
  prototype.parseAsync = async function () {
    commands = this.commands;
  };
  await import(main).finally(() => Object.assign(prototype, { parseAsync }));
  return {
    contracts: Object.fromEntries(commands.map((command) => [`command ${command.name()}`, commandContract(command)])),
  };
}

/** All that a program can call in a checkout, each with the shapes that it takes and gives. */
export async function readInterface(checkout) {
  return { web: await readWebApp(checkout), library: readLibrary(checkout), cli: await readCommands(checkout) };
}
