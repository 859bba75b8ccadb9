import { render } from 'svelte/server';
import { describe, expect, it } from 'vitest';
import { COUNTED_PARTS, DAMAGE_TYPES, GRADES, LOCATIONS, PARTS } from '../body';
import { Calendar } from '../calendar/calendar';
import { CALENDAR_PRESETS } from '../calendar/presets';
import { BEARDS, HAIRS, KINS, physiqueOf, PLAIN_PHYSIQUE } from '../physique';
import { ticksOf } from './axis';
import { WOOD } from './colours';
import { Engravings } from './engravings';
import { UNHURT } from './figure';
import Figure from './Figure.svelte';
import { scarDrawing, woundDrawing } from './marks';
import { markupOf } from './shape';
import { freeSpot, keepOn } from './spots';
import Timeline from './Timeline.svelte';

const figure = (state, props = {}) => render(Figure, { props: { figure: { ...UNHURT, ...state }, ...props } }).body;

const mark = (location, id = 1, spot = freeSpot(location, [])) => ({
  id,
  number: id,
  location,
  spot,
  cause: 'cutting',
  grade: 'serious',
});

describe('the figure', () => {
  it('tells every cause and grade by shape, for a page printed in black and white', () => {
    const shapes = [...DAMAGE_TYPES, null].flatMap((cause) =>
      GRADES.flatMap((grade) => [woundDrawing(cause, grade).colour, scarDrawing(cause, grade, false).colour]),
    );
    expect(new Set(shapes).size).toBe(30);
  });

  it.each(['card', 'plate'])('draws each loss, aid, fever and death differently on a %s', (detail) => {
    const states = [
      {},
      ...PARTS.map((part) => ({ lost: [part] })),
      ...COUNTED_PARTS.flatMap((part) =>
        [1, part === 'teeth' ? 20 : 5].map((count) => ({ missing: { [part]: count } })),
      ),
      ...['disease', 'poison', 'curse'].map((kind) => ({ sickness: [kind] })),
      { lost: ['left-eye'], physique: { ...PLAIN_PHYSIQUE, patch: false } },
      { lost: ['left-hand'], physique: { ...PLAIN_PHYSIQUE, hook: true } },
      { lost: ['left-foot'], aids: ['peg-leg'] },
      ...[{}, { bleeding: true }, { broken: true }, { unusable: true }].map((state) => ({
        wounds: [{ ...mark('left-arm'), ...state }],
      })),
      { lost: ['left-leg'], aids: ['peg-leg'] },
      { lost: ['left-leg'], aids: ['crutch'] },
      { fever: 'ill' },
      { fever: 'bedridden' },
      { dead: true },
    ];
    const drawings = states.map((state) => figure(state, { detail }));
    expect(new Set(drawings).size).toBe(states.length);
    expect(drawings.join('').match(/.{0,40}(NaN|undefined| style=).{0,20}/)?.[0]).toBeUndefined();
  });

  it('takes the hand, its hook and its fingers with the arm', () => {
    const more = {
      lost: ['left-arm', 'left-hand'],
      missing: { 'left-fingers': 2 },
      physique: { ...PLAIN_PHYSIQUE, hook: true },
    };
    expect(figure(more)).toBe(figure({ lost: ['left-arm'] }));
  });

  it('draws every kin, head of hair and beard differently, with every place dressed', () => {
    const wounds = LOCATIONS.map((location, id) => ({ ...mark(location, id), broken: id % 2 === 0 }));
    const choices = [
      ...KINS.map((kin) => ({ kin })),
      ...HAIRS.slice(1).map((hair) => ({ hair })),
      ...BEARDS.slice(1).map((beard) => ({ beard })),
    ];
    const drawings = choices.map((choice) => figure({ wounds, physique: { ...PLAIN_PHYSIQUE, ...choice } }));
    expect(new Set(drawings).size).toBe(choices.length);
    expect(drawings.join('')).not.toMatch(/NaN|Infinity|undefined/);
  });

  it('adds a close-up to a plate only where the head is marked', () => {
    const views = (state) => figure(state, { detail: 'plate' }).match(/<svg/g).length > 1;
    const states = [{ scars: [mark('body')] }, { scars: [mark('head')] }, { lost: ['left-ear'] }];
    expect(states.map(views)).toEqual([false, true, true]);
  });

  it('splints a broken shoulder, upper arm, thigh and shin on every kin', () => {
    const breaks = [
      ['left-arm', 2],
      ['right-arm', 2],
      ['right-arm', 1],
      ['left-leg', 1],
      ['right-leg', 0],
    ];
    for (const kin of KINS)
      for (const [location, place] of breaks) {
        const wounds = [{ ...mark(location, 1, freeSpot(location, [], place)), broken: true }];
        expect(figure({ wounds, physique: { ...PLAIN_PHYSIQUE, kin } }), `${kin} ${location}`).toContain(WOOD);
      }
  });

  it('gives two crutches to someone with no foot, and one to a hand that can hold it', () => {
    const leans = (...lost) => figure({ lost, aids: ['crutch'] }).match(/(?<=rotate\()(-5|5\.5)(?=\))/g);
    expect(leans('left-leg')).toEqual(['-5']);
    expect(leans('left-leg', 'left-arm')).toEqual(['5.5']);
    expect(leans('left-leg', 'left-hand')).toEqual(['5.5']);
    expect(leans('left-leg', 'right-foot')).toEqual(['5.5', '-5']);
  });

  it('keeps text as text in its markup', () => {
    expect(markupOf({ tag: 'text', attributes: { x: '"' }, text: '<b>&' })).toBe('<text x="&#34;">&#60;b>&#38;</text>');
  });

  it('adds no more than ten times as much to a page for ten times the scars and wounds', () => {
    const size = (count) => {
      const engravings = new Engravings();
      const marks = Array.from({ length: count }, (_, id) => {
        const location = LOCATIONS[id % 8];
        return mark(location, id, keepOn(location, { x: (id * 0.618) % 1, y: (id * 0.377) % 1 }));
      });
      const drawn = figure({ scars: marks, wounds: marks }, { detail: 'plate', engravings });
      return drawn.length + JSON.stringify(engravings.shapes).length;
    };
    expect(size(160) - size(0)).toBeLessThan(10 * (size(16) - size(0)));
  });

  it('borrows its engraving from one copy on the page, however many share it', () => {
    const engravings = new Engravings();
    const draw = (state) => figure(state, { detail: 'plate', engravings });
    const drawn = draw({ physique: physiqueOf({ hair: 'bald' }, 'fighter', 0) });
    const before = engravings.shapes.map(markupOf).join('');
    draw({ physique: physiqueOf({ hair: 'bald', beard: 'none' }, 'dwarf', 0) });
    const defs = engravings.shapes.map(markupOf).join('');
    const borrowed = [...(drawn + defs).matchAll(/href="#(.+?)"/g)].map(([, id]) => id);
    expect(borrowed.length).toBeGreaterThan(10);
    for (const id of borrowed) expect(defs).toContain(`id="${id}"`);
    expect(drawn.length).toBeLessThan(1000);
    expect(defs.length).toBeLessThan(before.length * 1.25);
  });
});

