import { placeName, type Penalties } from '@shared/body';
import { formatDate } from '@shared/calendar/format';
import type { Sheet } from '@shared/protocol/ledger';
import type { Instant } from '@shared/time';
import { capitalise, listOf, plural, possessive, spaced } from '@shared/words';
import type { Condition, Plan } from '../campaign/character';
import type { CharacterEvent, EventOf } from '../campaign/events';
import { own } from '../rules/rulebook';
import { conditionName } from './describe';
import { agree, harm, has, heal, routine, span, stop, theirWound, type Scene, type Sentence } from './scene';
import { struck, woundChanged, woundClosed, woundOpened } from './wound-sentences';

// The sentence for each thing that can happen to a character, written once for the window, scripts and exports.

export const penaltiesText = (penalties: Partial<Penalties>) =>
  Object.entries(penalties).flatMap(([name, value]) =>
    value
      ? [name === 'movement' ? `−${-value}″ movement` : `−${-value} ${name === 'allRolls' ? 'to all rolls' : name}`]
      : [],
  );

function hpChanged(scene: Scene, { hp, cause, reason }: EventOf<'hpChanged'>): Sentence | undefined {
  const { name, sheet } = scene.after;
  const change = hp - (has(scene, 'struck')?.hp ?? scene.before.hp);
  const moved = `${name} ${change < 0 ? 'loses' : 'regains'} ${Math.abs(change)} hp (${hp}/${sheet.maxHp})`;
  switch (cause) {
    case 'rest':
      return { ...routine(`${moved}.`), tone: 'heal' };
    case 'rally':
      return heal(`${has(scene, 'tableRolled')?.result ?? 'A rally'}: ${moved}.`);
    case 'spell':
      return heal(`${moved}.`);
    case 'ruling':
      return { text: stop(reason?.trim() ? `${moved}: ${reason}` : moved), tone: change < 0 ? 'harm' : 'heal' };
    case 'collapse':
      return harm(`${name} collapses.`);
    case 'cap':
    case 'sheet':
      return undefined;
  }
}

const CONDITION_VERBS: Record<string, string> = { adrenaline: 'is running on adrenaline', shock: 'is in shock' };
const CONDITION_ENDS: Record<string, string> = {
  unconscious: 'comes round',
  'knocked-down': 'is back on their feet',
  disarmed: 'is armed again',
  blinded: 'can see again',
  bedridden: 'is out of bed',
  'out-of-fight': 'is back on their feet',
};

function conditionBegan(scene: Scene, { name, until, fleeting, penalties = {} }: Condition): Sentence {
  const isRuling = !has(scene, 'struck');
  const lead =
    own(CONDITION_VERBS, name) ??
    (isRuling && /\s|^[^a-z]/.test(name) ? `suffers from ${name}` : `is ${conditionName(name)}`);
  const cost = penaltiesText(penalties).join(', ');
  const length =
    typeof until === 'number' && !fleeting ? ` for ${span(scene, until)}` : until === null ? ' for good' : '';
  return harm(`${scene.after.name} ${lead}${cost && ` (${cost})`}${length}.`);
}

const SHEET_WORDS: Partial<Record<keyof Sheet, string>> = {
  maxHp: 'maximum hp',
  con: 'Constitution',
  dex: 'Dexterity',
  class: 'class',
};

function sheetChanged({ before, after }: Scene): Sentence | undefined {
  if (before.rules !== after.rules) return undefined;
  if (before.name !== after.name) return { text: `${before.name} is now called ${after.name}.` };
  const { sheet, name } = after;
  if (sheet.level > before.sheet.level)
    return heal(`${name} reaches level ${sheet.level}, with ${sheet.maxHp} hit points.`);
  if (sheet.helmet !== before.sheet.helmet)
    return routine(`${name} ${sheet.helmet ? 'puts on a helmet' : 'goes bare-headed'}.`);
  const changes = (Object.keys(SHEET_WORDS) as (keyof Sheet)[])
    .filter((field) => sheet[field] !== before.sheet[field])
    .map((field) => `${SHEET_WORDS[field]} ${JSON.stringify(sheet[field] ?? 'none').replaceAll('"', '')}`);
  return routine(`${possessive(name)} sheet is amended${changes.length > 0 ? `: ${listOf(changes)}` : ''}.`);
}

function illnessChanged(scene: Scene, { infection }: EventOf<'illnessChanged'>): Sentence {
  const { name } = scene.after;
  const wasAbed = scene.before.infections.some(({ bout }) => bout === infection.bout);
  if (infection.stage !== 'mild') return harm(`${name} takes to bed with a high fever.`);
  return wasAbed
    ? heal(`${possessive(name)} fever breaks, though the weakness lingers.`)
    : harm(`${name} falls ill with a fever.`);
}

function infected(scene: Scene, { infection }: EventOf<'infected'>): Sentence {
  const { severity, due, course, convalescence } = infection;
  const lasting = (seconds: number) => span(scene, (scene.happening.at + seconds) as Instant);
  const shows = due !== null && due > scene.happening.at ? `shows in ${span(scene, due)} and ` : '';
  const end = severity === 'terminal' ? `kills after ${lasting(course)}` : `lasts ${lasting(course + convalescence)}`;
  return harm(`${scene.after.name} has a ${severity} infection, which ${shows}${end}.`);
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
    finished: `${name} finishes ${project.name}${cost}.`,
  }[change];
  return { text, tone: change === 'finished' ? 'heal' : 'plain' };
}

