import { locationOf, SIDES, type Spot } from '../../body';
import { callouts } from '../callouts';
import { SCAR } from '../colours';
import type { Detail, FigureProps, FigureState, ScarMark, WoundMark } from '../figure';
import { inverse, moved, transformOf, translation } from '../plate/affine';
import { dot, tenths } from '../plate/curves';
import { onBody } from '../plate/rig';
import { group, path, pen, type Maybe, type Shape } from '../shape';
import { pointOf, spotOfLoss } from '../spots';
import { byStance, stanceOf, type Stance } from '../stance';
import { bodyOf } from './body';
import { dressingOn, scarOn, woundOn } from './hurts';
import { signsInAir, symptoms } from './sickness';

const DAGGER = 'M-5-30H5L2-13L17-16V-6L2-9L4 4L0 36L-4 4L-2-9L-17-6V-16L-2-13Z';
/** More dressings than this would hide the body, so only the latest wounds have them. */
const MOST_DRESSED = 12;
/** What the close-up shows of the head, as it is on the plain figure. */
const FACE = { x: 155, y: 32, width: 92, height: 90 };
const CHIN = 118;

/** The corner of the plate that is free for a close-up, which is larger above the short. */
function cornerOf({ rig }: Stance) {
  const [, crown] = moved(rig.head.affine, [0, 0]);
  const width = Math.round(Math.max(132, Math.min(172, crown - 8)));
  return { x: 396 - width, y: 3, width, height: Math.round((width * FACE.height) / FACE.width) };
}

/** How far down the plain figure each mark of the head is. */
const headMarksOf = ({ wounds, scars, lost, missing }: FigureState) =>
  [
    ...[...wounds, ...scars].filter(({ location }) => location === 'head').map(({ spot }) => spot),
    ...lost.filter((part) => locationOf(part) === 'head').map(spotOfLoss),
    ...(missing?.teeth ? [spotOfLoss('teeth')] : []),
  ].map((spot) => pointOf(spot)[1]);

/** A view of each of `shown`, one over another, and their frame. */
function closeUp(stance: Stance, levels: number[], shown: Shape[]): Shape[] {
  // The view slides down to a cut throat, and widens to take in a broken crown.
  const lowest = levels.reduce((top, level) => Math.max(top, level + 14 - FACE.height), FACE.y);
  const top = levels.reduce((least, level) => Math.min(least, level - 11), lowest);
  const tall = Math.max(FACE.height, CHIN - top);
  const wide = (tall * FACE.width) / FACE.height;
  const view = [FACE.x + (FACE.width - wide) / 2, top, wide, tall].map(Math.round);
  const { x, y, width, height } = cornerOf(stance);
  const frame = (out: number) => `M${x - out} ${y - out}h${width + 2 * out}v${height + 2 * out}h${-width - 2 * out}z`;
  // An inner drawing is cut off at its edges without the id that a clipping path would need.
  const views = shown.map((shape): Shape => ({
    tag: 'svg',
    attributes: { x, y, width, height, viewBox: view.join(' ') },
    children: [group({ transform: transformOf(inverse(stance.rig.head.affine)) }, shape)],
  }));
  const frames = path(frame(0) + frame(2.5), { fill: 'none', ...pen('currentColor', 0.7) });
  return [...views, frames];
}

