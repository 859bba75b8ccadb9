import { SIDES, type BodyLocation, type Side } from '../../body';
import { FEVER, HEX, VENOM } from '../colours';
import type { FigureState, Sickness } from '../figure';
import { feverLines, wash } from '../marks';
import { transformOf, translation } from '../plate/affine';
import {
  between,
  dot,
  engrave,
  points,
  polar,
  scatter,
  tapered,
  times,
  type Curve,
  type Cut,
  type Point,
} from '../plate/curves';
import { posed } from '../plate/pose';
import { memberAt, onBody } from '../plate/rig';
import { group, path, pen, remembered, type Shape } from '../shape';
import { byStance, isGone, type Stance } from '../stance';

// Each is told by its shape as well as its colour, for a page printed in grey.

const flush = remembered((colour: string, radius: number, strength: number) =>
  group(
    { fill: colour, transform: 'translate(201 74) scale(1 1.15)', 'fill-opacity': strength },
    ...wash(radius).map((d) => path(d)),
  ),
);

/** Lines that lie on the skin of both halves, on whatever is left of this body. */
const onSkin = (stance: Stance, lines: [region: string, text: string][]): Curve[] =>
  SIDES.flatMap((side) =>
    lines.flatMap(([region, text]) => {
      const location = (region === 'body' || region === 'head' ? region : `${side}-${region}`) as BodyLocation;
      const curve = posed(points(text), side);
      const members = curve.map((point) => memberAt(location, point));
      const isHidden = members.some(
        (member) =>
          member !== 'head' && (isGone(stance, member, side) || (member === 'forearm' && stance.slung.includes(side))),
      );
      return isHidden ? [] : [curve.map((point) => onBody(stance.rig, location, point))];
    }),
  );

const bareOf = ({ physique }: Stance, lines: [string, string][]) =>
  physique.sex === 'man' && physique.kin !== 'halfling' ? lines : [];

const rash = byStance((stance: Stance, card: boolean) => {
  const size = stance.rig.head.affine[3];
  const patches = onSkin(stance, [
    ['head', '20 84'],
    ['arm', '78 178, 84 222, 90 262'],
    ['arm', '108 322, 121 356'],
    ['leg', '42 495, 34 530, 38 630'],
    ...bareOf(stance, [['body', '20 176, 40 200, 16 250, 34 280, 14 312']]),
  ]).flat();
  const pocks = patches.flatMap((centre, patch) =>
    times(card ? 1 : 5, (pock) =>
      dot(polar((3 + pock * 2) * size, pock * 0.382 + scatter(patch), centre), card ? 6 : pock % 2 ? 1.2 : 1.8),
    ),
  );
  return path(pocks.join(''), { fill: FEVER });
});

const veins = byStance((stance: Stance, card: boolean) => {
  const stems = onSkin(stance, [
    ['head', '18 150, 13 138, 15 126, 12 117'],
    ['arm', '66 160, 78 190, 80 225, 89 258, 93 284'],
    ['arm', '101 304, 111 328, 117 352, 130 380'],
    ['leg', '42 480, 35 510, 39 540, 33 580, 39 625, 36 670'],
    ...bareOf(stance, [
      ['body', '4 212, 18 196, 27 176, 48 166'],
      ['body', '4 218, 14 246, 30 268, 34 300'],
    ]),
  ]);
  const twigs = (stem: Curve): Cut[] =>
    stem.slice(1).flatMap((to, index) =>
      [-1, 1].map((way) => {
        const from = between(stem[index] ?? to, to, 0.3 + way * 0.2);
        const turned = (share: number, turn: number): Point => {
          const [dx, dy] = [(to[0] - from[0]) * share, (to[1] - from[1]) * share];
          return [from[0] + dx - dy * turn * way, from[1] + dy + dx * turn * way];
        };
        return tapered([from, turned(0.3, 0.75), turned(0.8, 0.45)], 1.2, 2);
      }),
    );
  return path(engrave(stems.flatMap((stem) => [tapered(stem, card ? 9 : 2.4), ...(card ? [] : twigs(stem))])), {
    fill: VENOM,
  });
});

const SIGILS = [
  'M0-7V7M0-2L5-7M0 3L5-2',
  'M-4-7L4 7M4-7L-4 7M-4-7V7',
  'M0-7L4-2L-4 7M0-7L-4-2L4 7',
  'M0-7V7M-5-6L0 0L5-6',
  'M-3-7V7M-3-4L4 0L-3 4',
];

/** `aside` leaves room between them and the head. */
const sigils = (sides: readonly Side[], aside: number, card: boolean) =>
  group(
    { class: 'hex', fill: 'none', ...pen(HEX, card ? 3 : 1.5) },
    ...sides
      .flatMap((side) =>
        (card ? [-0.03, -0.12] : [0.04, -0.03, -0.1, -0.15]).map((turn): Point => {
          const [x, y] = polar(card ? 66 : 60, turn, [aside, 68]);
          return [201 + (side === 'left' ? x : -x), y];
        }),
      )
      .map((at, index) =>
        path(SIGILS[index % SIGILS.length] ?? '', {
          transform: translation(at) + (card ? 'scale(2)' : ''),
        }),
      ),
  );

/** What shows on the skin. */
export function symptoms(stance: Stance, { fever, sickness = [] }: FigureState, card: boolean): Shape {
  const has = (kind: Sickness) => sickness.includes(kind);
  const [abed, bold] = [fever === 'bedridden', card ? 2 : 1];
  return group(
    {},
    has('disease') && rash(stance, card),
    has('poison') && veins(stance, card),
    group(
      { transform: transformOf(stance.rig.head.affine) },
      has('poison') && flush(VENOM, 29, 0.08 * bold),
      has('curse') && flush(HEX, 29, 0.07 * bold),
      fever && flush(FEVER, abed ? 31 : 28, (abed ? 0.12 : 0.07) * bold),
    ),
  );
}

/** A fever's heat and a curse's signs, on those sides of the head that have room. */
export function signsInAir({ rig }: Stance, { fever, sickness }: FigureState, sides: readonly Side[], card: boolean) {
  const waves = (fever === 'bedridden' ? 3 : 2) - (card ? 1 : 0);
  return group(
    { transform: transformOf(rig.head.affine) },
    sickness?.includes('curse') && sigils(sides, fever ? 20 + 10 * waves : 0, card),
    fever && path(feverLines(sides, waves, card ? 9 : 2.2), { class: 'fever', fill: FEVER }),
  );
}
