import { LIMITS, messageOf } from "@slotwork/core/common";
import { DECLARATION_FORMATS } from "@slotwork/core/declaration";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { Unsuccessful, warn } from "./output.ts";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return Number(text);
  };
}

const program = new Command("slotwork")
  .description("LLM workflows with typed parameters, and layered control over what a model may see.")
  .exitOverride();

function onData(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option("--data-dir <folder>", "where the private database and the generated secrets are kept");
}

function listening(command: Command, port: string): Command {
  return command
    .addOption(new Option("--port <number>", "the port to listen on").env(port).argParser(wholeNumber(0, 65_535)))
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)");
}

function onFile(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<file>", "a graph document, a Breadboard board, an MCP tools/list result or an OpenAPI document");
}

function onFolder(name: string, description: string): Command {
  return program.command(name).description(description).argument("<folder>", "a team's folder");
}

function withLayers(name: string, description: string): Command {
  return onFile(name, description)
    .option("--layer <file>", "a layer, in TOML or JSON; each acts as a context, in the order given", collect)
    .option("--connection <name>", "gives a tool list's tools the ids <name>/<tool>");
}

// Commands are loaded when they are run, so that the offline ones start fast.
listening(onData("start", "start the database, the worker and the web app"), "PORT")
  .option("--dev", "reload on changes (in a checkout)")
  .action(async (options) => (await import("./serve/start.ts")).start(options));
listening(program.command("web").description("start only the web app, on DATABASE_URL"), "PORT")
  .option("--dev", "reload on changes (in a checkout)")
  .action(async (options) => (await import("./serve/web.ts")).web(options));
listening(program.command("worker").description("start only a worker, on DATABASE_URL"), "SLOTWORK_WORKER_PORT").action(
  async (options) => (await import("./serve/worker.ts")).worker(options),
);
onData("migrate", "bring the database up to date").action(async (options) =>
  (await import("./operate/commands.ts")).migrateCommand(options),
);
onData("bootstrap", "make a team and its owner, and print an API key")
  .requiredOption("--email <address>")
  .requiredOption("--password <password>")
  .requiredOption("--team <name>")
  .action(async (options) => (await import("./operate/commands.ts")).bootstrapCommand(options));
onData("reset-password", "set a person's password, and sign them out everywhere")
  .requiredOption("--email <address>")
  .requiredOption("--password <password>")
  .action(async (options) => (await import("./operate/commands.ts")).resetPasswordCommand(options));
onData("rotate-secret", "encrypt the stored secrets under SLOTWORK_NEW_SECRET, or under a generated key").action(
  async (options) => (await import("./operate/commands.ts")).rotateSecretCommand(options),
);
onData("recover", "get back into a data folder whose secrets.json is lost").action(async (options) =>
  (await import("./operate/recover.ts")).recover(options),
);
onData("backup", "write the database to a file")
  .argument("<file>")
  .action(async (file, options) => (await import("./operate/backup.ts")).backup(file, options));
onData("restore", "fill an empty database from a backup")
  .argument("<file>")
  .action(async (file, options) => (await import("./operate/backup.ts")).restore(file, options));

onFile("params", "list a graph's parameters")
  .option("--json")
  .action(async (file, options) => (await import("./offline/graph-commands.ts")).params(file, options));
withLayers("declare", "print function declarations for a provider")
  .addOption(new Option("--format <format>").choices(DECLARATION_FORMATS).makeOptionMandatory())
  .option("--strict", "use the provider's strict mode")
  .option("--tool <id>", "only this tool")
  .action(async (file, options) => (await import("./offline/tool-commands.ts")).declare(file, options));
withLayers("explain", "show each parameter's state, and the layer that set each field")
  .option("--tool <id>", "only this tool")
  .option("--json")
  .action(async (file, options) => (await import("./offline/tool-commands.ts")).explain(file, options));
withLayers("check-call", "take a model's call through the gate")
  .requiredOption("--tool <id>")
  .requiredOption("--args <json>", "the arguments, as the model would send them")
  .addOption(
    new Option("--format <format>", "read the arguments as sent for this declaration").choices(DECLARATION_FORMATS),
  )
  .option("--strict", "as declared in the provider's strict mode")
  .option("--caller <email>", "the value of caller: bindings")
  .option("--set <name=value>", "the value of a param: or ask binding", collect)
  .action(async (file, options) => (await import("./offline/tool-commands.ts")).checkCallCommand(file, options));
