import type * as Api from '@opentelemetry/api';
import { AgentError, type ReportedUsage } from 'agentx-ts';
import { messageOf } from 'agentx-ts/kit';
import type { Telemetry } from './telemetry.js';

export interface Beginning {
  operation: string;
  /** Follows the operation in the span's name. */
  target?: string;
  parent: Api.Context;
  isRemote?: boolean;
  links?: Api.Link[];
  /** These go on the metrics too, so each must have few values. */
  dimensions?: Api.Attributes;
  attributes?: Api.Attributes;
}

/** A span, and the metrics that go with it. */
export class Operation {
  readonly span: Api.Span;
  /** With this span as the active one. */
  readonly context: Api.Context;
  readonly #dimensions: Api.Attributes;
  readonly #startedAt = performance.now();

  constructor(
    private readonly telemetry: Telemetry,
    { operation, target, parent, isRemote, links, dimensions, attributes }: Beginning,
  ) {
    const { api, tracer } = telemetry;
    const kind = isRemote ? api.SpanKind.CLIENT : api.SpanKind.INTERNAL;
    this.#dimensions = { 'gen_ai.operation.name': operation, ...dimensions };
    const options = { kind, links, attributes: { ...this.#dimensions, ...attributes } };
    this.span = tracer.startSpan(target ? `${operation} ${target}` : operation, options, parent);
    this.context = api.trace.setSpan(parent, this.span);
  }

  /** Spans that the work makes, such as an HTTP client's, become this one's children. */
  within<Result>(work: () => Result): Result {
    return this.telemetry.api.context.with(this.context, work);
  }

  /** Records the content, if that was asked for. */
  capture(key: string, content: () => unknown): void {
    const value = this.telemetry.capturesContent && this.span.isRecording() ? content() : undefined;
    if (value !== undefined) this.span.setAttribute(key, typeof value === 'string' ? value : JSON.stringify(value));
  }

  gotFirstChunk(): void {
    const seconds = (performance.now() - this.#startedAt) / 1000;
    this.span.setAttribute('gen_ai.response.time_to_first_chunk', seconds);
    this.telemetry.firstChunk.record(seconds, this.#dimensions);
  }

  /** Only model requests have usage, so that adding up a trace counts each token once. */
  used(usage: ReportedUsage, cost: number | undefined): void {
    const { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens, reasoningTokens } = usage;
    this.span.setAttributes({
      'gen_ai.usage.input_tokens': inputTokens,
      'gen_ai.usage.output_tokens': outputTokens,
      'gen_ai.usage.cache_read.input_tokens': cachedInputTokens,
      'gen_ai.usage.cache_creation.input_tokens': cacheWriteTokens,
      'gen_ai.usage.reasoning.output_tokens': reasoningTokens,
      'agentx.usage.cost': cost,
    });
    for (const [type, count] of Object.entries({ input: inputTokens, output: outputTokens })) {
      if (count !== undefined) this.telemetry.tokens.record(count, { ...this.#dimensions, 'gen_ai.token.type': type });
    }
  }

  /** An error's message can quote the conversation, so it counts as content. */
  failed({ code, message }: { code: string; message: string }): void {
    const { api, capturesContent } = this.telemetry;
    this.#dimensions['error.type'] = code;
    this.span.setAttribute('error.type', code);
    this.span.setStatus({ code: api.SpanStatusCode.ERROR, message: capturesContent ? message : undefined });
  }

  /** `at` is by `performance.now()`. */
  end(at?: number): void {
    this.telemetry.duration.record(((at ?? performance.now()) - this.#startedAt) / 1000, this.#dimensions);
    this.span.end(at);
  }

  /** Ends when the work does, and settles as it does. */
  async lasting<Result>(
    work: () => Promise<Result>,
    { report, faultIn = unlessHalted }: { report?(result: Result): void; faultIn?(error: unknown): unknown } = {},
  ): Promise<Result> {
    try {
      const result = await this.within(work);
      report?.(result);
      return result;
    } catch (error) {
      const fault = faultIn(error);
      const code = AgentError.is(fault) ? fault.code : fault instanceof Error ? fault.name : '_OTHER';
      if (fault !== undefined) this.failed({ code, message: messageOf(fault) });
      throw error;
    } finally {
      this.end();
    }
  }
}

function unlessHalted(error: unknown): unknown {
  return AgentError.is(error, 'ABORTED') ? undefined : error;
}
