/** The other forms in which a tool is likely to echo a text: escaped for a URL, JSON or HTML, in hex, or any of those in base64. */
export function encodingsOf(given: string): string[] {
  const text = given.toWellFormed();
  const inUrls = inUrlsOf(text);
  const inJson = JSON.stringify(text).slice(1, -1);
  const inHex = Buffer.from(text).toString('hex');
  const inBase64 = [...new Set([text, inJson, ...inUrls])].flatMap(base64Forms);
  const forms = [
    ...inUrls,
    ...inUrls.map((each) => each.replace(/%[0-9A-F]{2}/g, (code) => code.toLowerCase())),
    ...[...inUrls, ...inBase64].map(encodeURIComponent),
    inJson,
    JSON.stringify(inJson).slice(1, -1),
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;'),
    inHex,
    inHex.toUpperCase(),
    ...inBase64,
  ];
  return [...new Set(forms)].filter((form) => form !== given);
}

/** Each part of a URL escapes other characters. */
function inUrlsOf(text: string): string[] {
  const url = Object.assign(new URL('https://host'), { password: text });
  const inForm = new URLSearchParams({ text }).toString().slice('text='.length);
  return [encodeURIComponent(text), encodeURI(text), url.password, inForm];
}

/** Alone, and the characters that depend on it alone when other bytes come before it, as in `user:password`. */
function base64Forms(text: string): string[] {
  return (['base64', 'base64url'] as const).flatMap((encoding) => [
    Buffer.from(text).toString(encoding),
    ...[0, 1, 2].map((shift) => {
      const bytes = Buffer.from('\0'.repeat(shift) + text);
      return bytes.toString(encoding).slice(Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3));
    }),
  ]);
}

/** Base64 that was broken into lines, as in mail and by the `base64` command, in one piece. */
export function withoutBase64Breaks(text: string): string {
  return text.replace(/\r?\n(?<=[\w+/]{60}\r?\n)(?=[\w+/=])/g, '');
}
