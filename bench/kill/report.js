import { median, printTable } from '../table.js';

const HEADER = [
  'After kill -9 in a tool',
  'Times its side effect happened',
  'Other calls repeated',
  'Ran to its end',
  'Seconds until the next call',
];

/** Where samples differ in anything but time, a cell lists each thing that was seen. */
export function printKills(samples) {
  const contenders = [...new Set(samples.map(({ contender }) => contender))];
  const rows = contenders.map((contender) => {
    const outcomes = samples.filter((sample) => sample.contender === contender).map(({ result }) => result);
    return [contender, ...cellsOf(outcomes)];
  });
  if (rows.length > 0) printTable(HEADER, rows);
}

function cellsOf(outcomes) {
  const seen = (describe) => [...new Set(outcomes.map(describe))].join(' or ');
  return [
    seen(({ sideEffects }) => sideEffects),
    seen(({ otherRepeats }) => otherRepeats),
    seen(({ failure }) => (failure === undefined ? 'yes' : `no: ${failure.split('\n')[0]}`)),
    median(outcomes.map(({ secondsToGoOn }) => secondsToGoOn))?.toFixed(1) ?? 'never',
  ];
}
