import { readFile } from 'node:fs/promises';
import { checkKeys, invalidOptions } from 'agentx-ts/kit';
import { distance } from 'fastest-levenshtein';
import json5 from 'json5';
import { z } from 'zod';

/** What can be set for all servers, or for one. Lists hold the server's own tool names, with `*` for any characters. */
export interface ToolRules {
  /** Only these tools. */
  include?: readonly string[];
  exclude?: readonly string[];
  /** Which tools need approval. What a server says about its tools is never trusted for this. */
  needsApproval?: boolean | readonly string[];
  /** Which tools are meant to be called again and again with the same result. */
  polls?: readonly string[];
  /** Keeps the tools out of the prompt until `toolSearch` finds them. */
  deferLoading?: boolean;
  /** For one call. Default: the agent's `toolTimeoutMs`. */
  timeoutMs?: number;
}

/** An entry of `mcpServers`: a `command` to start, or a `url`. `${NAME}` in it is an environment variable. */
export interface ServerConfig extends ToolRules {
  command?: string;
  args?: readonly string[];
  env?: Record<string, string | number | boolean>;
  cwd?: string;
  url?: string;
  headers?: Record<string, string>;
  type?: string;
  disabled?: boolean;
  /** Editors' names for `include` and `exclude`. */
  includeTools?: readonly string[];
  excludeTools?: readonly string[];
  disabledTools?: readonly string[];
  [other: string]: unknown;
}

export type Address =
  | { type: 'stdio'; command: string; args: string[]; env: Record<string, string>; cwd?: string }
  | { type: 'http' | 'sse'; url: URL; headers: Record<string, string> };

const GUARDS = {
  needsApproval: true,
  include: true,
  exclude: true,
  includeTools: true,
  excludeTools: true,
  disabledTools: true,
  disabled: true,
};
const MAX_TYPOS = 2;

const VARIABLE = /\$\{(?:env:)?([^}:]+|input:[^}]+)(?::-([^}]*))?\}/g;

const text = z.union([z.string(), z.number(), z.boolean()]).transform((value, ctx) =>
  String(value).replace(VARIABLE, (_whole, name: string, fallback?: string) => {
    const found = process.env[name] || fallback;
    if (found === undefined) ctx.addIssue(`the environment variable ${name} is not set`);
    return found ?? '';
  }),
);

const entry = z.object({
  command: text.optional(),
  args: z.array(text).default([]),
  env: z.record(z.string(), text).default({}),
  cwd: text.optional(),
  url: text.pipe(z.url({ protocol: /^https?$/ })).optional(),
  headers: z.record(z.string(), text).default({}),
  type: z.string().optional(),
});

export function addressOf(name: string, config: ServerConfig): Address {
  checkGuards(name, config);
  // Editors disagree on what to call the URL, and some write null for what is absent.
  const given = { ...config, url: config.url ?? config.serverUrl ?? config.httpUrl };
  const parsed = entry.safeParse(Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)));
  if (!parsed.success)
    throw invalidOptions(`The MCP server "${name}" is not set up right:\n${z.prettifyError(parsed.error)}`);

  const { command, args, env, cwd, url, headers, type } = parsed.data;
  if (command && !url) return { type: 'stdio', command: command.trim(), args, env, cwd };
  if (url && !command) return { type: type === 'sse' ? 'sse' : 'http', url: new URL(url), headers };
  throw invalidOptions(`The MCP server "${name}" needs either a command or a url.`);
}

/** Editors keep keys of their own in an entry, so only one that looks like a guard, and would guard nothing, is refused. */
function checkGuards(name: string, config: ServerConfig): void {
  for (const [key, value] of Object.entries(config)) {
    const plain = key
      .toLowerCase()
      .replace(/[_-]/g, '')
      .replace(/^requires?/, 'needs');
    const isNearMiss = Object.keys(GUARDS).some((guard) => distance(plain, guard.toLowerCase()) <= MAX_TYPOS);
    if (isNearMiss) checkKeys(`The MCP server "${name}"`, { [key]: value }, GUARDS);
  }
}

/** Reads the file that an editor or a desktop app keeps, comments and trailing commas included. */
export async function readServers(file: string): Promise<Record<string, ServerConfig>> {
  try {
    const document = json5.parse(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file)));
    const servers = document?.mcpServers ?? document?.servers;
    if (typeof servers !== 'object' || servers === null || Array.isArray(servers)) {
      throw new Error('it has no "mcpServers" object');
    }
    return servers;
  } catch (cause) {
    throw invalidOptions(`Could not read ${file} as UTF-8 JSON: ${(cause as Error).message}`, cause);
  }
}
