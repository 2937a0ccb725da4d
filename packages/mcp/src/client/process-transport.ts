import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from '@modelcontextprotocol/client';
import { getDefaultEnvironment } from '@modelcontextprotocol/client/stdio';
import spawn from 'cross-spawn';
import type { Address } from './config.js';

/** How long a server gets to end by itself, first when its input is closed and again after SIGTERM. */
const GRACE_MS = 1000;
const KEPT_STDERR_LENGTH = 2000;
const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;
const IS_WINDOWS = process.platform === 'win32';

const running = new Set<ProcessTransport>();
process.once('exit', () => {
  for (const transport of running) transport.signal('SIGKILL');
});

/**
 * stdio with the server in a process group of its own. The SDK's transport ends only the process that it started, which
 * for `npx` or a script is a wrapper, and leaves the real server running.
 */
export class ProcessTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** The end of what the server wrote there, for explaining a failure. With `pid`, it marks this as stdio to the SDK. */
  stderr = '';

  readonly #buffer = new ReadBuffer({ maxBufferSize: MAX_MESSAGE_BYTES });
  #child: ChildProcessWithoutNullStreams | undefined;
  #closing: Promise<void> | undefined;

  constructor(private readonly address: Address & { type: 'stdio' }) {}

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.address;
    const child = spawn(command, args, {
      cwd,
      env: { ...getDefaultEnvironment(), ...env },
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    this.#child = child;
    for (const source of [child, child.stdin, child.stdout]) {
      source.on('error', (error: Error) => this.onerror?.(error));
    }
    child.stdout.on('data', (bytes: Buffer) => this.#receive(bytes));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR_LENGTH);
    });
    child.stdout.on('close', () => void this.close());
    await once(child, 'spawn');
    running.add(this);
  }

  send(message: JSONRPCMessage): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.#child || this.#closing) reject(new Error('The server is not running.'));
      else this.#child.stdin.write(serializeMessage(message), (error) => (error ? reject(error) : resolve()));
    });
  }

  close(): Promise<void> {
    this.#closing ??= this.#end();
    return this.#closing;
  }

  /** Signals the whole group. False if nothing of it is left. */
  signal(signal: NodeJS.Signals | 0): boolean {
    const { pid, exitCode } = this.#child ?? {};
    if (!pid) return false;
    if (IS_WINDOWS) {
      return signal === 0 ? exitCode === null : !spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']).status;
    }
    try {
      return process.kill(-pid, signal);
    } catch {
      return false;
    }
  }

  async #end(): Promise<void> {
    this.#child?.stdin.end();
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      for (let waited = 0; waited < GRACE_MS && this.signal(0); waited += 10) await sleep(10);
      this.signal(signal);
    }
    running.delete(this);
    this.#child?.stdout.destroy();
    this.#child?.stderr.destroy();
    this.onclose?.();
  }

  #receive(bytes: Buffer): void {
    try {
      this.#buffer.append(bytes);
    } catch (error) {
      this.onerror?.(error as Error);
      void this.close();
    }
    for (;;) {
      try {
        const message = this.#buffer.readMessage();
        if (!message) return;
        this.onmessage?.(message);
      } catch (error) {
        this.onerror?.(error as Error);
      }
    }
  }
}