describe('the timeline', () => {
  const calendar = new Calendar(CALENDAR_PRESETS.harptos.definition);
  const { day, hour, minute } = calendar.units;
  const start = calendar.instantOf({ year: 1492, month: 0, day: 1 });
  const labels = (span) => ticksOf(calendar, { from: start, to: start + span }, span / 5).map(({ label }) => label);

  it('names the axis in the calendar’s own terms, from rounds to centuries', () => {
    expect(labels(10 * minute).slice(0, 3)).toEqual(['1 Hammer', '00:02', '00:04']);
    expect(labels(30 * hour).slice(0, 3)).toEqual(['1 Hammer', '06:00', '12:00']);
    expect(labels(5 * day).slice(0, 2)).toEqual(['1 Hammer', '2 Hammer']);
    expect(labels(145 * day).slice(0, 3)).toEqual(['Hammer 1492', 'Alturiak 1492', 'Ches 1492']);
    expect(labels(36_000 * day).slice(0, 2)).toEqual(['1500', '1520']);
  });

  it('draws a life of 50,000 changes in no more ink than the page has room for', () => {
    const at = Array.from({ length: 50_000 }, (_, step) => start + step * hour);
    const steps = { at, hp: at.map((_, step) => step % 20), cap: at.map(() => 19), maxHp: at.map(() => 19) };
    const stages = at.map((from) => ({ from, to: from + hour, kind: 'light', label: 'Light' }));
    const timeline = { from: start, to: at.at(-1), steps, lanes: [{ label: 'head', stages, marks: [] }], nights: [] };
    const drawn = render(Timeline, { props: { timeline, calendar } }).body;
    expect(drawn.match(/<rect/g).length).toBeLessThan(200);
    expect(drawn.length).toBeLessThan(80_000);
    expect(drawn).not.toContain('NaN');
  });
});
