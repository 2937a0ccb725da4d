/** The same as in package.json, which a bundled application no longer has. */
export const VERSION = '0.1.0';