onFile("convert", "convert between Slotwork's format and Breadboard's")
  .addOption(new Option("--to <format>").choices(["slotwork", "breadboard"]).default("slotwork"))
  .action(async (file, options) => (await import("./offline/graph-commands.ts")).convert(file, options));
onFile("run", "run a graph on the server at SLOTWORK_URL, with SLOTWORK_API_KEY")
  .option("--set <name=value>", "an input; for a file, name=@path", collect)
  .option("--context <name>")
  .option("--out <folder>", "where files in the output are saved", ".")
  .option("--batch <file>", "run the graph for each row of a CSV, XLSX or JSON Lines file; prints CSV")
  .option("--sheet <name>", "the sheet of a batch's workbook")
  .addOption(
    new Option("--date-order <order>", "how to read a batch's dates such as 03/04/2026").choices(["dmy", "mdy"]),
  )
  .addOption(new Option("--decimal <mark>", "the decimal mark of a batch's numbers such as 25.000").choices([".", ","]))
  .option("--concurrency <number>", "rows of a batch at a time", wholeNumber(1, LIMITS.batchConcurrency), 8)
  .action(async (file, options) =>
    options.batch
      ? (await import("./remote/batch.ts")).runBatch(file, options)
      : (await import("./remote/run.ts")).run(file, options),
  );

program
  .command("test")
  .description("run the files' cases on the server at SLOTWORK_URL, which keeps no graph of them")
  .argument("<files...>", "graph documents")
  .option("--layer <file>", "a layer to try them under, before the team's own rules", collect)
  .option("--junit <file>", "also write the results as JUnit XML")
  .option("--times <number>", "how often each case is run; it must pass each time", wholeNumber(1, LIMITS.caseTimes), 1)
  .option("--model <model>", "use this in place of each step's model")
  .option("--context <name>", "use this in place of each case's context")
  .action(async (files, options) => (await import("./remote/test-cases.ts")).test(files, options));

function onReport(name: "usage" | "audit" | "calls", description: string): Command {
  return program
    .command(name)
    .description(`print ${description} of the team at SLOTWORK_URL as CSV`)
    .option("--from <date>", "the first day, in UTC")
    .option("--to <date>", "the last day")
    .action(async (options) => (await import("./remote/reports.ts")).printReport(name, options));
}
onReport("usage", "the runs, tokens and cost").option("--by <grouping>", "graph, context, model, person or day", "day");
onReport("audit", "the audit log")
  .option("--area <area>", "such as call, for decisions on calls")
  .option("--actor <text>", "a part of a person's address or a key's name")
  .option("--subject <text>");
onReport("calls", "the call log")
  .option("--context <name>")
  .option("--tool <text>")
  .option("--caller <text>")
  .option("--outcome <outcome>", "ok, error, rejected, waiting or unknown");

const REPLACE_APPLIED = ["--replace-applied", "count what an earlier apply wrote as pulled, as a CI job must"] as const;
onFolder("pull", "write the team at SLOTWORK_URL to a folder")
  .option("--prompt-files", "put each long prompt in a file beside its graph")
  .option("--force", "also overwrite the folder's own edits")
  .option(...REPLACE_APPLIED)
  .action(async (folder, options) => (await import("./remote/folder.ts")).pull(folder, options));
onFolder("check", "find what saving a folder would refuse, with no server").action(async (folder) =>
  (await import("./offline/check-folder.ts")).check(folder),
);
onFolder("diff", "show how a folder differs from the team at SLOTWORK_URL")
  .option(...REPLACE_APPLIED)
  .action(async (folder, options) => (await import("./remote/folder.ts")).diff(folder, options));
onFolder("apply", "make the team at SLOTWORK_URL what a folder says: all of it, or none")
  .option("--prune", "delete what the folder lacks; a graph is archived")
  .option("--force", "overwrite what was changed on the server since the pull")
  .option(...REPLACE_APPLIED)
  .option("--show-secrets", "print new webhooks' addresses and endpoints' secrets, even to a log")
  .action(async (folder, options) => (await import("./remote/folder.ts")).apply(folder, options));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    warn(messageOf(error));
    process.exitCode = error instanceof Unsuccessful ? 1 : 2;
  }
}
