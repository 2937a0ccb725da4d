// What the command line shares with the studio, as `#studio`.
export { formatCost, formatCount, formatDuration } from './format.js';
export { type Bar, waterfallOf } from './waterfall.js';
