import { defineConfig } from 'vite';
import { builtEquipment } from './scripts/equipment-plugin.js';

// The command line is bundled because it finds games as the app does, with `import.meta.glob`.
export default defineConfig({
  publicDir: false,
  plugins: [builtEquipment()],
  logLevel: 'warn',
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'build/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'main.js', chunkFileNames: '[name]-[hash].js' } },
  },
});
