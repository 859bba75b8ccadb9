import type { Instant } from '../time';

export type Tone = 'plain' | 'harm' | 'heal' | 'death' | 'note';

/** How a number came about: "Bone knits: 2d4 (5) + 9 = 14 weeks". */
export interface Working {
  text: string;
  /** The ruling that it rests on, where it is not the author's word. */
  ruling?: string;
}

/** One dated sentence or two. The same lines serve the window, the command line and every export. */
export interface Line {
  at: Instant;
  /** "12 Coldeven 591" */
  date: string;
  /** "14:00" */
  time: string;
  character?: number;
  text: string;
  tone: Tone;
  /** Hourly recovery and the like, which a digest or a book folds away. */
  routine?: boolean;
  /** For the GM alone. Lines built for players never have it. */
  secret?: boolean;
  working: Working[];
}
