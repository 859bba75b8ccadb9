import type { CharacterStatus, DateJson, Status } from '@shared/protocol/status';
import { plural, spaced } from '@shared/words';

export interface StatusWording {
  /** The status's date, as the calendar writes it. */
  heading: string;
  span(seconds: number): string;
}

const dayText = ({ day, month, year }: DateJson) => `${day} ${month} ${year}`;
const left = (days: number | null) => (days === null ? null : `${plural(days, 'day')} left`);
const joined = (...parts: (string | null | false)[]) => parts.filter(Boolean).join(', ');

/** The status for a terminal: the hurt first, each with their troubles, then a line each for the rest. */
export function statusText(status: Status, wording: StatusWording): string {
  const living = status.characters.filter(({ alive }) => alive);
  const playing = living.filter(({ retired }) => !retired);
  const isFree = ({ fit, projects }: CharacterStatus) => fit && projects.every(({ finished }) => finished);
  const name = (character: CharacterStatus) =>
    dayText(character.date) === dayText(status.date)
      ? character.name
      : `${character.name} (on ${dayText(character.date)})`;
  const roll = (label: string, names: string[]) => names.length > 0 && `${label}: ${names.join(', ')}`;

  const paragraphs = [
    wording.heading,
    status.characters.length === 0 && 'Nobody is in this campaign yet.',
    ...playing
      .filter((character) => !isFree(character))
      .sort((a, b) => (a.diesIn ?? Number.MAX_VALUE) - (b.diesIn ?? Number.MAX_VALUE))
      .map((character) =>
        [`${name(character)}: ${condition(character)}`, ...troubles(character, wording)].join('\n  '),
      ),
    [
      roll('Fit', playing.filter(isFree).map(name)),
      roll(
        'Retired',
        living.filter(({ retired }) => retired).map(({ name }) => name),
      ),
      roll(
        'Dead',
        status.characters.filter(({ alive }) => !alive).map(({ name }) => name),
      ),
    ]
      .filter(Boolean)
      .join('\n'),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

const condition = ({ hp, maxHp, hpCap, conditions }: CharacterStatus) =>
  joined(`${hp}/${maxHp} hp${hpCap < maxHp ? ` (at most ${hpCap})` : ''}`, ...conditions.map(spaced));

function troubles(character: CharacterStatus, wording: StatusWording): string[] {
  const { diesIn, wounds, infections, projects, lost } = character;
  return [
    ...(diesIn === null ? [] : [`DIES in ${wording.span(diesIn)}`]),
    ...wounds.map(
      (wound) =>
        `Wound ${wound.number}: ${joined(wound.name, wound.grade, wound.bleeding && 'bleeding', left(wound.daysLeft))}`,
    ),
    ...infections.map(({ stage, daysLeft }) => `Infection: ${joined(stage, left(daysLeft))}`),
    ...projects
      .filter(({ finished }) => !finished)
      .map(
        ({ name, daysDone, days, paused }) =>
          `${name}: ${joined(`${daysDone} of ${plural(days, 'day')}`, paused && 'paused')}`,
      ),
    ...(lost.length > 0 ? [`Lost: ${lost.map(spaced).join(', ')}`] : []),
  ];
}
