import type { ToolEnding } from '../../extensions/plugin.js';
import { messageOf } from '../../values/errors.js';
import { type JsonObject, resultToJson } from '../../values/json.js';
import type { ToolCall } from '../../values/messages.js';
import type { Run } from '../run/run.js';
import { guardContext } from '../run/run-context.js';
import { ENDINGS } from './endings.js';

const STATUSES = ['ok', 'error', 'refused', 'skipped', 'unknown'];

/** Runs a tool inside its plugins' `wrapTool`, the first outermost. If one throws, nothing of the result gets past it. */
export function throughWrappers(
  run: Run,
  call: ToolCall,
  { input, signal }: { input: JsonObject; signal: AbortSignal },
  execute: () => Promise<ToolEnding>,
): Promise<ToolEnding> {
  if (run.host.plugins.wrapping.length === 0) return execute();
  let hasRun = false;
  const executeOnce = () => {
    if (hasRun && run.tools.get(call.toolName)?.definition.replay !== 'safe') throw new Error('it called next twice');
    hasRun = true;
    return execute();
  };

  const wrapped = run.host.plugins.all.reduceRight((next, plugin) => {
    if (!plugin.wrapTool) return next;
    return async () => {
      try {
        const event = { callId: call.id, toolName: call.toolName, input: structuredClone(input), signal };
        const ending = await plugin.wrapTool?.(event, next, guardContext(run, plugin.name));
        if (!ending || !STATUSES.includes(ending.status)) throw new Error('it returned no { status, output }');
        return {
          status: ending.status,
          output: resultToJson(ending.output),
          ...(ending.files && { files: ending.files }),
        };
      } catch (error) {
        const reason = `${plugin.name}: ${run.hidden.redactError(messageOf(error))}`;
        return hasRun ? ENDINGS.withheld(reason) : ENDINGS.guardFailed(reason);
      }
    };
  }, executeOnce);
  return wrapped();
}
