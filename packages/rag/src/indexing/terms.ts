import { wordsIn } from 'agentx-ts/kit';
import { stemmer } from 'stemmer';
import { eng, zho } from 'stopword';

const STOP_WORDS = new Set([...eng, ...zho]);
const MAX_TERM_LENGTH = 64;
const MAX_REMEMBERED = 50_000;

const stems = new Map<string, string>();

/** What a keyword index holds for a text, and what a query looks up. A term has only letters, marks and digits. */
export function termsOf(text: string): string[] {
  const compounds = text.match(/\b[A-Za-z][a-z]*(?:[A-Z][a-z]+)+/g) ?? [];
  const parts = compounds.join(' ').replace(/([a-z])([A-Z])/g, '$1 $2');
  const words = wordsIn(`${text} ${parts}`).filter((word) => !STOP_WORDS.has(word));
  // WHO and IT are names.
  const acronyms = (text.match(/\b[A-Z]{2,}\b/g) ?? [])
    .map((word) => word.toLowerCase())
    .filter((word) => STOP_WORDS.has(word));
  return [...words.map(stemOf), ...acronyms, ...pairsIn(text), ...endingsOf(words)];
}

/** A name that the dictionary lacks is cut differently in each sentence, but its pairs of characters stay the same. */
function pairsIn(text: string): string[] {
  return Array.from(text.matchAll(/(?=(\p{sc=Han}{2}))/gu), ([, pair]) => pair as string);
}

/** A Chinese word's last character usually names its kind, so a search for 茶 (tea) finds 绿茶 (green tea). */
function endingsOf(words: string[]): string[] {
  return words.flatMap((word) => /(?<=.)\p{sc=Han}$/u.exec(word)?.[0] ?? []);
}

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    const unaccented = word
      .normalize('NFD')
      .replace(/(?<=[a-z])\p{M}+/gu, '')
      .normalize('NFC');
    stem = stemmer([...unaccented].slice(0, MAX_TERM_LENGTH).join(''));
    if (stems.size === MAX_REMEMBERED) stems.clear();
    stems.set(word, stem);
  }
  return stem;
}
