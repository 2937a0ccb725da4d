const NAMES = {
  agentx: 'agentx-ts',
  pi: 'pi',
  'openai-agents': 'OpenAI Agents',
  'ai-sdk': 'AI SDK',
  langchain: 'LangChain',
  mastra: 'Mastra',
};
const PANEL = { width: 400, height: 186, label: 110, bar: 220, line: 23 };

/** An SVG with a panel of bars for each `{ title, figureOf }`, two to a row. */
export function chartOf(panels) {
  const [width, height] = [2 * PANEL.width + 20, Math.ceil(panels.length / 2) * PANEL.height + 10];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" font-size="13" fill="#1c1d26">
<title>agentx-ts beside its peers. Shorter is better.</title>
<rect width="${width}" height="${height}" rx="10" fill="#fff"/>
${panels.map(panelOf).join('\n')}
</svg>
`;
}

function panelOf({ title, figureOf }, place) {
  const figures = Object.keys(NAMES).map((contender) => [NAMES[contender], figureOf(contender)]);
  const most = Math.max(...figures.map(([, figure]) => figure));
  const bars = figures.map(([name, figure], index) => {
    const [y, length] = [(index + 1) * PANEL.line, Math.round((figure / most) * PANEL.bar)];
    const bar = `<rect x="${PANEL.label}" y="${y - 12}" width="${length}" height="15" rx="3" fill="${index === 0 ? '#4f56d6' : '#c5c8d6'}"/>`;
    return `<text y="${y}">${name}</text>${bar}<text x="${PANEL.label + length + 6}" y="${y}">${Number(figure.toPrecision(3))}</text>`;
  });
  const corner = [20 + (place % 2) * PANEL.width, 30 + Math.floor(place / 2) * PANEL.height];
  return `<g transform="translate(${corner})"><text font-weight="600">${title}</text>\n${bars.join('\n')}</g>`;
}
