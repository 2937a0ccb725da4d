declare module 'papaparse' {
  interface Result {
    data: string[][];
    errors: { code: string; message: string; row?: number }[];
  }
  const Papa: { parse(text: string, options: { delimiter: string; preview?: number }): Result };
  export default Papa;
}

declare module 'turndown' {
  export interface Element {
    nodeName: string;
    textContent: string;
    childNodes: ArrayLike<Element>;
    parentNode: Element | null;
    children: ArrayLike<Element>;
    getAttribute(name: string): string | null;
    querySelector(selector: string): Element | undefined;
  }
  interface Rule {
    filter: string | string[] | ((node: Element) => boolean);
    replacement(content: string, node: Element): string;
  }
  export default class Turndown {
    constructor(options: object);
    escape(text: string): string;
    addRule(name: string, rule: Rule): this;
    turndown(html: string | Element): string;
  }
}
