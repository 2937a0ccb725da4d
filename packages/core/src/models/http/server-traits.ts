import { isObject } from '../../values/json.js';
import type { Endpoint } from './endpoint.js';

/** What a server says about the model that it runs. */
export interface Traits {
  contextWindow?: number;
  /** Ollama drops the start of a request that is too long, where others refuse it. */
  dropsOverflow?: boolean;
  /** False if the chat template takes only one call in a message. */
  parallelCalls?: boolean;
}

const LISTING_TIMEOUT_MS = 5000;
const LOADING_TIMEOUT_MS = 300_000;
const FIRST_PAUSE_MS = 50;
const FRESH_FOR_MS = 600_000;
/** No refusal would show that Ollama was restarted with a smaller window, so it is asked more often. */
const OLLAMA_FRESH_FOR_MS = 10_000;

/** Asks a server about its model, and remembers the answer for a while. */
export class ServerTraits {
  /** The latest answer, for a request that is too small to be worth asking for one. */
  known: Traits = {};

  #asking: Promise<Traits> | undefined;
  #freshUntil = 0;
  #failures = 0;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly modelId: string,
  ) {}

  /** Never rejects: a server that cannot be reached is reported by the request that follows. */
  current(): Traits | Promise<Traits> {
    if (Date.now() < this.#freshUntil) return this.known;
    this.#asking ??= this.#refresh().finally(() => {
      this.#asking = undefined;
    });
    return this.#asking;
  }

  async #refresh(): Promise<Traits> {
    try {
      this.known = (await this.#fromListing()) ?? (await this.#fromOllama()) ?? this.known;
      this.#failures = 0;
      this.#freshUntil = Date.now() + (this.known.dropsOverflow ? OLLAMA_FRESH_FOR_MS : FRESH_FOR_MS);
    } catch {
      // A server that is starting is asked again soon, and one that never answers is not waited for each time.
      this.#freshUntil = Date.now() + Math.min(FIRST_PAUSE_MS * 4 ** this.#failures++, FRESH_FOR_MS);
    }
    return this.known;
  }

  async #fromListing(): Promise<Traits | undefined> {
    const listing = await this.endpoint.fetchJson('models', LISTING_TIMEOUT_MS);
    const models = objectsIn(at(listing, 'data') ?? listing);
    const named = (name: unknown) => models.find(({ id }) => id === name);
    // OpenRouter takes a suffix such as `:nitro`, and llama.cpp answers to any name.
    const entry = named(this.modelId) ?? named(this.modelId.replace(/:\w+$/, '')) ?? models.find(isLlamaCpp);
    if (!entry) return undefined;
    if (isLlamaCpp(entry)) return this.#fromLlamaCpp(entry);

    // vLLM and SGLang, where an adapter has its parent's window; OpenRouter and Together; Groq; Mistral.
    const { max_model_len, context_length, context_window, max_context_length } =
      named(entry.parent ?? entry.id) ?? entry;
    const routed = at(entry, 'top_provider', 'context_length');
    const contextWindow = firstCount(max_model_len, routed, context_length, context_window, max_context_length);
    return contextWindow ? { contextWindow } : undefined;
  }

  async #fromLlamaCpp(entry: Record<string, unknown>): Promise<Traits> {
    const path = `../props?model=${encodeURIComponent(this.modelId)}`;
    const props = await this.endpoint.fetchJson(path, LISTING_TIMEOUT_MS);
    return {
      contextWindow: firstCount(at(props, 'default_generation_settings', 'n_ctx'), at(entry, 'meta', 'n_ctx')),
      parallelCalls: at(props, 'chat_template_caps', 'supports_parallel_tool_calls') !== false,
    };
  }

  /** Ollama settles on a window as it loads a model. It is loaded first, as our request would load it. */
  async #fromOllama(): Promise<Traits | undefined> {
    const loadedModels = async () => at(await this.endpoint.fetchJson('../api/ps', LISTING_TIMEOUT_MS), 'models');
    if (!Array.isArray(await loadedModels())) return undefined;
    await this.endpoint.fetchJson('../api/generate', LOADING_TIMEOUT_MS, { model: this.modelId });
    const names = [this.modelId, `${this.modelId}:latest`].map((name) => name.toLowerCase());
    const entry = objectsIn(await loadedModels()).find(({ name }) => names.includes(String(name).toLowerCase()));
    return { contextWindow: firstCount(entry?.context_length), dropsOverflow: true };
  }
}

function isLlamaCpp({ owned_by }: Record<string, unknown>): boolean {
  return owned_by === 'llamacpp';
}

function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((node, key) => (isObject(node) ? node[key] : undefined), value);
}

function objectsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

function firstCount(...values: unknown[]): number | undefined {
  return values.find((value): value is number => Number.isSafeInteger(value) && (value as number) > 0);
}
