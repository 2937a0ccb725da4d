import { setImmediate as nextTurn } from 'node:timers/promises';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { characterMaps } from './character-maps.js';
import { heading, joinBlocks, type Parser, pageMark, plain, unreadable } from './parser.js';
import { type Block, layOut, type Piece } from './pdf-layout.js';
import { markdownTable } from './table.js';

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

const MAX_PAGES = 10_000;
/** A page with an image and less text than this, such as a scanner's stamp, counts as scanned. */
const SCANNED_BELOW = 30;
/** A heading is short, and this much larger than the body's text. */
const HEADING = { scale: 1.12, maxLength: 200 };
const USE_OCR = 'Use a parser with OCR, such as mineru() or tika().';

export const parse: Parser['parse'] = async ({ name, bytes }, { signal }) => {
  const maps = characterMaps();
  // A copy, because pdf.js takes the buffer over.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { ...maps.options, verbosity: 0 }).catch((error) => {
    throw error?.name === 'PasswordException'
      ? unreadable(name, 'is encrypted. Save a copy without its password.', error)
      : error;
  });
  try {
    if (pdf.numPages > MAX_PAGES) throw unreadable(name, `has ${pdf.numPages} pages, and the limit is ${MAX_PAGES}.`);
    const pages: Block[][] = [];
    const scanned: number[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      await nextTurn(undefined, { signal });
      const page = await pdf.getPage(number);
      const pieces = await piecesOf(page);
      const length = pieces.reduce((sum, { text }) => sum + text.trim().length, 0);
      if (length < SCANNED_BELOW && (await hasImage(page))) scanned.push(number);
      pages.push(layOut(pieces));
      page.cleanup();
    }
    if (maps.missing.size > 0) {
      throw unreadable(
        name,
        `does not embed its fonts, and needs the character map ${[...maps.missing].join(', ')}. Run: npm install pdfjs-dist@5`,
      );
    }
    if (scanned.length === pages.length)
      throw unreadable(name, `is scanned: its pages are images with no text. ${USE_OCR}`);
    const warnings =
      scanned.length > 0 ? [`Page ${scanned.join(', ')}: an image with little or no text. ${USE_OCR}`] : [];
    return { markdown: markdownOf(pages), warnings };
  } finally {
    await pdf.destroy();
  }
};

async function piecesOf(page: Page): Promise<Piece[]> {
  const { Util } = await getResolvedPDFJS();
  const upright = page.getViewport({ scale: 1 }).transform;
  return (await page.getTextContent()).items.flatMap((item) => {
    if (!('str' in item) || !item.str.trim()) return [];
    const [, , skew = 0, height = 0, left = 0, y = 0] = Util.transform(upright, item.transform);
    return { text: item.str, left, right: left + item.width, y, size: Math.hypot(skew, height) };
  });
}

async function hasImage(page: Page): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const painting = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  return (await page.getOperatorList()).fnArray.some((operation) => painting.includes(operation));
}

/** The size that most characters have is the body's, and larger ones rank as levels of headings. */
function markdownOf(pages: Block[][]): string {
  const lengths = new Map<number, number>();
  for (const { size, length } of pages.flat()) lengths.set(size, (lengths.get(size) ?? 0) + length);
  const [bodySize = 0] = [...lengths].sort((a, b) => b[1] - a[1])[0] ?? [];
  const levels = [...lengths.keys()].filter((size) => size >= bodySize * HEADING.scale).sort((a, b) => b - a);

  const render = (block: Block) => {
    if ('rows' in block) return markdownTable(block.rows);
    const isHeading = levels.includes(block.size) && block.length <= HEADING.maxLength;
    return isHeading ? heading(levels.indexOf(block.size) + 1, block.text) : plain(block.text);
  };
  return joinBlocks(pages.flatMap((blocks, index) => [pageMark(index + 1), ...blocks.map(render)]));
}
