import type { Calendar } from '@shared/calendar/calendar';
import { formatDate, formatTime } from '@shared/calendar/format';
import type { Audience } from '@shared/protocol/request';
import type { Line, Tone } from '@shared/protocol/story';
import type { Instant } from '@shared/time';
import { elapsedText, listOf, spaced } from '@shared/words';
import { holdsSecrets, knownEvent, knownTo, tellsGmMore } from '../model/audience';
import { FIRST_PARTY } from '../model/clocks';
import type { CampaignEvent, CampaignEventOf, Night, Note } from '../model/campaign-events';
import { isRest, type CharacterEvent } from '../model/events';
import type { LifeStep } from '../model/life';
import { rulesLabel } from '../rules/house-rules';
import type { Ruleset } from '../rules/schema';
import { has, stop, type Scene, type Sentence } from './scene';
import { sentenceFor } from './sentences';
import { workingOf } from './working';

/** A campaign, or a draft of one. */
interface NarrationContext {
  readonly calendar: Calendar;
  readonly rulesId: number;
  rules(id: number): Ruleset;
}

const GRAVITY: Tone[] = ['plain', 'heal', 'harm', 'death'];

/** A blow reads: who struck, the table's own words, the wound, what else it did, and last a death. */
const READING_ORDER: Partial<Record<CharacterEvent['type'], number>> = {
  struck: -3,
  fightEnded: -3,
  woundOpened: -1,
  died: 1,
  ruled: 2,
};

function inTellingOrder(events: CharacterEvent[]): CharacterEvent[] {
  if (events.length < 2) return events;
  const isBlow = events.some(({ type }) => type === 'struck');
  const rankOf = (event: CharacterEvent) =>
    isBlow && event.type === 'tableRolled' && event.text !== undefined ? -2 : (READING_ORDER[event.type] ?? 0);
  return events.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export const dated = (calendar: Calendar, at: Instant) => ({
  at,
  date: formatDate(calendar, at),
  time: formatTime(calendar, at),
});

/** A happening's open or secret line before its sentences, with the dice that belong to it if `working` is wanted. */
function blankLine(scene: Scene, working: boolean, secret?: true): Line {
  const { happening, calendar, rules } = scene;
  const { at, character, dice = [] } = happening;
  const rolls = working ? dice.filter((roll) => !roll.secret === !secret) : [];
  return {
    at,
    date: formatDate(calendar, at),
    time: formatTime(calendar, at),
    character,
    text: '',
    tone: 'plain',
    routine: true,
    secret,
    working: rolls.map((roll) =>
      workingOf(roll, rules, roll.name === 'table' ? has(scene, 'tableRolled')?.result : undefined),
    ),
  };
}

/** Adds a sentence to a line, which takes the gravest tone among its sentences and is routine only if all are. */
function extend(line: Line, { text, tone = 'plain', routine }: Sentence): void {
  line.text = line.text ? `${line.text} ${text}` : text;
  if (GRAVITY.indexOf(tone) > GRAVITY.indexOf(line.tone)) line.tone = tone;
  if (!routine) line.routine = undefined;
}

/**
 * A happening in words: one line that can be read aloud, and for the GM a second with whatever is secret.
 * Pass `working: false` where only the sentences are wanted, as in a search index.
 */
export function narrate(
  context: NarrationContext,
  { happening, before, after }: LifeStep,
  audience: Audience,
  { working = true } = {},
): Line[] {
  const { calendar } = context;
  const rules = context.rules(after.rules);
  const scene: Scene = { happening, before, after, calendar, rules };
  const seen: Scene =
    holdsSecrets(before) || holdsSecrets(after)
      ? { happening, before: knownTo('players', before), after: knownTo('players', after), calendar, rules }
      : scene;
  let open: Line | undefined;
  let hidden: Line | undefined;
  for (const event of inTellingOrder(happening.events)) {
    const known = knownEvent(event);
    const aloud = known && sentenceFor(seen, known);
    if (aloud) extend((open ??= blankLine(scene, working)), aloud);
    const aside = audience === 'gm' && (!known || tellsGmMore(event)) && sentenceFor(scene, event);
    if (aside) extend((hidden ??= blankLine(scene, working, true)), aside);
  }
  return [open, hidden].filter((line) => line !== undefined);
}

/** Even a scratch is part of a fight's story. */
export const isWorthTelling = ({ routine, tone }: Line) => !routine || tone === 'harm';

/** Most of a long life is this, and it can be passed over without putting it into words. */
export const isNeverWorthTelling = (event: CharacterEvent) => event.type === 'fightEnded' || isRest(event);

export const momentOfNight = ({ night, change }: CampaignEventOf<'nightRecorded'>) =>
  (change === 'started' ? undefined : night.to) ?? night.from;

export const nightTitle = ({ number, title }: Night) => `Game night ${number}${title ? `: ${title}` : ''}`;

/** A note as it falls on one date. Undefined where the audience may not see it. */
export function noteLine(calendar: Calendar, note: Note, audience: Audience, at = note.at): Line | undefined {
  if (note.secret && audience !== 'gm') return undefined;
  return {
    ...dated(calendar, at),
    character: note.character,
    text: note.text,
    tone: 'note',
    secret: note.secret,
    working: [],
  };
}

/** What happened to the campaign as a whole, in words. Undefined where there is nothing to tell this audience. */
export function narrateEvent(context: NarrationContext, event: CampaignEvent, audience: Audience): Line | undefined {
  const { calendar } = context;
  const line = (at: Instant, text: string, routine?: boolean): Line => ({
    at,
    date: formatDate(calendar, at),
    time: formatTime(calendar, at),
    text,
    tone: 'plain',
    routine,
    working: [],
  });
  switch (event.type) {
    case 'timePassed': {
      const span = elapsedText(event.to - event.from, calendar.units, context.rules(context.rulesId).roundSeconds);
      return line(
        event.to,
        stop(
          `${span} ${span.startsWith('1 ') ? 'passes' : 'pass'}${event.party === FIRST_PARTY ? '' : ` for ${event.party}`}`,
        ),
        true,
      );
    }
    case 'noteWritten':
      return noteLine(calendar, event.note, audience);
    case 'noteRemoved':
      return audience === 'gm' ? { ...line(event.note.at, 'A note is removed.', true), secret: true } : undefined;
    case 'nightRecorded': {
      const { night, change } = event;
      const verb = { started: 'begins', ended: 'ends', edited: 'is amended' }[change];
      return line(momentOfNight(event), `Game night ${night.number} ${verb}.`, true);
    }
    case 'rulesAdopted': {
      const { ruleset, options } = event.adoption;
      const chosen = Object.entries(options).flatMap(([name, value]) =>
        value === false ? [] : [value === true ? spaced(name) : `${spaced(name)} ${value}`],
      );
      return line(
        event.at,
        `The rules are now ${rulesLabel(ruleset, 'name')}${chosen.length > 0 ? `, with ${listOf(chosen)}` : ''}.`,
      );
    }
    case 'calendarAdopted':
      return line(event.at, stop(`The calendar is now ${event.calendar.name}`));
    case 'settingsChanged':
      return line(event.at, 'The campaign’s settings are changed.', true);
    case 'partyFounded':
    case 'realDaysCounted':
      return undefined;
  }
}
