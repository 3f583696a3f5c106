import type { UsageReport, UsageRow } from "@slotwork/core/usage";
import { dayAfter } from "@slotwork/core/usage";
import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import type { Measure } from "./measures";
import { MEASURES } from "./measures";

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
const printDay = (day: unknown): string => DAY.format(new Date(String(day)));

const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--color-muted)", fontSize: 12 } };

/** `report` is by day. A day on which nothing happened is drawn too. */
export function UsageChart({
  report: { from, to, rows },
  measure,
}: {
  report: UsageReport;
  measure: Measure;
}): ReactNode {
  const byDay = new Map(rows.map((row) => [row.key, row]));
  const days: { day: string; value: number; row?: UsageRow }[] = [];
  for (let day = from; day <= to; day = dayAfter(day)) {
    const row = byDay.get(day);
    days.push({ day, row, value: row ? measure.of(row) : 0 });
  }
  return (
    <BarChart responsive data={days} title={`${measure.label} by day`} className="h-56 w-full">
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis dataKey="day" tickFormatter={printDay} minTickGap={24} {...AXIS} />
      <YAxis
        width="auto"
        allowDecimals={measure === MEASURES.cost}
        tickFormatter={(value) => measure.printTick(value)}
        {...AXIS}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ fill: "var(--color-sunken)" }}
        contentStyle={{ background: "var(--color-surface)", borderColor: "var(--color-line)", borderRadius: 8 }}
        itemStyle={{ color: "var(--color-ink)" }}
        labelFormatter={printDay}
        formatter={(_value, _name, { payload }) => [payload.row ? measure.print(payload.row) : "none", measure.label]}
      />
      <Bar
        dataKey="value"
        fill="var(--color-primary)"
        radius={[3, 3, 0, 0]}
        maxBarSize={40}
        isAnimationActive={false}
      />
    </BarChart>
  );
}
