import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const fromRoot = (path: string) => resolve(import.meta.dirname, path);
const alias = { '@shared': fromRoot('shared') };
const sveltePlugin = () => svelte({ configFile: fromRoot('svelte.config.js') });

export default defineConfig({
  main: {
    resolve: { alias },
    // Exports draw the window's own figure and timeline.
    plugins: [sveltePlugin()],
    build: {
      target: 'node20',
      rolldownOptions: {
        input: { index: fromRoot('src-main/hosts/electron/main.ts'), cli: fromRoot('src-main/hosts/cli/main.ts') },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: fromRoot('src-main/hosts/electron/preload.ts') },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: fromRoot('src-renderer'),
    resolve: { alias },
    plugins: [sveltePlugin()],
    build: {
      target: 'es2023',
      minify: true,
      rolldownOptions: { input: fromRoot('src-renderer/index.html') },
    },
  },
});
