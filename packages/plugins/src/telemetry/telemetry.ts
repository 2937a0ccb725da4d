import type * as Api from '@opentelemetry/api';
import type { OpenTelemetryOptions } from './options.js';

export type OpenTelemetryApi = typeof Api;

const SCOPE = 'agentx-ts';
const SCHEMA_URL = 'https://opentelemetry.io/schemas/1.41.0';

/** The buckets that the conventions advise. */
const SECONDS = Array.from({ length: 14 }, (_, power) => 0.01 * 2 ** power);
const TOKENS = Array.from({ length: 14 }, (_, power) => 4 ** power);

/** The tracer and the instruments. */
export class Telemetry {
  readonly capturesContent: boolean;
  readonly tracer: Api.Tracer;
  readonly duration: Api.Histogram;
  readonly firstChunk: Api.Histogram;
  readonly tokens: Api.Histogram;

  constructor(
    readonly api: OpenTelemetryApi,
    options: OpenTelemetryOptions,
  ) {
    const { tracerProvider = api.trace.getTracerProvider(), meterProvider = api.metrics } = options;
    this.capturesContent = options.captureContent === true;
    const meter = (meterProvider as Api.MeterProvider).getMeter(SCOPE, undefined, { schemaUrl: SCHEMA_URL });
    const histogram = (name: string, unit: string, explicitBucketBoundaries: number[]) =>
      meter.createHistogram(name, { unit, advice: { explicitBucketBoundaries } });
    this.tracer = (tracerProvider as Api.TracerProvider).getTracer(SCOPE, undefined, { schemaUrl: SCHEMA_URL });
    this.duration = histogram('gen_ai.client.operation.duration', 's', SECONDS);
    this.firstChunk = histogram('gen_ai.client.operation.time_to_first_chunk', 's', SECONDS);
    this.tokens = histogram('gen_ai.client.token.usage', '{token}', TOKENS);
  }
}
