// The suite starts this as "the client". It hands the scenario to the test, which has Slotwork play that part.
const [test, url] = process.argv.slice(2);
const { MCP_CONFORMANCE_SCENARIO: scenario, MCP_CONFORMANCE_CONTEXT: context = "{}" } = process.env;
const response = await fetch(test, {
  method: "POST",
  body: JSON.stringify({ url, scenario, context: JSON.parse(context) }),
});
process.stderr.write(await response.text());
process.exitCode = response.ok ? 0 : 1;
