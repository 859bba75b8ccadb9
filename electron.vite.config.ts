import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type UserConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { buildTime } from './scripts/build-time.ts';
import { licences } from './scripts/licences.ts';
import { manual } from './scripts/manual/plugin.ts';

const fromRoot = (path: string) => resolve(import.meta.dirname, path);

/** On a busy machine, this advice would be the first thing that `npm start` shows a GM. */
const checks = { bundlerTimings: false };

const notices = licences(fromRoot('.'));
const workedOut = buildTime(fromRoot('.'));

/** What every bundle, the development server and the unit tests have in common. */
export const common = () => ({
  resolve: { alias: { '@shared': fromRoot('shared') } },
  // The main process has Svelte too: exports draw the window's own figure and timeline.
  plugins: [svelte({ configFile: fromRoot('svelte.config.js') }), manual(fromRoot('.')), workedOut],
  cacheDir: fromRoot('.cache/vite'),
});

const main = (): UserConfig['main'] => ({
  ...common(),
  plugins: [...common().plugins, notices.gather()],
  build: {
    target: 'node20',
    reportCompressedSize: false,
    rolldownOptions: {
      checks,
      input: { index: fromRoot('src-main/hosts/electron/main.ts'), cli: fromRoot('src-main/hosts/cli/main.ts') },
      // Chunks sit beside the entries, so any module finds the page at ../renderer.
      // Node starts sooner from CommonJS than from the same code as modules.
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
});

const preload = (): UserConfig['preload'] => ({
  resolve: common().resolve,
  plugins: [notices.gather()],
  build: {
    externalizeDeps: false,
    rolldownOptions: {
      input: { index: fromRoot('src-main/hosts/electron/preload/preload.ts') },
      // A sandboxed preload cannot be an ES module.
      output: { format: 'cjs', entryFileNames: '[name].cjs' },
    },
  },
});

const lightIcons = (): Plugin => ({
  name: 'light-icons',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source === '../Icon.svelte' && importer?.includes('@lucide') ? fromRoot('src-renderer/ui/Glyph.svelte') : null,
});

/** Zod would be a tenth of what a launch loads. It comes in with any value imported from a file of schemas. */
const noSchemas = (): Plugin => ({
  name: 'no-schemas',
  resolveId: {
    filter: { id: /^zod$/ },
    order: 'pre',
    handler(_source, importer) {
      this.error(`The window may import only types from ${importer}.`);
    },
  },
});

export const renderer = () => ({
  ...common(),
  root: fromRoot('src-renderer'),
  // electron-vite builds the page last.
  plugins: [...common().plugins, lightIcons(), noSchemas(), notices.gather(), notices.write()],
  build: {
    target: 'es2023',
    minify: true,
    // The page is read from the same disk, never over a network.
    chunkSizeWarningLimit: 3000,
    reportCompressedSize: false,
    rolldownOptions: { checks, input: fromRoot('src-renderer/index.html') },
  },
});

export default defineConfig(({ mode }) =>
  mode === 'main' ? { main: main() } : { main: main(), preload: preload(), renderer: renderer() },
);
