import { unwrapped, type Shape } from './shape';

/** A shape shorter than this costs less to repeat than to refer to. */
const WORTH_SHARING = { path: 75, other: 110 };

/** The shapes of every figure on one page, each held once however often it is drawn. */
export class Engravings {
  /** By the address that refers to each. */
  private readonly held = new Map<unknown, Shape>();
  private readonly lent = new Set<Shape>();
  private readonly byContent = new Map<string, string>();
  private readonly byIdentity = new Map<Shape, Shape>();

  /** What to draw in place of `shape`. */
  borrow(shape: Shape): Shape {
    const borrowed = this.standIn(shape);
    this.lent.add(borrowed);
    return borrowed;
  }

  /** All that has been borrowed. What only one other shape refers to is written in its place there. */
  get shapes(): Shape[] {
    const uses = new Map<unknown, number>();
    const count = ({ attributes: { href }, children }: Shape, weight: number) => {
      uses.set(href, (uses.get(href) ?? 0) + weight);
      for (const child of children ?? []) count(child, weight);
    };
    for (const shape of this.held.values()) count(shape, 1);
    for (const shape of this.lent) count(shape, Infinity);

    const apart = new Map<unknown, Shape>();
    const written = (shape: Shape): Shape => {
      const { href, ...own } = shape.attributes;
      const held = this.held.get(href);
      if (!held) return { ...shape, children: shape.children?.map(written) };
      if (uses.get(href) === 1 && held.tag !== 'svg' && Object.keys(own).every((name) => !(name in held.attributes)))
        return written({ ...held, attributes: { ...held.attributes, ...own } });
      if (!apart.has(href))
        apart.set(href, written({ ...held, attributes: { id: String(href).slice(1), ...held.attributes } }));
      return shape;
    };
    this.lent.forEach(written);
    return [...apart.values()];
  }

  private standIn(shape: Shape): Shape {
    let borrowed = this.byIdentity.get(shape);
    if (!borrowed) this.byIdentity.set(shape, (borrowed = this.take(shape)));
    return borrowed;
  }

  /** The same thing is drawn in many places, and a path with many pens, so those stay with the reference. */
  private take(whole: Shape): Shape {
    const { tag, attributes, text } = whole;
    if (tag === 'path') {
      const { d = '', ...pen } = attributes;
      if (String(d).length < WORTH_SHARING.path) return whole;
      return { tag: 'use', attributes: { href: this.hold(String(d), { tag, attributes: { d } }), ...pen } };
    }
    const children = whole.children?.map((child) => this.standIn(child));
    const taken = { tag, attributes, children, text };
    const alone = unwrapped(taken);
    if (alone) return alone;
    const { transform, ...rest } = attributes;
    const shape = { tag, attributes: rest, children, text };
    const content = JSON.stringify(shape);
    if (content.length < WORTH_SHARING.other) return taken;
    const href = this.hold(content, shape);
    return { tag: 'use', attributes: transform ? { href, transform } : { href } };
  }

  private hold(content: string, shape: Shape): string {
    let href = this.byContent.get(content);
    if (!href) {
      href = `#_${this.held.size.toString(36)}`;
      this.held.set(href, shape);
      this.byContent.set(content, href);
    }
    return href;
  }
}
