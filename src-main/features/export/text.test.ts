import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { parse as parseYaml } from 'yaml';
import { describe, expect, test } from 'vitest';
import { CHAT_MESSAGE_LENGTH } from '@shared/export-formats';
import { runs } from '@shared/testing/depth';
import { days, enrol, wound } from '../../commands/testing/commands';
import { Game } from '../../commands/testing/game';
import { exported, textOf } from './testing/exports';
import { wrapped } from './writing/lines';
import { markdownLines } from './writing/markdown-text';

const AWKWARD = [
  '</script><img src=x onerror=alert(1)>',
  '**bold** _it_ `code` [a](b) ![c](d) ~~x~~ \\',
  'a | b || c',
  '"quoted", \'too\' &amp; $1 $& ${x}',
  '=1+1',
  '+1',
  '- one',
  '@everyone',
  '# [[wiki]] #tag %%hidden%% ==lit==',
  '1. first',
  '../../CON:?*',
  'Ярослава 李小龙 🗡️',
];

/** The text as the campaign's name, a character, a class, a party, a foe, a game night, a note and a scar. */
function gameWith(text: string, prose = text) {
  const game = new Game();
  game.play(
    { type: 'changeSettings', name: text },
    enrol({ name: text, class: text, party: text, player: text }),
    { type: 'startNight', title: text },
    wound('serious', 'left-leg', 'burn', { infection: 20 }, { character: text, by: text }),
    { type: 'note', text: prose, character: text },
    { type: 'setPlace', character: text, place: text },
    { type: 'addScar', character: text, location: 'head', description: prose },
    days(60),
  );
  return game.campaign;
}

