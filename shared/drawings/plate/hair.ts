import type { Beard, Hair } from '../../physique';
import type { Detail } from '../figure';
import { group } from '../shape';
import { combed, curled, plaited, type Draw } from './locks';

const PARTED = combed(
  [
    '0 37, 8 38, 17 42, 25 49, 30 58, 32.6 69',
    '0 15.5, 9 13.5, 19 16, 27 21, 33.5 28.5, 37 37, 39.5 46, 39 55, 37 63, 32.6 69',
  ],
  { pitch: 1.7, wave: 1.8 },
);
const nape = (length: number) => combed([`0 70, 0 ${length}`, `34 60, 38 90, 34 ${length}`], { pitch: 2, wave: 0 });

/** What hangs behind the neck, and what lies over the head. With `covers`, only a pointed ear shows. */
const HAIR: Record<Hair, { behind?: Draw[]; over: Draw[]; covers?: true }> = {
  waved: { over: [PARTED] },
  cropped: {
    over: [
      combed(
        [
          '0 13, 0 25, 0 38',
          '1 13, 8 23, 14 39',
          '2 13, 16 22, 25 43',
          '2 13, 23 24, 30 55',
          '0 13, 14 15, 26 22, 34 34, 36.5 52, 32.6 74',
        ],
        { wave: 0.7, ragged: 0.1 },
      ),
    ],
  },
  curly: {
    over: [curled(['0 12, 15 13.5, 28 21, 37 35, 39.5 52, 35 68', '0 37, 11 38, 21 42, 27.5 50, 31 59, 33 68'])],
  },
  bobbed: {
    behind: [nape(108)],
    over: [
      combed(
        ['0 33, 11 37, 22 48, 28.5 66, 30 88, 25.5 108', '0 14.5, 11 13, 24 19, 35 33, 41 56, 43.5 80, 44 98, 36 113'],
        { wave: 0.9, ragged: 0.04 },
      ),
    ],
    covers: true,
  },
  long: {
    behind: [nape(150)],
    over: [
      combed(
        [
          '0 36, 11 40, 23 51, 29.5 70, 30.5 94, 28 120, 30 152, 33 184',
          '0 15, 11 13.2, 25 19.5, 36 35, 41.5 60, 43 90, 48 120, 49 152, 44 194',
        ],
        { wave: 1.5, ragged: 0.05 },
      ),
    ],
    covers: true,
  },
  braids: {
    over: [
      plaited('35 80, 36 115, 39 160, 38 205', 7.5),
      combed(['0 35, 11 39, 23 50, 29.5 67, 32 90', '0 15, 11 13.4, 25 19.5, 35.5 34, 40.5 54, 41.5 74, 38 91'], {
        wave: 0.3,
      }),
    ],
    covers: true,
  },
  bun: {
    behind: [combed(['0 22, 0 10, 0 2', '15 25, 20 15, 14 5, 0 2'], { wave: 0.2 })],
    over: [
      combed(
        ['0 36, 0 26, 0 15', '13 39, 12 26, 2 15', '25 50, 24 31, 5 15', '32.6 71, 38 54, 36 35, 23 19.5, 0 14.5'],
        { wave: 0.5 },
      ),
    ],
  },
  tonsure: {
    over: [
      combed(
        ['0 34, 0 39, 0 45', '13 33.5, 15 39, 16 46', '23 32, 26.5 40, 27.5 52', '28.5 31, 35.5 39, 37.5 54, 33 72'],
        { wave: 0.5, ragged: 0.14 },
      ),
    ],
  },
  bald: { over: [] },
};

const moustache = (tip: string) =>
  combed([`0.4 95.4, 6 96, 12 98.5, ${tip}`, `0.4 90.5, 7 90, 15 94, ${tip}`], { pitch: 1.5, wave: 0 });
const whiskers = (chin: number, spread: number, ragged: number) =>
  combed(
    [
      `0 104, 0 ${52 + chin / 2}, 0 ${chin}`,
      `10 101.5, ${10 + spread * 2} ${51 + chin / 2}, ${9 + spread} ${chin * 0.95 + 4}`,
      `17 91, ${20 + spread * 3} ${chin / 2 + 42}, ${19 + spread} ${chin * 0.8 + 17}`,
      `27 83, ${28 + spread * 4} ${chin * 0.4 + 46}, ${27 + spread} ${chin * 0.62 + 32}`,
      `32.6 68, ${35.5 + spread * 2} ${chin * 0.35 + 42}, ${33 + spread} ${chin * 0.42 + 48}`,
    ],
    { pitch: 2.1, wave: 0.5 + spread * 0.6, ragged },
  );

const BEARD: Record<Beard, Draw[]> = {
  none: [],
  moustache: [moustache('21 106')],
  goatee: [
    combed(['0 104, 0 120, 0 138', '5 104, 11.5 112, 9 125, 1 138'], { pitch: 1.4, wave: 0.2 }),
    moustache('21 97'),
  ],
  short: [whiskers(128, 0, 0.1), moustache('16 103')],
  long: [whiskers(208, 1.6, 0.1), moustache('22 116')],
  braided: [plaited('13 130, 15 165, 14 200', 9), whiskers(146, 1.4, 0.12), moustache('24 112')],
};

const drawn = (parts: Draw[], detail: Detail, white: boolean) => group({}, ...parts.map((draw) => draw(detail, white)));

export function hairOf(hair: Hair, detail: Detail, white: boolean) {
  const { behind = [], over, covers } = HAIR[hair];
  return { behind: drawn(behind, detail, white), over: drawn(over, detail, white), covers };
}

export const beardOf = (beard: Beard, detail: Detail, white: boolean) => drawn(BEARD[beard], detail, white);
