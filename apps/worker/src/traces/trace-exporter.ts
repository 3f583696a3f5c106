import { setTimeout as sleep } from "node:timers/promises";
import type { Context, Tracer } from "@opentelemetry/api";
import { defaultTextMapGetter, ROOT_CONTEXT, SpanStatusCode, trace } from "@opentelemetry/api";
import { setGlobalErrorHandler, W3CTraceContextPropagator } from "@opentelemetry/core";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from "@opentelemetry/resources";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { messageOf } from "@slotwork/core/common";
import { takeTurn } from "@slotwork/server/sharing";
import type { Services } from "../services/services.ts";
import type { EndedRun, GatewayCall, Traces } from "../services/traces.ts";
import { readAttempt } from "./read-attempt.ts";
import type { SpanPlan } from "./spans.ts";
import { spanOfAttempt, spanOfGatewayCall } from "./spans.ts";

const MOST_WAITING_RUNS = 20_000;
/** The SDK drops what its queue has no room for, so a large run is sent in parts. */
const SPANS_AT_ONCE = 500;
const CLOSING_MS = 3000;

/** Sends each run's trace once it has ended, from its stored events, one run at a time and beside all other work. */
export class TraceExporter implements Traces {
  private readonly provider: BasicTracerProvider;
  private readonly tracer: Tracer;
  private readonly waiting: EndedRun[] = [];
  private sending: Promise<void> | undefined;
  private unflushed = 0;

  constructor(
    private readonly services: Services,
    protocol: "http/protobuf" | "http/json",
    private readonly withContent: boolean,
  ) {
    const exporter = protocol === "http/json" ? new JsonExporter() : new ProtobufExporter();
    this.provider = new BasicTracerProvider({
      resource: defaultResource()
        .merge(resourceFromAttributes({ "service.name": "slotwork" }))
        .merge(detectResources({ detectors: [envDetector] })),
      spanProcessors: [new BatchSpanProcessor(exporter)],
    });
    this.tracer = this.provider.getTracer("slotwork");
    setGlobalErrorHandler((error) => this.warn(error));
  }

  addRun(run: EndedRun): void {
    if (this.waiting.length < MOST_WAITING_RUNS) this.waiting.push(run);
    else this.warn("Too many runs are waiting for the collector.");
    this.sending ??= this.sendWaiting();
  }

  addCall(call: GatewayCall): void {
    const parent = new W3CTraceContextPropagator().extract(
      ROOT_CONTEXT,
      { traceparent: call.traceparent },
      defaultTextMapGetter,
    );
    this.record(spanOfGatewayCall(call, this.withContent), parent);
  }

  async close(): Promise<void> {
    const closing = async (): Promise<void> => {
      await this.sending;
      await this.provider.shutdown();
    };
    await Promise.race([closing().catch((error: unknown) => this.warn(error)), sleep(CLOSING_MS)]);
  }

  private async sendWaiting(): Promise<void> {
    for (let run = this.waiting.shift(); run; run = this.waiting.shift()) {
      try {
        const attempt = await readAttempt(this.services.db, run, this.withContent);
        if (attempt) await this.send(run.teamId, spanOfAttempt(attempt), ROOT_CONTEXT);
      } catch (error) {
        this.warn(error);
      }
    }
    this.sending = undefined;
  }

  private async send(teamId: string, plan: SpanPlan, parent: Context): Promise<void> {
    await takeTurn(teamId);
    const context = this.record(plan, parent);
    if (++this.unflushed >= SPANS_AT_ONCE) {
      this.unflushed = 0;
      await this.provider.forceFlush().catch((error: unknown) => this.warn(error));
    }
    for (const child of plan.children ?? []) await this.send(teamId, child, context);
  }

  private record({ name, kind, attributes, startedAt, endedAt, error }: SpanPlan, parent: Context): Context {
    const span = this.tracer.startSpan(name, { kind, attributes, startTime: new Date(startedAt) }, parent);
    if (error)
      span.setAttribute("error.type", error.type).setStatus({ code: SpanStatusCode.ERROR, message: error.message });
    span.end(new Date(endedAt));
    return trace.setSpan(parent, span);
  }

  private warn(error: unknown): void {
    this.services.log.warn(`Traces were dropped: ${messageOf(error)}`);
  }
}
