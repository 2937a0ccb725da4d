export { studioPages } from './pages.js';
