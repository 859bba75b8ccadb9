import { describe, expect, it } from 'vitest';
import { LOCATIONS, SIDES } from '../body';
import { AGES, BUILDS, KINS, PLAIN_PHYSIQUE, SEXES } from '../physique';
import { UNHURT } from './figure';
import { locationAt, shownSpot, storedSpot } from './placing';
import { distance } from './plate/curves';
import { modelOf, MODELS } from './plate/models';
import { edgesOf } from './plate/plate';
import { moved } from './plate/affine';
import { PLATE } from './plate/pose';
import { rigOf } from './plate/rig';
import { freeSpot, pointOf } from './spots';

const PHYSIQUES = SEXES.flatMap((sex) =>
  BUILDS.flatMap((build) => KINS.map((kin, index) => ({ ...PLAIN_PHYSIQUE, sex, build, kin, age: AGES[index % 2] }))),
);
const SPOTS = LOCATIONS.flatMap((location) => [0, 1, 2, 3, 4].map((skip) => [location, freeSpot(location, [], skip)]));
const gap = (a, b) => distance(pointOf(a), pointOf(b));

describe('a stored spot', () => {
  it('is drawn at that very spot on the plain figure', () => {
    for (const [location, spot] of SPOTS) expect(gap(shownSpot(UNHURT, location, spot), spot)).toBeLessThan(0.01);
  });

  it('is on the same part of every body', () => {
    const astray = PHYSIQUES.flatMap((physique) => {
      const figure = { ...UNHURT, physique };
      return SPOTS.filter(([location, spot]) => locationAt(figure, shownSpot(figure, location, spot)) !== location);
    });
    expect(astray).toEqual([]);
  });

  it.each([[[]], [[{ location: 'left-arm', broken: true }]]])(
    'is found again from where it is drawn, with wounds %j',
    (wounds) => {
      const gaps = PHYSIQUES.flatMap((physique) => {
        const figure = { ...UNHURT, physique, wounds };
        return SPOTS.map(([location, spot]) =>
          gap(storedSpot(figure, location, shownSpot(figure, location, spot)), spot),
        );
      });
      expect(Math.max(...gaps)).toBeLessThan(1);
    },
  );

  it('follows a forearm into its sling', () => {
    const figure = { ...UNHURT, wounds: [{ location: 'left-arm', broken: true }] };
    const shown = shownSpot(figure, 'left-hand', freeSpot('left-hand', []));
    expect(shown.x).toBeLessThan(0.55);
    expect(locationAt(figure, shown)).toBe('left-hand');
  });
});

describe('every body', () => {
  it('has nothing above a halfling’s head', () => {
    const head = freeSpot('head', []);
    expect(locationAt({ ...UNHURT, physique: { ...PLAIN_PHYSIQUE, kin: 'halfling' } }, head)).toBeUndefined();
  });

  it('stands on the ground, with its hands inside the plate', () => {
    for (const physique of PHYSIQUES)
      for (const side of SIDES) {
        const outline = (section, member) =>
          edgesOf(MODELS[modelOf('leg', physique)], section, side)
            .flat()
            .map((point) => moved(rigOf(physique, [])[side][member].affine, point));
        expect(Math.abs(Math.max(...outline('toe-5', 'foot').map(([, y]) => y)) - PLATE.ground)).toBeLessThan(3);
        expect(Math.max(...outline('finger-5', 'hand').map(([x]) => Math.abs(x - PLATE.midline)))).toBeLessThan(199);
      }
  });
});
