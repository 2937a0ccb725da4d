import mammoth from 'mammoth';
import { htmlToMarkdown } from './html.js';
import { checkOfficeFile } from './office.js';
import type { Parser } from './parser.js';

const styleMap = ["p[style-name='Title'] => h1:fresh", "p[style-name='Preformatted Text'] => pre:separator('\\n')"];

/** Only an image's description is kept. */
const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));

export const parse: Parser['parse'] = async (file) => {
  const { value } = await mammoth.convertToHtml({ buffer: checkOfficeFile(file) }, { styleMap, convertImage });
  return { markdown: htmlToMarkdown(value) };
};
