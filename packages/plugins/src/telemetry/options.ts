/** The providers are typed by their shape, so that these types need no OpenTelemetry package. */
export interface OpenTelemetryOptions {
  /** Puts prompts, replies, tool inputs and results, queries and error messages on spans. Default false. */
  captureContent?: boolean;
  /** Default: the global one. */
  tracerProvider?: { getTracer(name: string): unknown };
  /** Default: the one that is global at the first run. */
  meterProvider?: { getMeter(name: string): unknown };
}
