import {
  Composer,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  visit,
  type CST,
  type Document,
  type ErrorCode,
  type LineCounter,
  type Node,
} from 'yaml';
import type { Sliced } from '@shared/slices';
import { notUtf8 } from '@shared/utf8';

const PIECES_IN_A_SLICE = 300;
const MOST_ALIASES = 1_000;
/** Far deeper than a ruleset may go, and well short of the stack's end. */
const DEEPEST = 200;
const TOO_DEEP = 'The ruleset is too deeply nested.';

const QUOTE_IT = 'If it is meant as text, put it in "quotes".';
const MISALIGNED =
  'Line it up with the others of its list, and write each field as `name: value`, with a space after the colon.';
const TAG = `A value cannot start with "!". ${QUOTE_IT}`;
const ANCHOR = `"&" gives a value one name, and "*" with that name alone uses it again. ${QUOTE_IT}`;

const MISTAKES: Record<ErrorCode, string> = {
  ALIAS_PROPS: ANCHOR,
  BAD_ALIAS: ANCHOR,
  BAD_COLLECTION_TYPE: TAG,
  BAD_DIRECTIVE: 'A line cannot start with "%". Start a comment with "#".',
  BAD_DQ_ESCAPE: 'Between "quotes", write a backslash twice.',
  BAD_INDENT: 'This line is indented differently from the others of its list, or a bracket before it is not closed.',
  BAD_PROP_ORDER: `Put the "&" or "!" after the dash or colon. ${QUOTE_IT}`,
  BAD_SCALAR_START: `A value cannot start with this sign. ${QUOTE_IT}`,
  BLOCK_AS_IMPLICIT_KEY:
    'A field runs into the next. Check the indenting here and below, and put text that holds a colon in "quotes".',
  BLOCK_IN_FLOW: 'Between brackets, put a comma after each item, and no dash before it.',
  DUPLICATE_KEY: 'A field is given twice.',
  IMPOSSIBLE: `This line cannot be read. ${MISALIGNED}`,
  KEY_OVER_1024_CHARS: 'What stands before the colon is too long for a field’s name.',
  MISSING_CHAR: 'A closing quote or bracket, a comma, a colon or a space is missing here or just before.',
  MULTILINE_IMPLICIT_KEY: `This line is neither a field nor part of a list. ${MISALIGNED}`,
  MULTIPLE_ANCHORS: ANCHOR,
  MULTIPLE_DOCS: 'A file holds one ruleset, and "---" starts another. Take that line out.',
  MULTIPLE_TAGS: TAG,
  NON_STRING_KEY: 'A field’s name is a word, not a list.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  TAG_RESOLVE_FAILED: TAG,
  UNEXPECTED_TOKEN:
    'Something is out of place here. Look for a stray bracket, comma or quote, and check the indenting.',
};

