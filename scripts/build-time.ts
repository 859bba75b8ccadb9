import { join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';

/** Modules that export only plain data, which is slow to work out and the same for every user. */
const WORKED_OUT = /\/(rules\/built-in-rulesets|drawings\/plate\/engraved)\.ts$/;

/** Runs each of those modules once, at build time. The app is given what it exports, as JSON. */
export function buildTime(root: string): Plugin {
  const run = (id: string) =>
    runnerImport<object>(id, { root, resolve: { alias: { '@shared': join(root, 'shared') } } });
  const ran = new Map<string, ReturnType<typeof run>>();
  return {
    name: 'build-time',
    apply: 'build',
    watchChange: () => ran.clear(),
    load: {
      filter: { id: WORKED_OUT },
      async handler(id) {
        const running = ran.get(id) ?? run(id);
        ran.set(id, running);
        const { module, dependencies } = await running;
        for (const file of dependencies) this.addWatchFile(file);
        return Object.entries(module)
          .map(([name, value]) => `export const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(value))});`)
          .join('\n');
      },
    },
  };
}
