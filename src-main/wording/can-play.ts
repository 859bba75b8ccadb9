import { formatDateNear } from '@shared/calendar/format';
import type { CanPlay } from '@shared/protocol/status';
import type { Instant } from '@shared/time';
import { capitalise } from '@shared/words';
import { isSymptomatic, stageOf } from '../model/affliction';
import type { Campaign } from '../model/campaign';
import { keepsFromPlay, playability, type Bar } from '../model/can-play';
import type { Character } from '../model/character';
import { conditionName } from '../rules/standard-conditions';
import { keepsDown, laysUp } from '../model/health';
import { isAhead, type Snapshot } from '../model/snapshot';
import { ailmentsOf, layOut } from './ailments';

// Whether someone can play, and why not or what they carry, in a few words.

export interface CanPlayTold {
  answer: CanPlay;
  /** For `no`, all that bars them. For `hurt`, what they carry. Empty for `yes`. */
  reasons: string[];
}

const NOTHING_LASTING = { consequence: null, loss: null, unusable: null, adjustment: null, maiming: null, away: null };

/** What keeps their body from play: "Rat fever, bedridden", "Broken left leg, Serious". */
function disablersOf(character: Character): string[] {
  const withCondition = (title: string, conditions: readonly string[] = []) => {
    const name = conditions.find(laysUp);
    return name && !title.toLowerCase().includes(name) ? `${title}, ${conditionName(name)}` : title;
  };
  return layOut<string>(ailmentsOf(character), {
    ...NOTHING_LASTING,
    dying: ({ title }) => title,
    wound: ({ title, wound }) => {
      const conditions = wound.lasting.flatMap((effect) => effect.conditions ?? []);
      const disables = keepsFromPlay(wound) || wound.lasting.some((effect) => effect.laysUp) || conditions.some(laysUp);
      return disables ? withCondition(title, conditions) : null;
    },
    affliction: ({ title, affliction }) => {
      const stage = stageOf(affliction);
      return stage.laysUp || stage.conditions?.some(laysUp) ? withCondition(title, stage.conditions) : null;
    },
    condition: ({ title, condition }) => (keepsDown(condition) ? title : null),
  });
}

/** Their open wounds, symptoms and missing hit points. */
export function burdensOf(character: Character): string[] {
  const { hp, sheet } = character;
  const ailments = layOut<string>(ailmentsOf(character), {
    ...NOTHING_LASTING,
    dying: null,
    condition: null,
    wound: ({ title }) => title,
    affliction: ({ title, affliction }) => (isSymptomatic(affliction) ? title : null),
  });
  return hp < sheet.maxHp ? [...ailments, `${hp} of ${sheet.maxHp} hit points`] : ailments;
}

/** `ahead` is whether their clock has run past the game's. `roughly` is for a future in which the end of their work hangs on dice. */
export function canPlayTold(
  { calendar }: Pick<Campaign, 'calendar'>,
  { character, now }: Snapshot,
  { ahead = false, roughly = false } = {},
): CanPlayTold {
  const { answer, bars } = playability(character, ahead);
  const date = (at: Instant) => formatDateNear(calendar, at, now);
  const until = (at: Instant | null, about = false) =>
    at === null ? '' : `, until ${about ? 'about ' : ''}${date(at)}`;
  const { away, projects } = character;
  const told: Record<Bar, () => string[]> = {
    dead: () => ['Dead'],
    retired: () => ['Retired'],
    away: () => (away ? [`Away: ${away.why}${until(away.until)}`] : []),
    ahead: () => [`Ahead in time${until(now)}`],
    'laid-up': () => disablersOf(character),
    wound: () => disablersOf(character),
    project: () =>
      projects
        .filter(({ due }) => due !== null)
        .map(({ kind, name, due }) => {
          const isPlain = kind === 'other' || name.toLowerCase().includes(kind);
          return (isPlain ? name : `${capitalise(kind)}: ${name}`) + until(due, roughly);
        }),
  };
  const reasons = answer === 'hurt' ? burdensOf(character) : bars.flatMap((bar) => told[bar]());
  return { answer, reasons: [...new Set(reasons)] };
}

/** `today` is the real date, which matters under an anchor. */
export const canPlayOf = (campaign: Campaign, snapshot: Snapshot, today?: string): CanPlayTold =>
  canPlayTold(campaign, snapshot, { ahead: isAhead(campaign, snapshot, today) });
