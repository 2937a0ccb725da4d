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
