// dependency-cruiser's rules for test files. They have a run of their own, or their imports would count as their folders'.
import { asErrors, entryPoints, options } from './source.js';

export default { forbidden: asErrors(entryPoints), options };
