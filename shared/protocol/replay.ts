import { z } from 'zod';
import type { Penalties } from '../body';
import type { FigureState, ScarMark } from '../drawings/figure';
import type { Instant } from '../time';
import { characterSchema } from './acts';
import type { ReplayPage, StoryLine } from './looks';
import { request } from './request';
import type { Totals } from './totals';

export interface ScarStory {
  /** What the scar commands know it by. */
  id: string;
  mark: ScarMark;
  /** "Cut to the left leg" */
  title: string;
  description: string;
  moved: boolean;
  /** What it does for good. `text` is both together: "Misjudges distances (−1 attack)". */
  lasting: { effect?: string; penalties?: Partial<Penalties>; text: string } | null;
  /** When the blow fell. Null for a scar from before the campaign. */
  at: Instant | null;
  /** When, by whom, how it was treated and how long it took, as far as each is known. */
  facts: { label: string; text: string }[];
}

export interface Portrait {
  character: number;
  name: string;
  /** "fighter 3" */
  classAndLevel: string;
  retired: boolean;
  figure: FigureState;
  /** What they live with, scarred or not: "no left eye", "misjudges distances". */
  lasting: string[];
  totals: Totals;
  death: { at: Instant; date: string; /** "Bled to death from a wound dealt by a ghoul." */ epitaph: string } | null;
}

/** The first few of a longer list. */
export interface Portraits {
  shown: Portrait[];
  count: number;
}

const character = characterSchema;
const count = z.int().min(0);

export const replayRequests = {
  replay: request(z.object({ character })).returning<ReplayPage>(),
  /** The sentences of that page of changes and of the page before it. */
  replayStory: request(z.object({ character, page: count })).returning<StoryLine[]>(),
  scars: request(z.object({ character })).returning<{ portrait: Portrait; scars: ScarStory[] }>(),
  gallery: request(z.object({ living: count, fallen: count })).returning<{ living: Portraits; fallen: Portraits }>(),
};
