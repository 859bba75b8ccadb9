import { SIDES, type Aid, type Missing, type Part, type Side } from '../../body';
import type { Physique } from '../../physique';
import { DYES, INK, SCAR } from '../colours';
import type { Detail } from '../figure';
import { transformOf } from '../plate/affine';
import { memberOf, MEMBERS, SECTIONS, type Member, type Section } from '../plate/anatomy';
import { engrave, spline, tapered, times } from '../plate/curves';
import { cutOf } from '../plate/cuts';
import { ENGRAVED } from '../plate/engraved';
import { modelOf, MODELS, type ModelName } from '../plate/models';
import { GRAIN, slackOf, type Piece } from '../plate/plate';
import { PLATE } from '../plate/pose';
import { fittingOf, rigOf } from '../plate/rig';
import { group, line, path, pen, remembered } from '../shape';
import { isGone, type Stance } from '../stance';
import { crutches, sling, stumps } from './aids';
import { headOf, type Countenance } from './head';

const GROUND = path(
  engrave(
    times(12, (row) => {
      const y = PLATE.ground - 18 + row * 3;
      const reach = 132 * Math.sqrt(1 - ((row - 5.5) / 6) ** 2) + 9 * Math.sin(row * 2.4);
      return tapered(
        [
          [226 - reach, y],
          [226 + reach, y],
        ],
        1.1,
      );
    }),
  ),
  { fill: 'currentColor', opacity: 0.6 },
);

/** A sliver thinner than a pixel is filled in patches, but its outline is drawn evenly, and that carries the tone. */
const INKED = { fill: INK, ...pen(INK, 1) };
const inkOf = (pieces: Piece[]) => path(pieces.map(({ ink }) => ink).join(''), { transform: `scale(${1 / GRAIN})` });
const outlineOf = (pieces: Piece[]) => path(pieces.map(({ outline }) => outline).join(''));

/** A member of a model, less the sections that are gone. Many bodies have it in common, each in its own place. */
const drawnMember = remembered(
  (name: ModelName, member: Member, side: Side, detail: Detail, missing: Section[], isAged: boolean) => {
    const model = MODELS[name];
    const pieces = ENGRAVED[detail].pieces[name].filter(
      (piece) => piece.section !== 'cloth' && memberOf(piece.section) === member && (piece.side ?? side) === side,
    );
    const gone = pieces.filter(({ section }) => section !== 'cloth' && missing.includes(section));
    const left = pieces.filter((piece) => !gone.includes(piece));
    const seams = left.length === 0 ? [] : missing.map((section) => spline(cutOf(section, side).map(model.reshape)));
    return {
      flesh: outlineOf(left),
      ink: [
        inkOf(left),
        path(isAged ? slackOf(model) : '', { stroke: 'none' }),
        line(seams.join(''), SCAR, detail === 'card' ? 10 : 2.6),
      ],
      ghost: path(gone.map(({ contour }) => contour).join('')),
    };
  },
  400,
);

/** One member: its flesh and its ink, and the outline of whatever of it is gone. */
function memberOn(stance: Stance, member: Member, side: Side, detail: Detail) {
  const name = modelOf(member, stance.physique);
  const missing = SECTIONS.filter((section) => memberOf(section) === member && isGone(stance, section, side));
  const isAged = stance.physique.age === 'old' && detail === 'plate';
  const { flesh, ink, ghost } = drawnMember(name, member, side, detail, missing, isAged);
  const placed = { transform: transformOf(fittingOf(stance.rig, member, side).affine) };
  return {
    isSlung: stance.slung.includes(side) && (member === 'forearm' || member === 'hand'),
    flesh: group(placed, flesh),
    ink: group(placed, ...ink),
    ghost: group(placed, ghost),
  };
}

const clothOf = remembered((name: ModelName, detail: Detail) =>
  group(
    {},
    ...ENGRAVED[detail].pieces[name]
      .filter(({ section }) => section === 'cloth')
      .flatMap((piece) => [path(piece.outline, pen(INK, detail === 'card' ? 3.6 : 1.1)), group(INKED, inkOf([piece]))]),
  ),
);

/**
 * All the flesh is laid over all the outlines, so that no join shows. The outlines are shifted away from the light,
 * which thickens them on that side.
 */
function joined(members: ReturnType<typeof memberOn>[], card: boolean) {
  const flesh = group({}, ...members.map((member) => member.flesh));
  return group(
    {},
    group({ ...pen(INK, card ? 7.5 : 2.5), transform: card ? 'translate(1 .6)' : 'translate(.35 .2)' }, flesh),
    flesh,
    group(INKED, ...members.map(({ ink }) => ink)),
  );
}

interface Given {
  physique: Physique;
  slung: Side[];
  lost: readonly Part[];
  missing: Missing;
  aids: readonly Aid[];
  countenance: Countenance;
}

/**
 * The unmarked body, less whatever is lost, of which a dotted outline remains. `front` is what of it lies over the
 * chest, and `bust` its head and trunk alone.
 */
export const bodyOf = remembered((given: Given, detail: Detail) => {
  const { physique, slung, aids, countenance } = given;
  const stance = { ...given, rig: rigOf(physique, slung) };
  const card = detail === 'card';
  const trunk = memberOn(stance, 'trunk', 'left', detail);
  const limbs = SIDES.flatMap((side) => MEMBERS.slice(1).map((member) => memberOn(stance, member, side, detail)));
  const cloth = group(
    { fill: DYES[physique.hairColour], transform: transformOf(stance.rig.trunk.affine) },
    clothOf(modelOf('trunk', physique), detail),
  );
  const head = headOf(stance, countenance, detail);
  const ghost = {
    fill: 'none',
    ...pen('currentColor', card ? 4 : 1.2),
    'stroke-dasharray': card ? '3 14' : '1 4',
    opacity: 0.55,
  };
  const front = group(
    {},
    head.over,
    joined(
      limbs.filter(({ isSlung }) => isSlung),
      card,
    ),
    stumps(stance, aids, card, true),
    ...slung.map((side) => sling(stance, side, card).cradle),
  );
  const whole = group(
    {},
    !card && group({ transform: physique.kin === 'halfling' ? 'matrix(.72 0 0 1 58 0)' : undefined }, GROUND),
    group(ghost, ...limbs.map((limb) => limb.ghost)),
    head.behind,
    joined([trunk, ...limbs.filter(({ isSlung }) => !isSlung)], card),
    stumps(stance, aids, card, false),
    cloth,
    aids.includes('crutch') && crutches(stance, card),
    ...slung.map((side) => sling(stance, side, card).band),
    front,
  );
  return { whole, front, bust: group({}, head.behind, joined([trunk], card), cloth, head.over) };
});
