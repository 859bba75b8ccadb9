import { join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';

/** Reads and checks the built-in rulesets once, at build time. The app is given the result as JSON. */
export const builtInRulesets = (root: string): Plugin => ({
  name: 'built-in-rulesets',
  apply: 'build',
  load: {
    filter: { id: /\/rules\/built-in-rulesets\.ts$/ },
    async handler(id) {
      const { module, dependencies } = await runnerImport<{ BUILT_IN_RULESETS: unknown }>(id, {
        root,
        resolve: { alias: { '@shared': join(root, 'shared') } },
      });
      for (const file of dependencies) this.addWatchFile(file);
      return `export const BUILT_IN_RULESETS = JSON.parse(${JSON.stringify(JSON.stringify(module.BUILT_IN_RULESETS))});`;
    },
  },
});
