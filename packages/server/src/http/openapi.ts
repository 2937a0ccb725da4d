import { z } from 'zod';
import { ERROR } from '../schemas.js';
import type { Route } from './route.js';

export const BASE_PATH = '/api/v1';

function schemaOf(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, { io });
  return json;
}

const jsonOf = (schema: z.ZodType, io: 'input' | 'output') => ({
  'application/json': { schema: schemaOf(schema, io) },
});

export function openApiDocument(routes: readonly Route<unknown, unknown>[]) {
  const paths: Record<string, Record<string, object>> = {
    '/health': {
      get: {
        summary: 'Whether the database answers',
        security: [],
        responses: { 200: { description: 'It does' }, 503: { description: 'It does not' } },
      },
    },
  };
  for (const { method, path, summary, query, body, headers = {}, json, streams } of routes) {
    const text = { type: 'string' };
    const parameters = [
      ...Array.from(path.matchAll(/:(\w+)/g), ([, name]) => ({ name, in: 'path', required: true, schema: text })),
      ...Object.entries((query && schemaOf(query, 'input').properties) ?? {}).map(([name, schema]) => ({
        name,
        in: 'query',
        schema,
      })),
      ...Object.entries(headers).map(([name, description]) => ({ name, in: 'header', description, schema: text })),
    ];
    const content = { ...(json && jsonOf(json, 'output')), ...(streams && { 'text/event-stream': { schema: text } }) };
    const responses = {
      '2XX': { description: 'Success', content },
      default: { description: 'A refusal or a fault', content: jsonOf(z.object({ error: ERROR }), 'output') },
    };
    const template = path.replace(/:(\w+)/g, '{$1}');
    paths[template] = {
      ...paths[template],
      [method]: { summary, parameters, requestBody: body && { content: jsonOf(body, 'input') }, responses },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'agentx-ts', version: '1' },
    servers: [{ url: BASE_PATH }],
    security: [{ bearer: [] }],
    components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    paths,
  };
}
