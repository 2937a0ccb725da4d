import { graphlib, layout } from '@dagrejs/dagre';
import type { Diagram } from 'agentx-ts';
import { useMemo } from 'react';

const HEIGHT = 28;
const CHARACTER_WIDTH = 7.3;
const MAX_LABEL = 24;

/** The declared stages, with any moves that the run has made beyond them, and the current stage marked. */
export function FlowDiagram({ diagram, path }: { diagram: Diagram | undefined; path: string[] }) {
  const { nodes, edges, width, height } = useMemo(() => laidOut(diagram ?? {}, path), [diagram, path]);
  const current = path.at(-1);
  return (
    <svg
      className="diagram"
      viewBox={`0 0 ${width} ${height}`}
      width={width}
      role="img"
      aria-label={`Workflow at ${current ?? 'its start'}`}
    >
      <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="5" markerHeight="5" orient="auto">
        <path d="M0 0 8 4 0 8z" />
      </marker>
      {edges.map(({ points, isTaken }) => (
        <polyline key={points} points={points} data-taken={isTaken} markerEnd="url(#arrow)" />
      ))}
      {nodes.map(({ name, x, y, width }) => (
        <g
          key={name}
          transform={`translate(${x} ${y})`}
          data-state={name === current ? 'current' : path.includes(name) ? 'passed' : 'ahead'}
        >
          <title>{name}</title>
          <rect x={-width / 2} y={-HEIGHT / 2} width={width} height={HEIGHT} rx={8} />
          <text>{name.slice(0, MAX_LABEL)}</text>
        </g>
      ))}
    </svg>
  );
}

function laidOut(diagram: Diagram, path: string[]) {
  const names = [...new Set([...Object.keys(diagram), ...Object.values(diagram).flat(), ...path])];
  // By number, so that no name can clash with anything of the library's.
  const idOf = (name: string) => `n${names.indexOf(name)}`;
  const graph = new graphlib.Graph().setGraph({ ranksep: 22, nodesep: 14, marginx: 4, marginy: 4 });
  for (const name of names) {
    graph.setNode(idOf(name), { name, height: HEIGHT, width: Math.min(name.length, MAX_LABEL) * CHARACTER_WIDTH + 22 });
  }
  for (const [from, next] of Object.entries(diagram)) for (const to of next) graph.setEdge(idOf(from), idOf(to), {});
  for (const [index, to] of path.entries()) {
    const from = path[index - 1];
    if (from !== undefined && from !== to) graph.setEdge(idOf(from), idOf(to), { isTaken: true });
  }
  layout(graph);

  const edges = graph.edges().map((id) => {
    const { points, isTaken = false }: { points: { x: number; y: number }[]; isTaken?: boolean } = graph.edge(id);
    return { isTaken, points: points.map(({ x, y }) => `${x},${y}`).join(' ') };
  });
  const nodes: { name: string; x: number; y: number; width: number }[] = graph.nodes().map((id) => graph.node(id));
  return { ...(graph.graph() as { width: number; height: number }), nodes, edges };
}
