import type { Portrait, ScarStory } from '@shared/protocol/replay';
import type { Audience } from '@shared/protocol/request';
import { talliesOf } from '@shared/protocol/totals';
import { oneByOne, type Sliced } from '@shared/slices';
import type { Instant } from '@shared/time';
import { capitalise } from '@shared/words';
import { lifeKnownTo } from '../../../model/audience';
import type { Campaign } from '../../../model/campaign';
import { isEnrolled, isInPlay, type Character } from '../../../model/character';
import { placeOf } from '../../../model/journal';
import type { Life } from '../../../model/life';
import { careText } from '../../../wording/care';
import { classAndLevelOf, healthPhrases } from '../../../wording/character-phrases';
import { portraitOf } from '../../replay/portraits';
import { scarStoriesOf } from '../../replay/scars';
import { abilitiesText, abilityScoresOf, serviceOf } from '../../replay/standing';
import { totalsOf } from '../../replay/totals';
import { isInRange, partiesOf, type Scope } from './scope';

/** A character as they were when the history ends. */
export interface CastMember {
  life: Life;
  /** As the edition's readers know them. */
  character: Readonly<Character>;
  until: Instant;
}

export interface Profile extends Portrait {
  /** "Thief 2, henchman of Tamsin" */
  role: string;
  /** "Str 12 (usually 15), Dex 13". Empty where none is stated or changed. */
  abilities: string;
  /** How they are, in a few phrases. */
  health: string[];
  /** "3 wounds", "1 broken bone", leaving out what they were spared, or else "Never wounded" if that is so. */
  tally: string[];
  scars: ScarStory[];
}

const rankOf = ({ now: { death, retired } }: Life) => (death ? 2 : Number(retired));

function memberOf(campaign: Campaign, edition: Audience, scope: Scope, whole: Life): CastMember | undefined {
  const last = whole.happenings.at(-1);
  if (!last || (scope.character ?? whole.id) !== whole.id) return undefined;
  // A quick test, to save working out what players know of those long gone. `wasGone` is the exact one.
  const isOver = !isInPlay(whole.now) && (last.at < scope.from || placeOf(last) < scope.firstPlace);
  if (isOver && scope.character === undefined) return undefined;
  const life = lifeKnownTo(edition, whole);
  const { now: character } = life;
  const latest = life.happenings.at(-1);
  if (!latest || !isEnrolled(character) || (scope.party && !partiesOf(life).includes(scope.party))) return undefined;
  const wasGone = !isInPlay(character) && !isInRange(scope, latest.at, placeOf(latest));
  if (wasGone && scope.character === undefined) return undefined;
  return { life: whole, character, until: character.death ? latest.at : campaign.clockOf(character) };
}

/** Those in play, then the retired, then the fallen. Whoever was gone before the scope begins is left out. */
export function* castOf(campaign: Campaign, edition: Audience, scope: Scope, most = Infinity): Sliced<CastMember[]> {
  const cast: CastMember[] = [];
  const lives = [...campaign.lives.values()].sort((a, b) => rankOf(a) - rankOf(b));
  yield* oneByOne(lives, (life) => {
    const member = cast.length < most && memberOf(campaign, edition, scope, life);
    if (member) cast.push(member);
  });
  return cast;
}

/** Their place is left out if it is `understood`, as that at which the last game night ended is in a list of everyone. */
export function healthOf(
  { calendar, nights }: Campaign,
  { character }: CastMember,
  understood: string | null | undefined = nights.at(-1)?.place,
): string[] {
  const { death, retired, care, place, scars } = character;
  // The last phrase lists the scars, which are told apart. Their lasting effects belong here.
  const phrases = healthPhrases(character, calendar).slice(0, scars.length > 0 && !death ? -1 : undefined);
  if (death) return phrases;
  return [
    ...(retired ? ['Retired'] : []),
    ...phrases,
    ...(care ? [capitalise(careText(care))] : []),
    ...(place && place !== understood ? [`At ${place}`] : []),
  ];
}

export function profileOf(campaign: Campaign, edition: Audience, member: CastMember): Profile {
  const totals = totalsOf(lifeKnownTo(edition, member.life), member.until, campaign.calendar.units);
  const scars = scarStoriesOf(campaign, member.life, edition);
  const tally = talliesOf(totals).map(({ count, of }) => `${count} ${of}`);
  return {
    ...portraitOf(campaign, member.life, edition),
    totals,
    role: capitalise([classAndLevelOf(member.character), ...serviceOf(campaign, member.character)].join(', ')),
    abilities: abilitiesText(abilityScoresOf(campaign, member.character, member.until)),
    health: healthOf(campaign, member, null),
    tally: tally.length + scars.length > 0 ? tally : ['Never wounded'],
    scars,
  };
}
