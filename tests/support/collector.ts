import { buffer } from "node:stream/consumers";
import { startStreamingServer } from "./servers.ts";

/** An OTLP collector on loopback, which reads each request with the OpenTelemetry SDK's own decoder, which later versions lack. */
export async function startCollector() {
  const { opentelemetry } = (await import("otlp-decoder/build/src/generated/root.js")).default;
  const { ExportTraceServiceRequest } = opentelemetry.proto.collector.trace.v1;
  const collector = { spans: [], headers: [], isDown: false };
  const attributesOf = ({ attributes }) =>
    Object.fromEntries(
      attributes.map(({ key, value }) => [key, value.intValue ? Number(value.intValue) : value[value.value]]),
    );
  const hex = (bytes) => Buffer.from(bytes ?? []).toString("hex");
  const server = await startStreamingServer(async (request, response) => {
    const body = await buffer(request);
    if (collector.isDown) return;
    collector.headers.push({ ...request.headers, url: request.url });
    for (const { resource, scopeSpans } of ExportTraceServiceRequest.decode(body).resourceSpans)
      for (const span of scopeSpans.flatMap(({ spans }) => spans))
        collector.spans.push({
          name: span.name,
          traceId: hex(span.traceId),
          id: hex(span.spanId),
          parentId: hex(span.parentSpanId),
          hasFailed: span.status?.code === 2,
          message: span.status?.message,
          times: [span.startTimeUnixNano, span.endTimeUnixNano].map((nanos) =>
            Number(BigInt(String(nanos)) / 1_000_000n),
          ),
          ...attributesOf(resource),
          ...attributesOf(span),
        });
    response.end();
  });
  return Object.assign(collector, server);
}
