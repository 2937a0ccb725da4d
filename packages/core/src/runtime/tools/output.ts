import type { ToolEnding } from '../../extensions/plugin.js';
import type { ModelOutput, ModelOutputItem } from '../../extensions/tool.js';
import { messageOf } from '../../values/errors.js';
import { toFilePart } from '../../values/input.js';
import { largeResultToJson, resultToJson } from '../../values/json.js';
import type { FilePart } from '../../values/messages.js';
import type { HiddenParams } from '../run/hidden-params.js';
import type { AnyTool } from '../run/ready-tool.js';
import { ENDINGS } from './endings.js';

/** The one place where what a tool returned becomes plain JSON. */
export async function endingOf(
  definition: AnyTool,
  call: { toolCallId: string; input: unknown; output: unknown },
  hidden: HiddenParams,
): Promise<ToolEnding> {
  try {
    const ending = definition.toModelOutput
      ? fromModelOutput(await definition.toModelOutput(call as never))
      : ({ status: 'ok', output: await largeResultToJson(call.output) } as const);
    return { ...ending, output: hidden.redact(ending.output) };
  } catch (error) {
    return ENDINGS.unusableResult(hidden.redactError(messageOf(error)));
  }
}

function fromModelOutput(output: ModelOutput): ToolEnding {
  if (output.type === 'execution-denied') return ENDINGS.refused(output.reason);
  if (output.type !== 'content') {
    return { status: output.type.startsWith('error') ? 'error' : 'ok', output: resultToJson(output.value) };
  }
  const text = output.value.flatMap((item) => item.text ?? []).join('\n');
  const files = output.value.filter((item) => item.type !== 'text').map(fileOf);
  return { status: 'ok', output: resultToJson(text), ...(files.length > 0 && { files }) };
}

function fileOf({ type, mediaType, filename, url, data }: ModelOutputItem): FilePart {
  const source = typeof data === 'object' && !(data instanceof Uint8Array) ? (data.data ?? data.url) : (data ?? url);
  return toFilePart(source, mediaType ?? (type.startsWith('image') ? 'image/*' : undefined), filename);
}