const numbers = byStance(
  (stance: Stance, marks: ScarMark[], selected: number | undefined, hasCloseUp: boolean): Shape => {
    const scars = marks.map((scar) => ({ ...scar, at: onBody(stance.rig, scar.location, pointOf(scar.spot)) }));
    const hand = (y: number) =>
      Math.round(
        moved(stance.rig[stance.slung.includes('left') ? 'right' : 'left'].hand.affine, [
          stance.slung.includes('left') ? 60 : 340,
          y,
        ])[1],
      );
    const corner = cornerOf(stance);
    const labels = callouts(
      scars,
      { hands: { top: hand(398) - 36, bottom: hand(398) + 100 }, rightTop: hasCloseUp ? corner.height + 10 : 0 },
      selected,
    );
    const chosen = labels.find(({ scar }) => scar.id === selected);
    const leader = (width: number) => ({ class: 'leader', fill: 'none', ...pen(SCAR, width) });
    return group(
      {},
      group(
        { ...leader(1), 'stroke-dasharray': '1 3.5' },
        path(labels.map((label) => (label === chosen ? '' : label.leader)).join('')),
      ),
      chosen && path(chosen.leader + dot(chosen.scar.at, 21), leader(1.8)),
      group(
        {
          'font-family': "'EB Garamond Variable', Garamond, Georgia, serif",
          'font-style': 'italic',
          'text-anchor': 'middle',
          fill: 'currentColor',
        },
        ...labels.map(({ scar, x, y, size }): Shape => ({
          tag: 'text',
          attributes: { x, y: tenths(y + size * 0.3), 'font-size': size },
          text: String(scar.number),
        })),
      ),
    );
  },
);

/**
 * The figure from back to front: the body, which seldom changes, and then all that is marked on it. Each kind of mark
 * keeps its place in the list, so that a replay draws again only the kind that has changed.
 */
export function layersOf(
  figure: FigureState,
  {
    detail,
    crop,
    selectedScar,
    unnumbered,
    noCloseUp,
  }: Pick<FigureProps, 'crop' | 'selectedScar' | 'unnumbered' | 'noCloseUp'> & { detail: Detail },
): { body: Shape; marks: Maybe[] } {
  const { wounds, scars, lost, aids, dead } = figure;
  const stance = stanceOf(figure);
  const { physique, slung, missing, rig } = stance;
  const card = detail === 'card';
  const isOpenAt = ({ x, y }: Spot) => wounds.some(({ spot }) => spot.x === x && spot.y === y);
  const bound = SIDES.filter((side) => lost.includes(`${side}-eye`) && isOpenAt(spotOfLoss(`${side}-eye`)));
  const { whole, front, bust } = bodyOf({ physique, slung, lost, missing, aids, countenance: { dead, bound } }, detail);
  const dressed = dead
    ? []
    : wounds.slice(-MOST_DRESSED).filter(({ location }) => location !== 'head' || bound.length === 0);
  const woundsWhere = (isShown: (wound: WoundMark) => boolean) =>
    group(
      {},
      ...dressed.filter(isShown).map((wound) => dressingOn(stance, wound, card)),
      ...wounds.filter(isShown).map((wound) => woundOn(stance, wound, card)),
    );
  const marks = (isShown: (mark: { location: string }) => boolean) => [
    !dead && symptoms(stance, figure, card),
    group({}, ...scars.filter(isShown).map((scar) => scarOn(stance, scar, card))),
    woundsWhere((wound) => isShown(wound) && wound.location !== 'body'),
  ];
  const head = () => [bust, group({}, ...marks(({ location }) => location === 'head'))];
  if (crop) return { body: group({ transform: transformOf(inverse(rig.head.affine)) }, ...head()), marks: [] };

  const onTrunk = woundsWhere(({ location }) => location === 'body');
  const levels = headMarksOf(figure);
  const hasCloseUp = !card && !noCloseUp && levels.length > 0;
  const [, eyeLevel] = moved(rig.head.affine, [0, 66]);
  const isBesideCloseUp = hasCloseUp && eyeLevel < cornerOf(stance).height + 40;
  return {
    body: whole,
    marks: [
      onTrunk,
      // A beard, or an arm in a sling, lies over the ribs and their wounds.
      Boolean(onTrunk.children?.length) && front,
      ...marks(() => true),
      dead
        ? path(DAGGER, { transform: `${translation([96, eyeLevel])} scale(${card ? 2 : 1})`, fill: 'currentColor' })
        : signsInAir(stance, figure, isBesideCloseUp ? ['right'] : SIDES, card),
      !card && !unnumbered && numbers(stance, scars, selectedScar, hasCloseUp),
      ...(hasCloseUp ? closeUp(stance, levels, head()) : []),
    ],
  };
}
