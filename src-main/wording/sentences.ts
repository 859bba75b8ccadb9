import { isCounted, placeName } from '@shared/body';
import { formatDate } from '@shared/calendar/format';
import type { Instant } from '@shared/time';
import { capitalise, listOf, plural, possessive, spaced } from '@shared/words';
import { own } from '@shared/records';
import { sameLetters } from '@shared/spelling';
import { isInPlay, type Plan } from '../model/character';
import type { CharacterEvent, EventOf } from '../model/events';
import { afflicted, afflictionChanged, afflictionEnded } from './affliction-sentences';
import { careSet } from './care';
import { ofCause } from './character-phrases';
import { conditionBegan, conditionEnded } from './condition-sentences';
import { adjusted, adjustmentEnded, dyingChanged, namesLastingHurt, partLost, scarred } from './hurt-sentences';
import { harm, has, heal, routine, stop, type Scene, type Sentence } from './scene';
import { spellCast, struck, treated, woundChanged, woundClosed, woundOpened } from './wound-sentences';

// The sentence for each thing that can happen to a character, written once for the window, scripts and exports.

function hpChanged(scene: Scene, event: EventOf<'hpChanged'>): Sentence | undefined {
  const { hp, below = 0, cause, reason } = event;
  const { name, sheet } = scene.after;
  let from: { hp: number; below?: number } = scene.before;
  for (const earlier of scene.happening.events) {
    if (earlier === event) break;
    if (earlier.type === 'struck' || earlier.type === 'hpChanged') from = earlier;
  }
  const change = hp - below - (from.hp - (from.below ?? 0));
  const moved = `${name} ${change < 0 ? 'loses' : 'regains'} ${Math.abs(change)} hp (${below ? `${below} below 0` : `${hp}/${sheet.maxHp}`})`;
  switch (cause) {
    case 'rest':
      return { text: `${moved}.`, tone: 'heal', routine: true };
    case 'rally':
      if (has(scene, 'dyingEnded') ?? has(scene, 'downSet')) return heal(`${name} is brought to ${hp} hp.`);
      return heal(`${has(scene, 'tableRolled')?.result ?? 'A rally'}: ${moved}.`);
    case 'spell':
      return heal(`${moved}.`);
    case 'ruling':
      return { text: stop(reason?.trim() ? `${moved}: ${reason}` : moved), tone: change < 0 ? 'harm' : 'heal' };
    case 'harm':
      return { text: `${moved}.`, tone: 'harm', routine: below > 0 };
    case 'collapse':
      return harm(`${name} collapses.`);
    case 'cap':
    case 'sheet':
      return undefined;
  }
}

const SHEET_WORDS = { level: 'level', maxHp: 'maximum hp', con: 'Constitution', dex: 'Dexterity', class: 'class' };

/** One edit can do several things, and each is told. */
function sheetChanged({ before, after }: Scene): Sentence | undefined {
  if (before.rules !== after.rules) return undefined;
  const { sheet, name } = after;
  const renamed = before.name !== name;
  const levelled = sheet.level > before.sheet.level;
  const changes = (Object.keys(SHEET_WORDS) as (keyof typeof SHEET_WORDS)[])
    .filter((field) => sheet[field] !== before.sheet[field] && !(levelled && (field === 'level' || field === 'maxHp')))
    .map((field) => `${SHEET_WORDS[field]} ${sheet[field] ?? 'none'}`);
  const amended = `${possessive(name)} sheet is amended`;
  const told = [
    renamed && `${before.name} is now called ${name}`,
    levelled && `${name} reaches level ${sheet.level}, with ${plural(sheet.maxHp, 'hit point')}`,
    sheet.helmet !== before.sheet.helmet && `${name} ${sheet.helmet ? 'puts on a helmet' : 'goes bare-headed'}`,
    changes.length > 0 && `${amended}: ${listOf(changes)}`,
  ].filter((text) => text !== false);
  const text = (told.length > 0 ? told : [amended]).map(stop).join(' ');
  if (levelled) return heal(text);
  return renamed ? { text } : routine(text);
}

const planName = ({ what }: Plan) => ({ care: 'care', resting: 'rest', active: 'activity' })[what];
const spellName = ({ rules }: Scene, key: string) => own(rules.spells, key)?.name ?? spaced(key);

function projectChanged(scene: Scene, { project, change }: EventOf<'projectChanged'>): Sentence {
  const { name } = scene.after;
  const cost =
    project.dailyCost > 0 ? `, at a cost of ${(project.days * project.dailyCost).toLocaleString('en')} gp` : '';
  const left = plural(Math.ceil(project.left / scene.calendar.units.day), 'day');
  const text = {
    started: `${name} ${project.due === null ? 'will take up, once able,' : 'takes up'} ${project.name}: ${left}.`,
    paused: `${name} has to break off ${project.name}, with ${left} to go.`,
    resumed: `${name} goes back to ${project.name}, with ${left} to go.`,
    finished: stop(`${name} finishes ${project.name}${cost}`),
  }[change];
  return { text, tone: change === 'finished' ? 'heal' : 'plain' };
}

const date = ({ calendar }: Scene, at: Instant) => formatDate(calendar, at);

