import type { Audience } from '@shared/protocol/request';
import { instant, type Instant } from '@shared/time';
import type { Campaign } from '../../model/campaign';
import { isInPlay, type Character } from '../../model/character';
import { isBleeding } from '../../model/health';
import type { Life } from '../../model/life';
import { realDateOf, realDateReaching } from '../../model/real-time';
import { snapshotOf, type Snapshot } from '../../model/snapshot';
import { canPlayOf, type CanPlayTold } from '../../wording/can-play';
import { ABLE, IF_BANDAGED, whenOf } from './fitness';
import { chanceUpTo } from './forecast/chances';
import type { Outlook } from './forecast/outlook';
import { memberForecastOf } from './groups';
import { dayBy, ifEver, isSure, middleDay } from './wording';

/** Whether someone can play, and if not, when they next can. */
export interface NextPlay extends CanPlayTold {
  /** The midnight of that game day, or of the likeliest. Null if they can play now, or there is no telling. */
  day: Instant | null;
  /** While the day hangs on dice: the earliest, and the one that nine times in ten is late enough. Else null. */
  range: [Instant, Instant] | null;
  /** "Able to play on the 12th", or why there is no telling: "Away until further notice". Empty if they can play now. */
  text: string;
  /** Under an anchor, the real date of `day`, and never before today. */
  freeOn: string | null;
}

/** `outlookOf` is asked only for someone in play who cannot play now. */
export function nextPlayFrom(
  campaign: Campaign,
  snapshot: Snapshot,
  outlookOf: () => Outlook,
  today: string,
): NextPlay {
  const { character, now } = snapshot;
  const told = canPlayOf(campaign, snapshot, today);
  const undated = (text: string) => ({ ...told, day: null, range: null, text, freeOn: null });
  if (told.answer !== 'no') return undated('');
  if (!isInPlay(character)) return undated(character.death ? 'Dead' : 'Retired');

  const { able } = outlookOf();
  if (!able.days) return undated(able.obstacle);
  const days = ifEver(able.days);
  const { likeliest, text } = whenOf(campaign, able, now, ABLE);
  const day = likeliest ?? instant(middleDay(days));
  const bleeds = character.wounds.some(isBleeding);
  const isCertain = days.size === 1 && !able.estimated && !bleeds && isSure(chanceUpTo(able.days, Infinity));
  const realDate = realDateReaching(campaign, day);
  return {
    ...told,
    day,
    range: isCertain ? null : [instant(Math.min(...days.keys())), instant(Math.max(day, dayBy(days, 0.9)))],
    text: bleeds ? `${text}, ${IF_BANDAGED}` : text,
    freeOn: realDate === undefined ? null : realDate < today ? today : realDate,
  };
}

/** For a character as they now are, with their party's standing orders carried out. `today` is the real date. */
export function nextPlayOf(
  campaign: Campaign,
  audience: Audience,
  { id }: Pick<Character, 'id'>,
  today = realDateOf(new Date()),
): NextPlay {
  const { now: character } = campaign.lives.get(id) as Life;
  const outlookOf = () => memberForecastOf(campaign, audience, character).outlook;
  return nextPlayFrom(campaign, snapshotOf(campaign, audience, character), outlookOf, today);
}
