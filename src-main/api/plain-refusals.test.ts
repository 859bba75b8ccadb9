import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '@shared/errors';
import { requests } from '@shared/protocol/api';
import { commandSchema } from '@shared/protocol/commands';
import { parse } from '@shared/protocol/parse';
import { runs } from '@shared/testing/depth';
import { enrol, on, wound } from '../commands/testing/commands';
import { readArchive } from '../features/export/formats/json/read';
import { frozenText } from '../model/frozen/testing/frozen';
import fisher from '../rules/built-in/fisher.yaml?raw';
import { builtInRuleset } from '../rules/load';
import { rulesIn } from '../rules/testing/own-rules';
import { readJson } from './envelope';

/** The turns of phrase of zod, the YAML reader and JavaScript itself. */
const LIBRARY_WORDS =
  /Invalid |Too (small|big)|[Ee]xpected|Unrecognized|discriminator|[Ii]mplicit|[Ff]low |[Bb]lock |scalar|mapping|sequence|token|Unresolved|Unterminated|position \d|Cannot read|is not a function|iterable|undefined|\[object/;

const ODD_VALUES = [undefined, null, true, 0, -1, 0.5, 1e30, '', 'x', 'x'.repeat(300), [], [null], {}, { x: 1 }];
const SIGNS = [...'\t\n :-,[]{}"\'#&*!|>%@`?\\\u00a0“”', ': ', '\n---\n', '*x ', '!!set ', '"\\q', ''];

const pathsIn = (value): string[][] =>
  typeof value === 'object' && value !== null
    ? [
        ['stray'],
        ...Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]),
      ]
    : [];

/** One field of a sound value replaced, added or taken out. */
function spoilt(sound: object) {
  const paths = pathsIn(sound);
  return fc.tuple(fc.noBias(fc.nat(paths.length - 1)), fc.constantFrom(...ODD_VALUES)).map(([index, odd]) => {
    const copy = JSON.parse(JSON.stringify(sound));
    paths[index].slice(0, -1).reduce((holder, key) => holder[key], copy)[paths[index].at(-1)] = odd;
    return copy;
  });
}

const mistyped = (text: string) =>
  fc
    .tuple(fc.noBias(fc.nat(text.length)), fc.constantFrom(...SIGNS), fc.nat(2))
    .map(([at, sign, cut]) => text.slice(0, at) + sign + text.slice(at + cut));

const commands = [
  enrol(),
  wound('light', 'body', 'burn', { bleed: [1, '2+1'] }, { ask: ['table'], id: 'a' }),
  on('addScar', { location: 'head', spot: { x: 0, y: 1 } }),
  {
    type: 'batch',
    commands: [on('addCondition', { name: 'a', penalties: { attack: -1 } }), on('closeWound', { wound: 1 })],
  },
  { type: 'startNight', realDate: '2026-01-01', characters: [1] },
  { type: 'changeRules', options: { a: 1 } },
];
const request = fc.constantFrom(...Object.values(requests)).chain(({ params }) => {
  const fields = fc.constantFrom('stray', ...Object.keys(params.shape ?? {}));
  return fc.tuple(fc.constant(params), fc.dictionary(fields, fc.constantFrom(...ODD_VALUES)));
});
const archive = { ...JSON.parse(frozenText('format-2.archive.json')), checksum: undefined };

test.each([
  ['command', 1200, fc.oneof(...commands.map(spoilt)), (command) => parse(commandSchema, command)],
  ['request', 1200, request, ([schema, params]) => parse(schema, params)],
  ['line of JSON', 1200, mistyped(JSON.stringify(commands[3], null, 1)), readJson],
  ['ruleset', 160, spoilt(builtInRuleset('fisher')), (rules) => rulesIn(JSON.stringify(rules))],
  ['rules file', 280, mistyped(fisher), (text) => rulesIn(text)],
  [
    'archive',
    160,
    spoilt({ ...archive, entries: archive.entries.slice(0, 8) }),
    (json) => readArchive(JSON.stringify(json), 'a.json'),
  ],
])('a spoilt %s is refused in no library’s words', (_, all, inputs, read) => {
  const refusals = fc
    .sample(inputs, { seed: 14, numRuns: runs(all) })
    .flatMap((input) => attempt(() => read(input)).error?.message ?? []);
  expect(refusals.length).toBeGreaterThan(runs(all) / 5);
  expect([...new Set(refusals)].filter((message) => LIBRARY_WORDS.test(message))).toEqual([]);
});

test.each([
  ['{"type":', 'it ends too soon'],
  ['{“type”: 1}', 'there is a “ at column 2, where only a straight " will do'],
  ['{\n"a": 1,\n}', 'the “}” at line 3, column 1 does not belong there'],
])('the mistake in %j is told', (text, mistake) => {
  expect(attempt(() => readJson(text)).error.message).toBe(`That is not JSON: ${mistake}.`);
});
