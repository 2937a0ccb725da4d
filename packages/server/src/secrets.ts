import { unescape as decodeLeniently } from 'node:querystring';
import type { AgentEvent } from 'agentx-ts';
import { keysIn } from './http/gate.js';
import type { ServerOptions } from './options.js';

/** A shorter value that nobody has called a secret would also match ordinary words. */
const MIN_LENGTH = 12;

/** The way from the top of an event, a result or a page down to what is pending. */
const WRAPPERS = ['result', 'items'];

/** The secrets that the server was given: in its options, in the database's URL, and as providers' keys. */
export function secretsIn(options: ServerOptions, postgresUrl = ''): string[] {
  const password = URL.canParse(postgresUrl) ? new URL(postgresUrl).password : '';
  const found = [password ? postgresUrl : '', password, decodeLeniently(password), ...inEnvironment(/_API_KEY$/)];
  return [
    ...Object.keys(keysIn(options)),
    ...(options.secrets ?? []).flatMap((secret) => secret || []),
    ...found.filter(({ length }) => length >= MIN_LENGTH),
  ];
}

/** Values that only look like secrets. A wrong guess would falsify a response, so these are for the log alone. */
export function guessedSecrets(): string[] {
  return inEnvironment(/(KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL)S?$/i);
}

function inEnvironment(names: RegExp): string[] {
  return Object.entries(process.env).flatMap(([name, value = '']) =>
    names.test(name) && value.length >= MIN_LENGTH && !value.startsWith('/') ? value : [],
  );
}

/** Takes secrets out of what the server says. */
export class Redactor {
  readonly secrets: readonly string[];
  readonly #asInJson: string[];

  constructor(secrets: readonly string[]) {
    this.secrets = secrets.toSorted((a, b) => b.length - a.length);
    this.#asInJson = this.secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
  }

  text(text: string): string {
    return this.secrets.reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text);
  }

  /** Changes only strings, so the shape stays. What a person is asked to approve or answer is never changed. */
  value<Value>(value: Value): Value {
    const json = JSON.stringify(value);
    if (!this.#asInJson.some((secret) => json.includes(secret))) return value;
    return this.#besidePending(value) as Value;
  }

  #besidePending(holder: unknown): unknown {
    if (Array.isArray(holder)) return holder.map((each) => this.#besidePending(each));
    if (typeof holder !== 'object' || holder === null) return this.#everywhere(holder);
    const fields = Object.entries(holder).map(([name, each]) => {
      if (name === 'pending' || each === undefined) return [name, each];
      return [name, WRAPPERS.includes(name) ? this.#besidePending(each) : this.#everywhere(each)];
    });
    return Object.fromEntries(fields);
  }

  #everywhere(value: unknown): unknown {
    return JSON.parse(JSON.stringify(value), (_name, each) => (typeof each === 'string' ? this.text(each) : each));
  }

  /** For one stream. A model writes a key in pieces, so the end of a delta that may begin one waits for what follows. */
  events(): (event: AgentEvent) => AgentEvent[] {
    const held = new Map<string, AgentEvent & { text: string }>();
    return (event) => {
      // The text can go on after a piece of a call, so what is held stays held.
      if (event.type === 'tool.delta') return [this.value(event)];
      const speaker = JSON.stringify([event.agentPath, event.parentCallId]);
      const before = held.get(speaker);
      held.delete(speaker);
      const released = before && before.type !== event.type ? [before] : [];
      if (event.type !== 'text.delta' && event.type !== 'reasoning.delta') return [...released, this.value(event)];

      const text = this.text((before?.type === event.type ? before.text : '') + event.text);
      const cut = unfinishedAt(text, this.secrets);
      if (cut < text.length) held.set(speaker, { ...event, text: text.slice(cut) });
      return cut > 0 ? [...released, { ...event, text: text.slice(0, cut) }] : released;
    };
  }
}

/** Where the longest end of the text that begins a secret starts, or else its length. */
export function unfinishedAt(text: string, secrets: readonly string[]): number {
  let cut = text.length;
  for (const secret of secrets) {
    let at = text.indexOf(secret.charAt(0), text.length - secret.length);
    while (at >= 0 && !secret.startsWith(text.slice(at))) at = text.indexOf(secret.charAt(0), at + 1);
    if (at >= 0) cut = Math.min(cut, at);
  }
  return cut;
}
