type Attributes = Record<string, string | number | undefined>;

/** An SVG element as plain data, so that a drawing can be kept, compared, and shared between the figures of a page. */
export interface Shape {
  tag: 'path' | 'g' | 'svg' | 'text' | 'use';
  attributes: Attributes;
  children?: Shape[];
  text?: string;
}

export type Maybe = Shape | false | null | undefined;

function given(attributes: Attributes, kept: Attributes = {}): Attributes {
  for (const name in attributes) if (attributes[name] !== undefined) kept[name] = attributes[name];
  return kept;
}

export const path = (d: string, attributes: Attributes = {}): Shape => ({
  tag: 'path',
  attributes: given(attributes, { d }),
});

/** What is absent or empty is left out. */
export const group = (attributes: Attributes, ...children: Maybe[]): Shape => ({
  tag: 'g',
  attributes: given(attributes),
  children: children.filter(
    (child): child is Shape => !!child && child.attributes.d !== '' && child.children?.length !== 0,
  ),
});

export const pen = (colour: string, width: number) => ({ stroke: colour, 'stroke-width': width });
export const line = (d: string, colour: string, width: number) => path(d, { fill: 'none', ...pen(colour, width) });

const escaped = (value: Attributes[string]) => String(value).replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const written = new WeakMap<Shape, string>();

/** A group of one shape, as that shape alone, where none of their attributes clash. */
export function unwrapped({ tag, attributes, children }: Shape): Shape | undefined {
  const only = tag === 'g' && children?.length === 1 ? children[0] : undefined;
  if (!only || only.tag === 'svg') return undefined;
  for (const name in attributes) if (name in only.attributes) return undefined;
  return { ...only, attributes: Object.assign({}, only.attributes, attributes) };
}

function write({ tag, attributes, children, text = '' }: Shape): string {
  let start: string = tag;
  for (const name in attributes) start += ` ${name}="${escaped(attributes[name])}"`;
  const inside = children?.map(markupOf).join('') ?? escaped(text);
  if (start === 'g') return inside;
  return inside ? `<${start}>${inside}</${tag}>` : `<${start}/>`;
}

/** In as few elements as will do, since a page pays for each. */
export function markupOf(shape: Shape): string {
  const known = written.get(shape);
  if (known) return known;
  const alone = unwrapped(shape);
  const markup = alone ? markupOf(alone) : write(shape);
  written.set(shape, markup);
  return markup;
}

/** Keeps what `draw` gives for each set of arguments, of which the last `most` are remembered. */
export function remembered<Arguments extends unknown[], Drawn>(draw: (...given: Arguments) => Drawn, most = 200) {
  const kept = new Map<string, Drawn>();
  return (...given: Arguments): Drawn => {
    const key = JSON.stringify(given);
    const drawn = kept.get(key) ?? draw(...given);
    kept.delete(key);
    kept.set(key, drawn);
    if (kept.size > most) kept.delete(kept.keys().next().value ?? '');
    return drawn;
  };
}
