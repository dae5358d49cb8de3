export default {
  logLevel: 'error',
  build: {
    reportCompressedSize: false,
    // Excalidraw loads it only for its Mermaid dialog, and it would be most of the build's time.
    rollupOptions: { external: ['@excalidraw/mermaid-to-excalidraw'] },
  },
};
