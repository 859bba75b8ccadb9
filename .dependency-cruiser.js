const TESTS = '\\.test\\.ts$|/testing/';

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    rule(
      'shared-stands-alone',
      'Both sides import shared, so it imports neither.',
      { path: '^shared/', pathNot: TESTS },
      { path: '^src-' },
    ),
    rule(
      'node-only-in-main',
      'This code runs in a browser.',
      { path: '^(shared|src-renderer)/', pathNot: TESTS },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'window-asks-the-core',
      'No rule of the game lives in the window.',
      { path: '^src-renderer/', pathNot: TESTS },
      { path: '^src-main/' },
    ),
    rule(
      'core-knows-no-window',
      'What both sides draw belongs in shared.',
      { path: '^src-main/' },
      { path: '^src-renderer/' },
    ),
    rule(
      'core-knows-no-host',
      'Hosts carry requests to the core, never the reverse.',
      { path: '^src-main/', pathNot: `^src-main/hosts/|${TESTS}` },
      { path: '^src-main/hosts/' },
    ),
    rule(
      'electron-only-in-its-host',
      'Everything else also runs under plain Node.',
      { pathNot: '^src-main/hosts/electron/' },
      { path: '(^|node_modules/)electron(/|$)' },
    ),
    rule(
      'past-is-fixed',
      'Events record outcomes, so that no change of rules or dice can alter the past.',
      { path: '^src-main/campaign/evolve(\\.ts$|/)', pathNot: TESTS },
      { path: '^src-main/rules/|/dice(\\.ts$|/)|node_modules/pure-rand/', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'journeys-use-the-built-product',
      'A journey sees what a GM sees.',
      { path: '^e2e/' },
      { path: '^src-', pathNot: '^src-main/hosts/launcher/', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'test-helpers-stay-in-tests',
      'The product ships without them.',
      { path: '^(shared|src-)', pathNot: TESTS },
      { path: TESTS, pathNot: 'node_modules/' },
    ),
    rule(
      'no-cycles',
      'Modules that need each other at run time are one module, or three.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['svelte', 'import', 'node', 'default', 'types'],
    },
  },
};
