import { defineConfig } from 'vitest/config';
import { common } from './electron.vite.config.ts';

export default defineConfig({
  ...common(),
  test: {
    include: ['{shared,src-main,src-renderer,scripts}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: '100%',
  },
});
