import { posix } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { checkOfficeFile } from './office.js';
import { heading, joinBlocks, type Parser, pageMark, plain } from './parser.js';
import { markdownTable } from './table.js';

type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];
type Node = Element | ReturnType<typeof parseDocument>;

const TITLES = ['title', 'ctrTitle'];
const MARGINALIA = ['sldNum', 'dt', 'ftr', 'hdr'];

export const parse: Parser['parse'] = async (file) => {
  const parts = unzipSync(checkOfficeFile(file), { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  const read = (path: string) => {
    if (!parts[path]) throw new Error(`it has no ${path}`);
    return parseDocument(strFromU8(parts[path]), { xmlMode: true });
  };
  const linksOf = (path: string) => {
    const folder = posix.dirname(path);
    const links = `${folder}/_rels/${posix.basename(path)}.rels`;
    return (parts[links] ? all(read(links), 'Relationship') : []).map(({ attribs }) => ({
      id: attribs.Id,
      type: posix.basename(attribs.Type ?? ''),
      path: posix.resolve('/', folder, attribs.Target ?? '').slice(1),
    }));
  };

  const slides = new Map(linksOf('ppt/presentation.xml').map(({ id, path }) => [id, path]));
  const blocks = all(read('ppt/presentation.xml'), 'p:sldId').flatMap(({ attribs }, index) => {
    const path = slides.get(attribs['r:id']) ?? '';
    const linked = (kind: string) =>
      linksOf(path)
        .filter(({ type }) => type === kind)
        .map((link) => read(link.path));
    const diagrams = linked('diagramData').flatMap(paragraphsOf);
    const notes = linked('notesSlide').flatMap(blocksOf).join('\n');
    return [pageMark(index + 1), ...blocksOf(read(path)), ...diagrams, notes && `Notes: ${notes}`];
  });
  return { markdown: joinBlocks(blocks) };
};

/** The title, then the rest in the order of drawing. */
function blocksOf(slide: Node): string[] {
  const roleOf = (shape: Element) => all(shape, 'p:ph')[0]?.attribs.type ?? '';
  const shapes = all(slide, 'p:sp', 'a:tbl', 'p:pic').filter((shape) => !MARGINALIA.includes(roleOf(shape)));
  const titles = shapes.filter((shape) => TITLES.includes(roleOf(shape)));
  const title = titles.flatMap(paragraphsOf).join(' ');
  return [title && heading(1, title), ...shapes.filter((shape) => !titles.includes(shape)).map(blockOf)].filter(
    Boolean,
  );
}

function blockOf(shape: Element): string {
  if (shape.name === 'p:sp') return plain(paragraphsOf(shape).join('\n'));
  if (shape.name === 'a:tbl') {
    return markdownTable(
      all(shape, 'a:tr').map((row) => all(row, 'a:tc').map((cell) => paragraphsOf(cell).join('\n'))),
    );
  }
  const description = all(shape, 'p:cNvPr')[0]?.attribs.descr;
  return description ? `![${description.replace(/[\s[\]]+/g, ' ')}]()` : '';
}

function paragraphsOf(node: Node): string[] {
  const textOf = (piece: Element) => {
    if (piece.name === 'a:br') return '\n';
    const isRaised = Number(all(piece.parent as Element, 'a:rPr')[0]?.attribs.baseline) > 0;
    return (isRaised ? '^' : '') + DomUtils.textContent(piece);
  };
  return all(node, 'a:p')
    .map((paragraph) => all(paragraph, 'a:t', 'a:br').map(textOf).join('').trim())
    .filter(Boolean);
}

function all(node: Node, ...names: string[]): Element[] {
  return DomUtils.findAll(({ name }) => names.includes(name), node.children);
}
