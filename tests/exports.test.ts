import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(new URL(`../${file}`, import.meta.url), 'utf8');

test('the public names are those in exports.txt, so none comes or goes unnoticed', async () => {
  const lines = [];
  for (const [subpath, file] of Object.entries(JSON.parse(read('package.json')).exports)) {
    if (!file.endsWith('.js')) continue;
    const source = read(file.replace('./dist/', '').replace(/js$/, 'ts'));
    expect(source).not.toMatch(/export (type )?\*/);
    const names = Array.from(source.matchAll(/\{([^}]*)\}/g), ([, list]) => list.match(/\w+(?=\s*(,|$))/g)).flat();
    const values = Object.keys(await import(new URL(`../${file}`, import.meta.url).href));
    expect(names).toEqual(expect.arrayContaining(values));
    lines.push(
      `agentx-ts${subpath.slice(1)}`,
      ...names.sort().map((name) => `  ${values.includes(name) ? '' : 'type '}${name}`),
    );
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('exports.txt');
});
