export default {
  base: './',
  logLevel: 'warn',
  build: {
    outDir: '../../../dist/packages/studio/ui',
    // The first with light-dark(). For older ones it would be rewritten, and the theme switch would do nothing.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    // These are about server components.
    rolldownOptions: { onwarn: (warning, warn) => warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warn(warning) },
    chunkSizeWarningLimit: 700,
  },
};
