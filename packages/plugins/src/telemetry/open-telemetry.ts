import type { Plugin } from 'agentx-ts';
import { checkKeys, importPeer, type KeysOf } from 'agentx-ts/kit';
import type { OpenTelemetryOptions } from './options.js';
import { type OpenTelemetryApi, Telemetry } from './telemetry.js';
import { tracedModel } from './traced-model.js';
import { Tracing } from './tracing.js';

const KEYS: KeysOf<OpenTelemetryOptions> = { captureContent: true, tracerProvider: true, meterProvider: true };

/** Emits spans and metrics by OpenTelemetry's GenAI conventions. It needs the package `@opentelemetry/api`. */
export function openTelemetry(options: OpenTelemetryOptions = {}): Plugin {
  checkKeys('openTelemetry', options, KEYS);
  let tracing: Tracing;
  return {
    name: 'open-telemetry',
    async setup() {
      const api = await importPeer<OpenTelemetryApi>(
        '@opentelemetry/api',
        'openTelemetry',
        (name) => import(/* webpackIgnore: true */ name),
      );
      tracing ??= new Tracing(new Telemetry(api, options));
    },
    observe: (activity, ctx) => tracing.isInCharge(ctx) && tracing.observe(activity, ctx),
    wrapModel: (model, ctx) => (tracing.isInCharge(ctx) ? tracedModel(model, tracing, ctx) : model),
    wrapTool: (call, next, ctx) => (tracing.isInCharge(ctx) ? tracing.runTool(call, next, ctx) : next()),
    // The span takes the result as it was committed, so it holds nothing that another plugin has redacted.
    hooks: { afterToolExecution: (result, ctx) => tracing.isInCharge(ctx) && tracing.endTool(result, ctx) },
  };
}
