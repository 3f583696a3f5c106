import { SlotworkError } from "@slotwork/core/common";
import type { Services } from "../services/services.ts";
import type { Traces } from "../services/traces.ts";

const isOn = (setting = ""): boolean => /^(true|span_only|span_and_event)$/i.test(setting.trim());

/** Nothing unless a collector is named, and the SDK is then not even loaded. */
export async function openTraces(services: Services): Promise<Traces | undefined> {
  const { env } = services;
  const endpoint = env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT || env.OTEL_EXPORTER_OTLP_ENDPOINT;
  if (!endpoint || isOn(env.OTEL_SDK_DISABLED) || env.OTEL_TRACES_EXPORTER === "none") return undefined;
  const protocol = env.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL || env.OTEL_EXPORTER_OTLP_PROTOCOL || "http/protobuf";
  if (protocol !== "http/protobuf" && protocol !== "http/json")
    throw new SlotworkError(
      "invalid",
      `Traces cannot be sent by ${protocol}. Set OTEL_EXPORTER_OTLP_TRACES_PROTOCOL to http/protobuf or http/json.`,
    );
  // The SDK would send to its default address instead.
  if (!/^https?:\/\//.test(endpoint) || !URL.canParse(endpoint))
    throw new SlotworkError("invalid", "The OTLP endpoint must be an address such as http://collector:4318.");
  const { TraceExporter } = await import("./trace-exporter.ts");
  return new TraceExporter(services, protocol, isOn(env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT));
}
