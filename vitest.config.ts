import { defineConfig } from 'vitest/config';
import { common } from './electron.vite.config.ts';

export default defineConfig({
  ...common(),
  test: { include: ['{shared,src-main,src-renderer}/**/*.test.ts'], testTimeout: 60_000 },
});
