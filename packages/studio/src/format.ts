const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
  ['s', 1000],
] as const;

export function formatDuration(ms: number): string {
  const unit = UNITS.find(([, size]) => ms >= size);
  return unit ? `${(ms / unit[1]).toFixed(1)} ${unit[0]}` : `${Math.round(ms)} ms`;
}

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

const IN_CENTS = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });
/** One request often costs less than a cent. */
const IN_FRACTIONS = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD', maximumSignificantDigits: 3 });

export function formatCost(dollars: number): string {
  const short = IN_FRACTIONS.format(dollars);
  return dollars < 1 && /\.\d{3}/.test(short) ? short : IN_CENTS.format(dollars);
}