export function sentenceFor(scene: Scene, event: CharacterEvent): Sentence | undefined {
  const { name } = scene.after;
  switch (event.type) {
    case 'enrolled':
      return {
        text: `${name}${event.sheet.class ? `, a level ${event.sheet.level} ${event.sheet.class},` : ''} joins the campaign.`,
      };
    case 'sheetChanged':
      return sheetChanged(scene);
    case 'retired':
      return { text: `${name} retires.` };
    case 'returned':
      return { text: `${name} returns to the adventuring life.` };
    case 'partyChanged':
      // The dead and the retired stay on their party's books when it merges or is renamed.
      return event.inTransit || !isInPlay(scene.after)
        ? undefined
        : { text: event.party === null ? `${name} stays behind.` : stop(`${name} joins ${event.party}`) };
    case 'struck':
      return struck(scene, event);
    case 'tableRolled': {
      const wound = has(scene, 'woundOpened')?.wound;
      if (event.text && wound?.name && !wound.stump && sameLetters(event.text, wound.name)) return undefined;
      if (event.text ?? has(scene, 'downSet')) return { text: stop(event.text ?? event.result) };
      const told = ['woundOpened', 'conditionBegan', 'hpChanged', 'dyingChanged', 'died'] as const;
      const isTold = told.some((type) => has(scene, type)) || namesLastingHurt(scene, event.result);
      return isTold ? undefined : { text: stop(event.result) };
    }
    case 'fightEnded':
      return has(scene, 'hpChanged') ? undefined : routine(stop(`The fight is over for ${name}`));
    case 'helmetLost':
      return harm('The helmet is lost.');
    case 'hpChanged':
      return hpChanged(scene, event);
    case 'woundOpened':
      return woundOpened(scene, event.wound);
    case 'woundChanged':
      return woundChanged(scene, event);
    case 'woundClosed':
      return woundClosed(scene, event);
    case 'treated':
      return treated(scene, event);
    case 'spellCast':
      return spellCast(scene, event);
    case 'partLost':
      return partLost(scene, event);
    case 'partRestored':
      return heal(`${possessive(name)} ${placeName(event.part)} ${isCounted(event.part) ? 'are' : 'is'} restored.`);
    case 'aidFitted':
      return {
        text: event.aid
          ? `${name} gets about on a ${spaced(event.aid)}.`
          : `${name} does without the ${spaced(scene.before.aid ?? 'crutch')}.`,
      };
    case 'infectionResisted':
      return routine('The wound is clean.');
    case 'afflicted':
      return afflicted(scene, event);
    case 'afflictionChanged':
      return afflictionChanged(scene, event);
    case 'afflictionEnded':
      return afflictionEnded(scene, event);
    case 'adjusted':
      return adjusted(scene, event);
    case 'adjustmentEnded':
      return adjustmentEnded(scene, event);
    case 'downSet':
      return event.down
        ? harm(`${name} lies unconscious, and nobody will know how badly hurt until they are tended.`)
        : undefined;
    case 'dyingChanged':
      return dyingChanged(scene, event);
    case 'dyingEnded':
      return heal(`${name} is out of danger.`);
    case 'awaySet':
      if (!event.away) return heal(`${name} is back.`);
      return {
        text: stop(
          `${name} is away${event.away.until === null ? '' : ` until ${date(scene, event.away.until)}`}: ${event.away.why}`,
        ),
      };
    case 'placeSet':
      return routine(
        event.place ? stop(`${name} is at ${event.place}`) : `${name} has left ${scene.before.place ?? 'their place'}.`,
      );
    case 'conditionBegan':
      return conditionBegan(scene, event);
    case 'conditionEnded':
      return conditionEnded(scene, event);
    case 'scarred':
      return scarred(scene, event);
    case 'scarEdited':
      return routine(`The record of ${possessive(name)} scar on the ${placeName(event.scar.location)} is amended.`);
    case 'scarRemoved':
      return routine(`One of ${possessive(name)} scars is gone.`);
    case 'questionAsked': {
      // A row asks about its own words, or the part that no effect covers, which may have been cut short.
      const asked = event.question.text.toLowerCase().replace(/…$/, '');
      const isReadOut = scene.happening.events.some(
        (one) => one.type === 'tableRolled' && one.text?.toLowerCase().includes(asked),
      );
      return { text: isReadOut ? 'The GM says what comes of it.' : event.question.text };
    }
    case 'questionSettled':
      return has(scene, 'conditionBegan') ? undefined : routine(`The GM settles the question about ${name}.`);
    case 'died':
      return { text: stop(`${name} dies${ofCause(event.cause)}`), tone: 'death' };
    case 'revived':
      return heal(`${name} returns from the dead.`);
    case 'activitySet':
      return routine(event.activity === 'resting' ? `${name} rests.` : `${name} is up and active.`);
    case 'careSet':
      return careSet(scene, event);
    case 'projectChanged':
      return projectChanged(scene, event);
    case 'projectAbandoned':
      return { text: stop(`${name} gives up ${event.name}`) };
    case 'planned': {
      const { plan } = event;
      return plan.begun
        ? undefined
        : routine(
            `${capitalise(planName(plan))} is planned for ${name} from ${date(scene, plan.from)} to ${date(scene, plan.to)}.`,
          );
    }
    case 'planEnded':
      return event.cancelled ? routine(`A plan for ${name} is called off.`) : undefined;
    case 'orderGiven': {
      const { spell, perDay } = event.order;
      const times = ['once', 'twice'][perDay - 1] ?? `${perDay} times`;
      return { text: `${name} will cast ${spellName(scene, spell)} ${times} a day, where it does most good.` };
    }
    case 'orderDrawnOn':
      return undefined;
    case 'orderCancelled':
      return { text: `${name} stops casting ${spellName(scene, event.spell)} each day.` };
    case 'ruled':
      return { text: stop(`The GM’s reason: ${event.reason}`) };
  }
}
