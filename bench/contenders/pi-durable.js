// It lives beside its own package.json, so that it imports its own version of pi-ai.
export { create } from '../pi-durable/contender.js';
