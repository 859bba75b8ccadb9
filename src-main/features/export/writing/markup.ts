/** HTML or SVG that is safe to write as it is. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** XML has no way to write the last few, so they are dropped. */
const UNSAFE = /[&<>"\uFFFE\uFFFF]|[^\P{Cc}\t\n\r]/gu;

/** A quick look for any of those, which most texts are without. */
const MAY_BE_UNSAFE = /[^ !#-%'-;=?-~\u00A0-\uFFFD]/;

function textOf(part: Part): string {
  if (typeof part === 'string')
    return MAY_BE_UNSAFE.test(part) ? part.replace(UNSAFE, (letter) => ENTITIES[letter] ?? '') : part;
  if (typeof part === 'number') return String(part);
  if (part instanceof Markup) return part.text;
  return part ? part.map(textOf).join('') : '';
}

const unindented = new WeakMap<TemplateStringsArray, string[]>();

/** A template in which every string is text, whatever it holds. The source's indentation is left out. */
export function markup(template: TemplateStringsArray, ...parts: Part[]): Markup {
  let strings = unindented.get(template);
  if (!strings) unindented.set(template, (strings = template.map((text) => text.replace(/\n\s*/g, '\n'))));
  let text = strings[0] ?? '';
  for (let index = 0; index < parts.length; index++) text += textOf(parts[index]) + strings[index + 1];
  return new Markup(text);
}
