export interface TestResult {
  name: string;
  seconds: number;
  /** The first line is its summary. */
  failure?: string;
}

export interface TestSuite {
  file: string;
  results: TestResult[];
}

/** XML has no way at all to write some characters. */
const escaped = (text: string): string =>
  text
    .replace(/(?![\t\n])\p{Cc}|[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD")
    .replace(/[<>&"\n]/g, (one) => `&#${one.charCodeAt(0)};`);

function totals(results: readonly TestResult[]): string {
  const seconds = results.reduce((sum, result) => sum + result.seconds, 0);
  return `tests="${results.length}" failures="${results.filter(({ failure }) => failure).length}" errors="0" time="${seconds.toFixed(3)}"`;
}

function testCase(file: string, { name, seconds, failure }: TestResult): string {
  const start = `    <testcase classname="${escaped(file)}" name="${escaped(name)}" time="${seconds.toFixed(3)}"`;
  if (!failure) return `${start}/>`;
  return `${start}>\n      <failure message="${escaped(failure.split("\n")[0] ?? "")}">${escaped(failure)}</failure>\n    </testcase>`;
}

export function junitXml(suites: readonly TestSuite[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="slotwork" ${totals(suites.flatMap(({ results }) => results))}>`,
    ...suites.flatMap(({ file, results }) => [
      `  <testsuite name="${escaped(file)}" ${totals(results)}>`,
      ...results.map((result) => testCase(file, result)),
      "  </testsuite>",
    ]),
    "</testsuites>\n",
  ].join("\n");
}