export function sentenceFor(scene: Scene, event: CharacterEvent): Sentence | undefined {
  const { name } = scene.after;
  const date = (at: Instant) => formatDate(scene.calendar, at);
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
      return event.inTransit
        ? undefined
        : { text: event.party === null ? `${name} stays behind.` : stop(`${name} joins ${event.party}`) };
    case 'struck':
      return struck(scene, event);
    case 'tableRolled': {
      const told = ['woundOpened', 'conditionBegan', 'hpChanged', 'died'] as const;
      return told.some((type) => has(scene, type)) ? undefined : { text: stop(event.result) };
    }
    case 'fightEnded':
      return has(scene, 'hpChanged') ? undefined : routine(`The fight is over for ${name}.`);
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
    case 'treated': {
      if (has(scene, 'partLost')) return event.by ? { text: `${event.by} takes up the saw.` } : undefined;
      const their = theirWound(scene, event.wound);
      const tended = has(scene, 'spellCast')
        ? ''
        : `${event.by ? `${event.by} binds ${their}` : `${agree(their, 'is', 'are')} bound`}.`;
      return event.failed ? harm(`${tended} The bleeding will not stop.`.trim()) : heal(tended);
    }
    case 'spellCast': {
      const on = event.wounds ? listOf(event.wounds.map((number) => theirWound(scene, number))) : name;
      return heal(event.by ? `${event.by} casts ${event.spell} on ${on}.` : `${event.spell} is cast on ${on}.`);
    }
    case 'partLost':
      return event.part === 'sight' ? harm(`${name} is blind for good.`) : undefined;
    case 'partRestored':
      return heal(`${possessive(name)} ${placeName(event.part)} is restored.`);
    case 'aidFitted':
      return {
        text: event.aid
          ? `${name} gets about on a ${spaced(event.aid)}.`
          : `${name} does without the ${spaced(scene.before.aid ?? 'crutch')}.`,
      };
    case 'infectionResisted':
      return routine('The wound is clean.');
    case 'infected':
      return infected(scene, event);
    case 'illnessChanged':
      return illnessChanged(scene, event);
    case 'illnessRedated':
      return {
        text: `This stage of ${possessive(name)} illness now ends on ${date(event.infection.due ?? scene.happening.at)}.`,
      };
    case 'illnessEnded':
      return heal(
        event.bout ? `${name} is over the fever.` : `${possessive(name)} infection is cured before it shows.`,
      );
    case 'conditionBegan':
      return conditionBegan(scene, event.condition);
    case 'conditionEnded': {
      if (has(scene, 'conditionBegan')?.condition.name === event.name) return undefined;
      const ended = scene.before.conditions.find((condition) => condition.name === event.name);
      const lead =
        own(CONDITION_ENDS, event.name) ??
        (/\s|^[^a-z]/.test(event.name) ? `is rid of ${event.name}` : `is no longer ${conditionName(event.name)}`);
      return { ...heal(`${name} ${lead}.`), routine: ended?.fleeting };
    }
    case 'scarred':
      return event.scar.wound === undefined
        ? { text: `${name} bears an old scar on the ${placeName(event.scar.location)}.` }
        : undefined;
    case 'scarEdited':
      return routine(`The record of ${possessive(name)} scar on the ${placeName(event.scar.location)} is amended.`);
    case 'scarRemoved':
      return routine(`One of ${possessive(name)} scars is gone.`);
    case 'questionAsked':
      return { text: event.question.text };
    case 'questionSettled':
      return has(scene, 'conditionBegan') ? undefined : routine(`${name} has no lasting effect from that wound.`);
    case 'died':
      return {
        text: stop(
          scene.happening.events[0] === event && !scene.happening.passing && /^\p{Lu}/u.test(event.cause)
            ? `${name} dies: ${event.cause}`
            : `${name} dies of ${event.cause}`,
        ),
        tone: 'death',
      };
    case 'revived':
      return heal(`${name} returns from the dead.`);
    case 'activitySet':
      return routine(event.activity === 'resting' ? `${name} rests.` : `${name} is up and active.`);
    case 'careSet':
      return event.care
        ? heal(`${name} is in ${possessive(event.by ?? 'a witch')} care, and heals twice as fast.`)
        : { text: `${name} is no longer in care.` };
    case 'projectChanged':
      return projectChanged(scene, event);
    case 'projectAbandoned':
      return { text: stop(`${name} gives up ${event.name}`) };
    case 'planned': {
      const { plan } = event;
      return plan.begun
        ? undefined
        : routine(`${capitalise(planName(plan))} is planned for ${name} from ${date(plan.from)} to ${date(plan.to)}.`);
    }
    case 'planEnded':
      return event.cancelled ? routine(`A plan for ${name} is called off.`) : undefined;
    case 'orderGiven':
      return {
        text: `${name} will cast ${spellName(scene, event.order.spell)} ${plural(event.order.perDay, 'time')} a day, where it does most good.`
          .replace(' 1 time ', ' once ')
          .replace(' 2 times ', ' twice '),
      };
    case 'orderDrawnOn':
      return undefined;
    case 'orderCancelled':
      return { text: `${name} stops casting ${spellName(scene, event.spell)} each day.` };
    case 'ruled':
      return { text: stop(`The GM’s reason: ${event.reason}`) };
  }
}