const tagsOf = (markup: string) => markup.match(/<\/?\w+| [\w-]+="/g);
const markdown = new MarkdownIt({ html: true });
const plain = gameWith('Ann');

describe.each(AWKWARD)('%s', (text) => {
  const campaign = gameWith(text);
  const escaped = markdown.utils.escapeHtml(text);

  test('is text in the book', async () => {
    const book = await textOf(campaign, { format: 'html' });
    expect(book).toContain(`<h1>${escaped}</h1>`);
    expect(book).toContain(`<p class="note">${escaped}</p>`);
    expect(tagsOf(book)).toEqual(tagsOf(await textOf(plain, { format: 'html' })));
  });

  test('is text on the scar card', async () => {
    const kinds = async (of, character) => new Set(tagsOf(await textOf(of, { format: 'svg', scope: { character } })));
    expect(await kinds(campaign, text)).toEqual(await kinds(plain, 'Ann'));
  });

  test('is text in Markdown', async () => {
    const page = markdown.render(await textOf(campaign, { format: 'markdown' }));
    for (const tag of ['h1', 'h3', 'td', 'em']) expect(page).toContain(`<${tag}>${escaped}</${tag}>`);
    expect(tagsOf(page)).toEqual(tagsOf(markdown.render(await textOf(plain, { format: 'markdown' }))));
  });

  test('is text in a chat, and calls nobody', async () => {
    const summary = await textOf(campaign, { format: 'chat' });
    expect(summary).not.toMatch(/@\w/);
    expect(markdown.render(summary).replaceAll('\u200B', '')).toContain(`<em>${escaped}</em>`);
  });

  test('is text on the board, and calls nobody', async () => {
    const message = await textOf(campaign, { format: 'board' });
    expect(message).not.toMatch(/@\w/);
    expect(markdown.render(message).replaceAll('\u200B', '')).toContain(`<h2>${escaped}</h2>`);
    expect(tagsOf(markdown.render(message))).toEqual(tagsOf(markdown.render(await textOf(plain, { format: 'board' }))));
    const kinds = async (of) => new Set(tagsOf(await textOf(of, { format: 'board-svg' })));
    expect(await kinds(campaign)).toEqual(await kinds(plain));
  });

  test('is text in a vault, where every link leads to a file', async () => {
    const { paths, pieces } = await exported(campaign, { format: 'vault' });
    const names = paths.map((path) => path.replace(/^(Characters|Figures|Game nights)\//, '').replace(/\.md$/, ''));
    for (const name of names) expect(name).toMatch(/^[^.\s][^/\\:*?"<>|#^[\]%`]*$/);
    for (const note of pieces.filter((_, index) => paths[index].endsWith('.md'))) {
      const [, yaml, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(note);
      const { tags, ...properties } = parseYaml(yaml);
      if (!tags.includes('scarbook/downtime')) expect(Object.values(properties)).toContain(text);
      for (const [, link] of body.matchAll(/(?<!\\)\[\[(.*?)(\|\d+)?]]/g)) expect(names).toContain(link);
      expect(markdown.render(body.replace(/\[\[.*?]]/g, ''))).not.toMatch(/<(img|a|code|s|script)\b/);
    }
  });

  test.each(['journal', 'wounds', 'characters'])('is one cell of the %s, and no formula', async (table) => {
    const { data, errors } = Papa.parse<string[]>(await textOf(campaign, { format: 'csv', table }), {
      skipEmptyLines: true,
    });
    expect(errors).toEqual([]);
    expect(new Set(data.map((row) => row.length)).size).toBe(1);
    expect(data.flat()).toContain(/^[=+\-@]/.test(text) ? `'${text}` : text);
    expect(data.flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  });

  test('makes a plain file name', async () => {
    const { fileName } = await exported(campaign, { format: 'markdown', scope: { character: text } });
    expect(fileName).toMatch(/^[^-=+@./\\][^/\\:*?"<>|]*\.md$/);
  });
});

test('any text at all reads back from Markdown as it was written', () => {
  const unit = fc.constantFrom(...'\\`*_[]()<>#|~$^&;%=+-.!:1a \n');
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 12 }), (text) => {
      const lines = text
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
      fc.pre(lines.length > 0);
      expect(markdown.render(markdownLines(text).join('  \n'))).toBe(
        `<p>${lines.map(markdown.utils.escapeHtml).join('<br>\n')}</p>\n`,
      );
    }),
    { seed: 591, numRuns: runs(3000) },
  );
});

test('a note of several lines stays in its place', async () => {
  const campaign = gameWith('Ann', '=SUM(A1)\r\n\r\n# Not a heading\n    not code');
  expect(markdown.render(await textOf(campaign, { format: 'markdown' }))).toContain(
    '<em>=SUM(A1)</em><br>\n<em># Not a heading</em><br>\n<em>not code</em></li>',
  );
  expect(await textOf(campaign, { format: 'csv' })).toContain(`,"'=SUM(A1)\r\n\r\n# Not a heading\n    not code",`);
});

test('a spreadsheet has the mark and line ends that Excel needs', async () => {
  expect(await textOf(plain, { format: 'csv', table: 'wounds' })).toMatch(/^\uFEFFCharacter,[^\n]+\r\nAnn,[^\n]+\r\n$/);
});

test('letters that XML forbids are left off the scar card', async () => {
  const card = await textOf(gameWith('Ann', 'a\u0000b\u001Bc\uFFFF'), { format: 'svg', scope: { character: 'Ann' } });
  expect(card).toContain('>abc</text>');
});

test('the scar card breaks lines at spaces, and within a word only when it must', () => {
  expect(wrapped('one two three', 5)).toEqual(['one two', 'three']);
  expect(wrapped('李小龙李小', 2.5)).toEqual(['李小', '龙李', '小']);
});

// Widths in DejaVu Serif, which librsvg falls back to on Linux, in thousandths of an em.
test.each([
  ['n', 644],
  ['m', 948],
  ['H', 872],
  ['W', 1028],
  ['Щ', 1141],
  ['ж', 920],
])('a line of %s on the scar card fits in a viewer’s own wide face', (letter, width) => {
  const lines = wrapped(letter.repeat(100), 20);
  expect(lines.join('')).toBe(letter.repeat(100));
  expect(lines[0].length * width).toBeLessThanOrEqual(20_000);
});

test.each(['word ', '*', '🗡', '@', 'a\n'])(
  'the longest note of %j is cut into messages that fit, and none is lost',
  async (unit) => {
    const text = unit.repeat(20_000 / unit.length);
    const game = new Game();
    game.play({ type: 'note', text });
    const { pieces } = await exported(game.campaign, { format: 'chat' });
    for (const [index, piece] of pieces.entries()) {
      expect(piece.length).toBeLessThanOrEqual(CHAT_MESSAGE_LENGTH);
      expect(piece.isWellFormed()).toBe(true);
      expect(piece.endsWith(`(${index + 1}/${pieces.length})`)).toBe(true);
    }
    const emphasised = pieces.flatMap((piece) => [...markdown.render(piece).matchAll(/<em>(.*?)<\/em>/g)]);
    const read = emphasised
      .slice(1)
      .map(([, words]) => words)
      .join('');
    expect(read.replace(/[\s\u200B]/g, '')).toBe(text.replace(/\s/g, ''));
  },
);

test('long names in any script leave a file name that a disk will take', async () => {
  const name = '𠀋龙'.repeat(60);
  const { fileName } = await exported(gameWith(name), { format: 'csv', edition: 'gm', scope: { character: name } });
  expect(fileName).toMatch(/^[𠀋龙]+ - [𠀋龙]+ - journal - GM only\.csv$/u);
  expect(Buffer.byteLength(fileName)).toBeLessThan(240);
});
