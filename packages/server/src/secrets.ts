import type { AgentEvent } from 'agentx-ts';

const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL)S?$/i;
/** A shorter value would also match ordinary words. */
const MIN_LENGTH = 12;

/** Takes the given secrets, and those in the environment, out of what the server says. */
export class Redactor {
  readonly #secrets: string[];
  readonly #asInJson: string[];

  constructor(given: readonly string[]) {
    const fromEnvironment = Object.entries(process.env).flatMap(([name, value = '']) =>
      SECRET_NAME.test(name) && !value.startsWith('/') ? value : [],
    );
    this.#secrets = [...given, ...fromEnvironment]
      .filter(({ length }) => length >= MIN_LENGTH)
      .sort((a, b) => b.length - a.length);
    this.#asInJson = this.#secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
  }

  text(text: string): string {
    return this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text);
  }

  /** Changes only strings, so the shape stays. */
  value<Value>(value: Value): Value {
    const json = JSON.stringify(value);
    if (!this.#asInJson.some((secret) => json.includes(secret))) return value;
    return JSON.parse(json, (_name, each) => (typeof each === 'string' ? this.text(each) : each));
  }

  /** For one stream. A model writes a key in pieces, so the end of a delta that may begin one waits for what follows. */
  events(): (event: AgentEvent) => AgentEvent[] {
    const held = new Map<string, AgentEvent & { text: string }>();
    return (event) => {
      const speaker = String(event.agentPath);
      const before = held.get(speaker);
      held.delete(speaker);
      const released = before && before.type !== event.type ? [before] : [];
      if (event.type !== 'text.delta' && event.type !== 'reasoning.delta') return [...released, this.value(event)];

      const text = this.text((before?.type === event.type ? before.text : '') + event.text);
      const cut = this.#unfinishedAt(text);
      if (cut < text.length) held.set(speaker, { ...event, text: text.slice(cut) });
      return cut > 0 ? [...released, { ...event, text: text.slice(0, cut) }] : released;
    };
  }

  /** Where the longest end of the text that begins a secret starts, or else its length. */
  #unfinishedAt(text: string): number {
    let cut = text.length;
    for (const secret of this.#secrets) {
      let at = text.indexOf(secret.charAt(0), text.length - secret.length);
      while (at >= 0 && !secret.startsWith(text.slice(at))) at = text.indexOf(secret.charAt(0), at + 1);
      if (at >= 0) cut = Math.min(cut, at);
    }
    return cut;
  }
}
