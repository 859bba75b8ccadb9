import { placeName } from '@shared/body';
import { formatDate } from '@shared/calendar/format';
import type { ScarStory } from '@shared/protocol/replay';
import type { Audience } from '@shared/protocol/request';
import { countWhile } from '@shared/search';
import { capitalise, elapsedText } from '@shared/words';
import { lifeKnownTo } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import type { Scar } from '../../model/character';
import type { Life } from '../../model/life';
import { penaltiesText } from '../../wording/character-phrases';
import { byWhom, mendingTimeOf, woundHistoriesOf, type WoundHistory } from './wound-histories';
import { describeScar } from './scar-description';
import { scarHistoriesOf, type Restoration } from './scar-histories';
import { scarTitle } from './scar-title';
import { movedSpotOf, scarMarksOf } from './figure';

const castingText = ({ spell, by }: { spell?: string; by?: string }) => `${spell}${by ? ` from ${by}` : ''}`;

export function treatmentOf({ amputated, bound, spells, nursed }: WoundHistory): string {
  const surgery = amputated ? `amputated${byWhom(bound?.by)}` : bound && `bound${byWhom(bound.by)}`;
  const cast = new Set(spells.map(castingText));
  const all = [surgery, ...cast, nursed && `nursed${byWhom(nursed.by)}`].filter((each) => each !== undefined);
  return capitalise(all.join('; ') || 'time alone');
}

function lastingOf({ effect, penalties }: Scar): ScarStory['lasting'] {
  const numbers = penaltiesText(penalties ?? {}).join(', ');
  const text = effect && numbers ? `${effect} (${numbers})` : (effect ?? numbers);
  return text ? { effect, penalties, text: capitalise(text) } : null;
}

/** Each of a character's scars, with its story, as the audience may know it. */
export function scarStoriesOf(campaign: Campaign, whole: Life, audience: Audience): ScarStory[] {
  const life = lifeKnownTo(audience, whole);
  const { scars } = life.now;
  if (scars.length === 0) return [];
  const { calendar, nights } = campaign;
  const [woundHistories, scarHistories] = [woundHistoriesOf(life), scarHistoriesOf(life)];
  // The name at enrolment, so that a renaming rewrites no description.
  const firstName = life.stateAfter(1).name;
  const spanOf = (seconds = 0) =>
    seconds > 0 ? elapsedText(seconds, calendar.units, campaign.rules().roundSeconds) : undefined;

  return scarMarksOf(scars).map((mark, index) => {
    const scar = scars[index] as Scar;
    const { woundedAt, location, by, grade } = scar;
    const history = scar.wound === undefined ? undefined : woundHistories.get(scar.wound);
    const { place: appeared = 0, gone = [], restored = [] } = scarHistories.get(scar.id) ?? {};
    const place = history?.place ?? appeared;
    const begun = nights[countWhile(nights, ({ firstEntry }) => firstEntry <= place) - 1];
    const night = woundedAt !== undefined && place <= (begun?.lastEntry ?? Infinity) && begun;
    const seconds = (history && mendingTimeOf(history)) ?? 0;
    const [took, deadFor] = [spanOf(seconds), spanOf(history?.deadFor)];
    const madeGood = gone.length === 0 ? restored.at(-1) : undefined;
    const restorationText = ({ part, at, spell, by: caster }: Restoration) =>
      [
        scar.both && capitalise(placeName(part)),
        formatDate(calendar, at),
        spell && `by ${castingText({ spell, by: caster })}`,
      ]
        .filter(Boolean)
        .join(', ');
    const facts = {
      When: woundedAt === undefined ? 'Before the campaign' : formatDate(calendar, woundedAt),
      'Game night': night && [night.number, night.title].filter(Boolean).join(', '),
      By: by,
      Injury: scar.lost && capitalise(scar.name ?? history?.wound.name ?? ''),
      Wound: history && grade && capitalise(grade),
      Treatment: history && treatmentOf(history),
      'Closed in': took,
      'Lay dead': deadFor,
      Restored: restored.map(restorationText).join('; '),
    };
    const composed = () =>
      describeScar(scar, {
        seed: `${firstName}|${location}|${woundedAt ?? scar.at}|${scar.damageType}|${by}`,
        season: woundedAt === undefined ? undefined : calendar.dateOf(woundedAt).monthName,
        // Binding a stump closes it at once under some rules, which is no tale of mending.
        took: seconds >= calendar.units.day ? took : undefined,
        spell: history?.spells[0]?.spell,
        boundBy: history?.bound?.by,
        nursed: history?.nursed !== undefined,
        fever: history?.fever,
        amputated: history?.amputated,
        deadFor,
        restoredBy: madeGood && (madeGood.spell ?? 'Magic'),
      });
    return {
      id: scar.id,
      mark,
      title: scarTitle(scar, history?.wound, madeGood !== undefined),
      description: scar.description || composed(),
      moved: movedSpotOf(scar) !== undefined,
      lasting: lastingOf(scar),
      at: woundedAt ?? null,
      facts: Object.entries(facts).flatMap(([label, text]) => (text ? [{ label, text }] : [])),
    };
  });
}
