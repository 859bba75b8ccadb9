import { compile } from 'html-to-text';
import { z } from 'zod';
import { isObject } from '@shared/records';

/** Other tools write numbers as text, and leave out or null whatever they have no use for. */
export const number = z.preprocess(
  (value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value),
  z.number('Expected a number'),
);
export const whole = number.pipe(z.int('Expected a whole number'));

const blankToUndefined = (value: unknown) => (value === null || value === '' ? undefined : value);
export const maybe = <Schema extends z.ZodType>(schema: Schema) => z.preprocess(blankToUndefined, schema.optional());
export const orElse = <Schema extends z.ZodType>(schema: Schema, fallback: z.output<Schema>) =>
  maybe(schema).transform((value) => value ?? fallback);
export const zero = orElse(whole, 0);

/** A part of the file that may be missing, read as if it were there and empty. */
export const section = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => value ?? {}, z.object(shape));
export const arrayOf = <Item extends z.ZodType>(item: Item) => orElse(z.array(item), []);
export const text = orElse(z.union([z.string(), z.number()]).transform(String), '');
export const toggle = (fallback = false) =>
  orElse(z.union([z.boolean(), z.stringbool(), z.number().transform(Boolean)]), fallback);
/** Only its presence matters: it is listed as left behind. */
export const present = maybe(z.unknown()).transform((value) =>
  isObject(value) ? Object.keys(value).length > 0 : Boolean(value),
);

export const textOfHtml = compile({
  wordwrap: false,
  // Deeper nesting than any editor writes would overflow the stack.
  limits: { maxDepth: 200 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
  ],
});

/** Plain text that was stored with its entities escaped. */
export const unescaped = (escaped: string) =>
  escaped.includes('&') ? textOfHtml(`<pre>${escaped.replaceAll('<', '&lt;')}</pre>`) : escaped;