/** The text without what a web page or word processor puts in place of spaces, dashes and quotes. Its lines stay. */
export const withoutTypography = (text: string) =>
  text
    .replace(/[\u200b\u2060]/g, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/^( *)[–—•] /gm, '$1- ')
    .replace(
      /[“„](?<=[:,[{-] {0,9}.)([^\n“”]*)[“”](?= {0,9}(?:[,\]}#]|$))|‘(?<=[:,[{-] {0,9}.)([^\n‘]*?)’(?= {0,9}(?:[,\]}#]|$))/gm,
      (_, double?: string, single?: string) => JSON.stringify(double ?? single),
    );

/** A file can hold a mistake in every character, and each would cost a stack trace that nobody reads. */
function withoutStackTraces<Value>(work: () => Value): Value {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The first half of the library's `parseDocument`, in steps that can be paused. */
function* tokensOf(text: string, lineCounter: LineCounter): Sliced<CST.Token[]> {
  const parser = new Parser(lineCounter.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  lineCounter.addNewLine(0);
  for (const piece of new Lexer().lex(text)) {
    tokens.push(...parser.next(piece));
    if (++count % PIECES_IN_A_SLICE === 0) yield parser.offset / text.length;
  }
  yield 1;
  return [...tokens, ...parser.end()];
}

/**
 * Parses YAML in a time that grows only with its length. The library compares each key with all before it, looks
 * through every anchor for each alias, and works a merge key (`<<`, of YAML 1.1) out afresh wherever it is used.
 */
export function* readingYaml(
  text: string,
  lineCounter: LineCounter,
  refuse: (offset: number, cause: string) => Error,
): Sliced<Document> {
  // UTF-16 with no byte order mark passes for UTF-8.
  if (text.includes('\0')) throw refuse(0, notUtf8('It'));
  const tokens = yield* tokensOf(text, lineCounter);
  const composer = new Composer({ uniqueKeys: false, schema: 'core', resolveKnownTags: false });
  // Even an empty text is given a document.
  const [document, second] = withoutStackTraces(() => {
    const [first, next] = composer.compose(tokens, true, text.length);
    return [first as Document, next];
  });
  const [syntaxError] = document.errors;
  if (syntaxError) throw refuse(syntaxError.pos[0], MISTAKES[syntaxError.code]);
  if (second) throw refuse(second.range[0], MISTAKES.MULTIPLE_DOCS);
  yield 1;

  let aliases = 0;
  const anchors = new Set<string | undefined>();
  visit(document, {
    Scalar: (_, { anchor }) => void anchors.add(anchor),
    Collection(_, node, path) {
      anchors.add(node.anchor);
      if (path.length > DEEPEST) throw refuse(node.range?.[0] ?? 0, TOO_DEEP);
      if (!isMap(node)) return;
      const seen = new Set<string>();
      for (const { key } of node.items) {
        if (isCollection(key)) throw refuse(key.range?.[0] ?? 0, MISTAKES.NON_STRING_KEY);
        if (!isScalar(key)) continue;
        const name = String(key.value);
        if (seen.has(name)) throw refuse(key.range?.[0] ?? 0, `"${name}" is given twice.`);
        seen.add(name);
      }
    },
    Alias(_, { range, source }) {
      if (!anchors.has(source))
        throw refuse(range?.[0] ?? 0, `Nothing above is marked &${source}, for *${source} to repeat. ${QUOTE_IT}`);
      if (++aliases > MOST_ALIASES)
        throw refuse(range?.[0] ?? 0, `A ruleset has at most ${MOST_ALIASES.toLocaleString('en')} aliases.`);
    },
  });
  return document;
}

/** Finds where the nearest thing on a path is written. A field is found by its name, whatever its value. */
export function offsetsIn(document: Document): (path: PropertyKey[]) => number {
  const repeated = new Map<unknown, Node | undefined>();
  const anchors = new Map<string | undefined, Node>();
  visit(document, {
    Node: (_, node) =>
      void (isAlias(node) ? repeated.set(node, anchors.get(node.source)) : anchors.set(node.anchor, node)),
  });

  const known = new Map<unknown, Map<string, { key: unknown; value: unknown }>>();
  const partsOf = (node: unknown) => {
    const parts = known.get(node) ?? new Map<string, { key: unknown; value: unknown }>();
    if (!known.has(node) && isMap(node))
      for (const pair of node.items) if (isScalar(pair.key)) parts.set(String(pair.key.value), pair);
    if (!known.has(node) && isSeq(node))
      for (const [index, item] of node.items.entries()) parts.set(String(index), { key: item, value: item });
    known.set(node, parts);
    return parts;
  };

  return (path) => {
    let [node, offset]: [unknown, number] = [document.contents, 0];
    for (const step of path) {
      const part = partsOf(repeated.get(node) ?? node).get(String(step));
      if (!part) break;
      offset = (isNode(part.key) ? part.key.range?.[0] : undefined) ?? offset;
      node = part.value;
    }
    return offset;
  };
}
