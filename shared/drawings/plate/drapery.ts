import { crease, type Crease } from './anatomy';
import type { Curve } from './curves';
import { posedAcross } from './pose';

export interface Cloth {
  outline: Curve;
  folds: readonly Crease[];
}

const fold = (text: string, ink: number, depth = 2.6, spread = 3.5) => crease(posedAcross(text), ink, depth, spread);

/** A cloth round the hips, its hanging end and its knot, from back to front. */
export const drapery = (): Cloth[] => [
  {
    outline:
      posedAcross(`-63 337!, -42 345, -14 352, 16 352, 44 345, 63 335!, 67.5 349, 69 360, 73 376, 74.5 392, 77 411!,
      58 425, 32 436, 6 438, -20 428, -46 411, -73 392!, -70.5 374, -67.5 360, -66.5 348, -63 337`),
    folds: [
      fold('-60 346, -30 358, 6 362, 40 356, 66 345', 1.1),
      fold('-58 350, -30 368, 4 376, 38 372, 68 359', 1.3),
      fold('-56 354, -34 376, -4 391, 28 392, 56 383', 1.1),
      fold('-57 357, -38 385, -10 406, 22 412, 52 405, 74 391', 1.4),
      fold('-58 362, -44 392, -20 415, 8 426, 36 424', 1),
      fold('20 383, 48 378, 71 369', 0.6, 1.4),
      fold('44 417, 62 411, 75 402', 0.7, 1.4),
    ],
  },
  {
    outline: posedAcross(
      '-64 350!, -70 372, -73.5 400, -76 432!, -68 428, -63 438, -56 434, -50 443!, -49 412, -51 380, -53 352!, -64 350',
    ),
    folds: [
      fold('-61 356, -66 392, -68 429', 1, 2, 2.5),
      fold('-57 358, -57.5 396, -56 435', 1, 2, 2.5),
      fold('-61.5 392, -62 415, -63 437', 0.4, 0.8),
    ],
  },
  {
    outline: posedAcross('-58 337, -50 340, -47.5 348, -52 356, -61 357, -67.5 351, -66.5 341, -58 337'),
    folds: [fold('-63 339, -57 346, -56 356', 0.9, 1.4, 2), fold('-56 338, -52 344, -51 353', 0.6, 1, 2)],
  },
];
