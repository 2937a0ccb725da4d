export { formatCount, formatDuration } from './format.js';
export { studioPages } from './pages.js';
export { type Bar, waterfallOf } from './waterfall.js';
