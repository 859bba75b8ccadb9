import { SIDES, type Side } from '../../body';
import { PLAIN_PHYSIQUE, type Kin } from '../../physique';
import { HAIR_TINTS, INK, LINEN, SCAR } from '../colours';
import type { Detail } from '../figure';
import { transformOf } from '../plate/affine';
import { points, spline, stroke } from '../plate/curves';
import { ENGRAVED } from '../plate/engraved';
import { earOf, eye, featuresOf, jawOf } from '../plate/face';
import { posed } from '../plate/pose';
import { group, line, path, pen, remembered } from '../shape';
import type { Stance } from '../stance';

/** What the head shows that the stance does not say. */
export interface Countenance {
  dead: boolean;
  /** Eyes so lately lost that they are still bandaged. */
  bound: Side[];
}

/** What follows is drawn for the figure's left, and mirrored for its right. */
const onSide = (side: Side) => ({ transform: side === 'right' ? 'matrix(-1 0 0 1 402 0)' : undefined });

const patch = (card: boolean) =>
  group(
    {},
    line('M176 44Q194 52 209 63M225 65L235 63', INK, card ? 3.5 : 1.7),
    path('M206.5 62Q217 58.5 228 62.5Q229 77 217.5 79Q206 76 206.5 62z', { fill: INK }),
    !card && line('M210 64.5Q216 62.5 222 64M210 67Q210.5 72 213.5 75', LINEN, 0.5),
  );

const socket = (card: boolean) =>
  group(
    { fill: SCAR },
    path('M207 67Q217 59 228 67Q226 77 217 77Q209 76 207 67z', { opacity: card ? 0.9 : 0.25 }),
    path(stroke(points('207.5 68.5, 212 70.2, 217 69.4, 222 70.4, 227 68'), 2)),
    path(stroke(points('224 53, 221 60, 219 65'), 1.5) + stroke(points('216 74, 214.5 80, 212 86'), 1.5)),
    line('M212 68l-.5 4M217 67.5v4M222 68l.5 4', INK, 0.6),
  );

const eyeBandage = (card: boolean) =>
  group(
    { fill: LINEN, ...pen(INK, card ? 3 : 0.9) },
    path('M205 61Q217 54 231 61Q233 78 219 82Q205 79 205 61z'),
    path('M171 35Q206 42 236 68L234.5 82Q203 56 166 48z'),
    line('M169 40Q204 47 235 73M186 49Q212 58 235 78', INK, 0.5),
  );

const blindfold = (card: boolean) =>
  group(
    { fill: LINEN, ...pen(INK, card ? 4 : 1.1) },
    path('M238 66q12 10 10 30l-6-5-4 6q3-16-3-27z'),
    path('M167 60q34-6 68-2l1 16q-16 4-31 2l-4-3-4 3q-15 3-30-1z'),
    line('M168 65q30-1 66-5M169 71q32-6 66-3M208 73q14 0 27-2', INK, 0.6),
  );

const NOSELESS = group(
  {},
  path('M201 70Q207 75 209 88Q201 92 193 88Q195 75 201 70z'),
  path('M201 71L205 76L205.5 81L208 87L202 89.5L194 87.5L196 82L197 76z', { fill: SCAR, opacity: 0.28 }),
  path('M201 76Q203.5 80 204 85.5L201 84.2L198 85.5Q198.5 80 201 76z', { fill: SCAR }),
  path(stroke(points('189 76, 196 78, 205 73.5, 213 77'), 1.3), { fill: SCAR }),
);

/** The lips are parted to show what is gone from behind them. */
function openMouth(lostTeeth: number, hasTongue: boolean) {
  const teeth = [3, 1, 4, 2, 0]
    .slice(Math.ceil(lostTeeth / 7))
    .map((tooth) => `M${194 + tooth * 2.9} 96.6h2.5v2.1h-2.5z`);
  return group(
    {},
    path('M190 99Q194 95.4 201 96Q208 95.2 212 98.6Q201 102.4 190 99z', { fill: hasTongue ? INK : SCAR }),
    path(teeth.join(''), { fill: LINEN }),
    !hasTongue &&
      path(stroke(points('211 98.6, 216 100, 220 105'), 1.6) + stroke(points('191 99, 187 101, 185 105'), 1.2), {
        fill: SCAR,
      }),
  );
}

// Few of these differ from one head to the next.
const features = remembered(featuresOf);
const eyeOn = remembered(eye);
const earOn = remembered((kin: Kin, side: Side, card: boolean) => {
  const { outline, fold } = earOf(kin, side);
  return [path(outline, pen(INK, card ? 3.4 : 1.1)), path(fold, { fill: INK })];
});

/** The head, in two parts: the hair that hangs behind the body, and all the rest. */
export function headOf({ physique, lost, missing, rig }: Stance, { dead, bound }: Countenance, detail: Detail) {
  const card = detail === 'card';
  const { sex, build, kin, age } = physique;
  const white = age === 'old';
  const [engraved, shade] = [ENGRAVED[detail], white ? 'white' : 'dark'] as const;
  const hair = engraved.hair[shade][physique.hair];
  const tint = { fill: HAIR_TINTS[white ? 'white' : physique.hairColour] };
  const ears = group(
    {},
    ...SIDES.filter((side) => !lost.includes(`${side}-ear`)).flatMap((side) => earOn(kin, side, card)),
  );
  const earsShow = !hair.covers || physique.kin === 'elf';
  const lostEar = (side: Side) =>
    group(
      {},
      path(earOf(physique.kin, side).outline, {
        'fill-opacity': hair.covers ? 0.9 : 0,
        ...pen(SCAR, 0.9),
        'stroke-dasharray': '.5 2.5',
      }),
      path(stroke(posed(points('32.5 63, 34.5 69!, 32.5 73!, 34 78!, 30.5 88'), side), card ? 7 : 2.8), { fill: SCAR }),
      line(spline(posed(points('28.5 71, 31 72'), side)) + spline(posed(points('28 80, 30.5 80'), side)), SCAR, 0.8),
    );
  const isBlind = lost.includes('sight') || SIDES.every((side) => lost.includes(`${side}-eye`));
  const isCovered = lost.includes('sight') || (isBlind && (physique.patch || bound.length > 0));
  const lostEyes = isCovered ? [] : SIDES.filter((side) => lost.includes(`${side}-eye`));
  const transform = transformOf(rig.head.affine);
  return {
    behind: group({ transform, ...tint }, hair.behind),
    over: group(
      { transform },
      group(
        {},
        !hair.covers && ears,
        engraved.skin[jawOf(physique)],
        features({ ...PLAIN_PHYSIQUE, sex, build, kin, age }, !lost.includes('nose'), detail),
        group({}, ...SIDES.map((side) => !isCovered && !lostEyes.includes(side) && eyeOn(side, !dead, detail))),
        group(tint, engraved.beard[shade][physique.beard], hair.over),
        hair.covers && earsShow && ears,
      ),
      lost.includes('nose') && NOSELESS,
      (lost.includes('tongue') || !!missing.teeth) && openMouth(missing.teeth ?? 0, !lost.includes('tongue')),
      ...SIDES.map((side) => lost.includes(`${side}-ear`) && lostEar(side)),
      ...lostEyes.map((side) =>
        group(onSide(side), (bound.includes(side) ? eyeBandage : physique.patch ? patch : socket)(card)),
      ),
      isCovered && blindfold(card),
    ),
  };
}
