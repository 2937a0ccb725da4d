import { delay, firstValueFrom, from, takeUntil } from 'rxjs';
import type { HookEvents } from '../../extensions/hooks.js';
import { AgentError, messageOf } from '../../values/errors.js';
import { toUserMessage } from '../../values/input.js';
import { isObject } from '../../values/json.js';
import type { UserMessage } from '../../values/messages.js';
import type { HookName } from './plugin-set.js';
import { guardContext, type Scene } from './run-context.js';

type BeforeName = HookName & `before${string}`;
const OTHER_WORDS_FOR_DENY = /^(denied|denial|block|blocked|reject|rejected|refuse|refused)$/i;

type AnyHook = (event: unknown, ctx: unknown) => unknown;

/**
 * Passes a copy of the event through the before-hooks, with `apply` taking in what each returns. Resolves to the very
 * same event if there is no hook. Throws DENIED, HOOK_FAILED, or ABORTED once the run is halted.
 */
export async function runBefore<Name extends BeforeName>(
  scene: Scene,
  name: Name,
  event: HookEvents[Name],
  apply: (event: HookEvents[Name], change: Record<string, unknown>) => void,
): Promise<HookEvents[Name]> {
  const hooks = scene.host.plugins.hooks(name);
  if (hooks.length === 0) return event;

  const copy = JSON.parse(JSON.stringify(event));
  for (const { plugin, hook } of hooks) {
    const change = await guarded(scene, `The ${name} hook`, () => (hook as AnyHook)(copy, guardContext(scene, plugin)));
    if (isObject(change) && (change.deny || change.deny === '')) {
      throw new AgentError('DENIED', scene.hidden.redactError(String(change.deny)));
    }
    if (!isObject(change)) continue;
    checkIsNoDenial(name, change);
    apply(copy, change);
  }
  return copy;
}

/** A hook may return anything by the way, but what looks like a denial in other words must not pass for consent. */
function checkIsNoDenial(name: BeforeName, change: Record<string, unknown>): void {
  const key = Object.keys(change).find((each) => OTHER_WORDS_FOR_DENY.test(each) && change[each]);
  if (key) throw new AgentError('HOOK_FAILED', `The ${name} hook returned "${key}". Did you mean "deny"?`);
}

/** The message that is to be stored, as the `beforeCall` hooks leave it. */
export async function runBeforeCall(scene: Scene, event: HookEvents['beforeCall']): Promise<UserMessage | undefined> {
  const { message } = await runBefore(scene, 'beforeCall', event, (current, { input }) => {
    if (input !== undefined && current.message) {
      current.message = toUserMessage(input as string, current.message.params);
    }
  });
  return message;
}

/** Runs a user's code on which an action depends. Throws HOOK_FAILED if that throws, or ABORTED once the run is halted. */
export async function guarded<Value>(scene: Scene, who: string, work: () => Value): Promise<Awaited<Value>> {
  try {
    const outcome = await scene.halts.unless((async () => ({ value: await work() }))());
    if (outcome) return outcome.value;
  } catch (cause) {
    throw new AgentError('HOOK_FAILED', `${who} threw: ${scene.hidden.redactError(messageOf(cause))}`, { cause });
  }
  throw new AgentError('ABORTED', 'The run was halted while a hook was running.');
}

/** Runs hooks that only observe, each on its own copy. It never throws, and waits only briefly once the run is halted. */
export async function runAfter<Name extends Exclude<HookName, BeforeName>>(
  scene: Scene,
  name: Name,
  eventOf: () => HookEvents[Name],
): Promise<void> {
  for (const { plugin, hook } of scene.host.plugins.hooks(name)) {
    const event = name === 'error' ? eventOf() : JSON.parse(JSON.stringify(eventOf()));
    const work = (async () => (hook as AnyHook)(event, guardContext(scene, plugin)))().catch((cause) =>
      report(scene, name, cause),
    );
    const graceIsOver = scene.halts.raised.pipe(delay(scene.host.toolGraceMs));
    await firstValueFrom(from(work).pipe(takeUntil(graceIsOver)), { defaultValue: undefined });
  }
}

async function report(scene: Scene, hook: HookName, cause: unknown): Promise<void> {
  const message = scene.hidden.redactError(messageOf(cause));
  scene.post({ fact: { type: 'hook.error', hook, message } });
  if (hook === 'error') return;
  const error = new AgentError('HOOK_FAILED', `The ${hook} hook threw: ${message}`, { cause });
  await runAfter(scene, 'error', () => ({ error, source: 'hook', attempt: 1, willRetry: false }) as const);
}
