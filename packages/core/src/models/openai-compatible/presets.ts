import { invalidOptions } from '../../values/errors.js';
import type { Model } from '../model.js';
import { DIALECTS, type Dialect } from './dialect.js';
import { type OpenAICompatibleOptions, openaiCompatible } from './openai-compatible.js';

export type PresetOptions = Omit<OpenAICompatibleOptions, 'baseURL'> & { baseURL?: string };

/** Alibaba Model Studio, in Beijing unless given another region's `baseURL`. Reads DASHSCOPE_API_KEY. */
export const dashscope = preset(
  DIALECTS.dashscope,
  'https://dashscope.aliyuncs.com/compatible-mode/v1',
  'DASHSCOPE_API_KEY',
);

/** Reads DEEPSEEK_API_KEY. */
export const deepseek = preset(DIALECTS.deepseek, 'https://api.deepseek.com', 'DEEPSEEK_API_KEY');

/** Volcengine Ark, which serves Doubao. Reads ARK_API_KEY. */
export const ark = preset(DIALECTS.ark, 'https://ark.cn-beijing.volces.com/api/v3', 'ARK_API_KEY');

/** Ollama on this machine, unless given a `baseURL`. */
export const ollama = preset(DIALECTS.ollama, 'http://127.0.0.1:11434/v1');

function preset(dialect: Dialect, baseURL: string, keyVariable?: string): (options: PresetOptions) => Model {
  return (options) => {
    const apiKey = options.apiKey ?? (keyVariable && process.env[keyVariable]);
    if (keyVariable && !apiKey && !options.baseURL) {
      throw invalidOptions(`${dialect.name} needs a key. Pass apiKey or set ${keyVariable}.`);
    }
    return openaiCompatible({
      ...options,
      apiKey,
      baseURL: options.baseURL ?? baseURL,
      dialect: { ...dialect, ...options.dialect },
    });
  };
}
