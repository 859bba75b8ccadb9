import type { Calendar } from '@shared/calendar/calendar';
import { moonsAt } from '@shared/calendar/sky';
import type { DayEvent } from '@shared/protocol/calendar';
import { after, later, type Instant } from '@shared/time';
import { possessive } from '@shared/words';
import { hasSymptoms, lastDayOf, type Affliction } from '../../model/affliction';
import type { Character, Plan } from '../../model/character';
import type { Snapshot } from '../../model/snapshot';
import { ailmentsOf } from '../../wording/ailments';
import { carerOf } from '../../wording/care';
import { dueOf } from '../ward/due';

// What is still to come for one character. Give it them as the audience knows them.

/** The affliction as it will be in each later stage, as far as no save decides. */
function laterStages(affliction: Affliction): Affliction[] {
  const { stages, due, bout = 0, secret } = affliction;
  const [{ save }, next, ...rest] = stages;
  if (save || due === null || next?.seconds === undefined) return [];
  const then: Affliction = {
    ...affliction,
    stages: [next, ...rest],
    due: after(due, next.seconds),
    bout: (next.hidden ?? false) || secret ? undefined : bout,
  };
  return [then, ...laterStages(then)];
}

/** The Ward looks only to the next change, but a month has room for an affliction's whole course. */
const laterChanges = (character: Character) =>
  character.afflictions.flatMap((affliction) =>
    ailmentsOf({ ...character, afflictions: laterStages(affliction) }).flatMap(({ kind, next }) =>
      kind === 'affliction' && next?.announce
        ? { at: next.at, text: next.announce(character.name), secret: next.secret || !hasSymptoms(affliction) }
        : [],
    ),
  );

function planned(name: string, plan: Plan) {
  const { what, from, to, begun } = plan;
  const carer = carerOf(plan);
  const [begins, ends] = {
    care: [`goes into the care of ${carer}`, `leaves the care of ${carer}`],
    resting: ['begins to rest', 'has rested as planned'],
    active: ['is up and about', 'has been up and about as planned'],
  }[what];
  return [...(begun ? [] : [{ at: from, text: `${name} ${begins}` }]), { at: to, text: `${name} ${ends}` }];
}

export function fallingDue({ character }: Snapshot): DayEvent[] {
  if (character.death) return [];
  const others = [...laterChanges(character), ...character.plans.flatMap((plan) => planned(character.name, plan))];
  return [
    ...dueOf(character).map(({ at, text, mortal, secret }): DayEvent => ({
      at,
      text,
      tone: mortal ? 'death' : secret ? 'plain' : 'heal',
      secret,
      due: true,
    })),
    ...others.map((event): DayEvent => ({ secret: false, ...event, tone: 'plain', due: true })),
  ];
}

/** The full moons from their today for as long as the affliction lasts. Players' afflictions never have `fullMoons`. */
export function fullMoons(calendar: Calendar, { character, now }: Snapshot, from: Instant, to: Instant): DayEvent[] {
  if (character.death) return [];
  const events: DayEvent[] = [];
  for (const affliction of character.afflictions.filter((one) => one.fullMoons)) {
    const end = (['recovery', 'death'].includes(affliction.ends) ? lastDayOf(affliction) : undefined) ?? to;
    for (let at = calendar.midnight(later(from, now)); at < to && at <= end; at = after(at, calendar.units.day)) {
      const moons = moonsAt(calendar, at);
      for (const { name } of moons.filter(({ peak, phase }) => peak && phase === 'full')) {
        const text = `${moons.length > 1 ? `${name} is full` : 'Full moon'}: ${possessive(character.name)} ${affliction.name}`;
        events.push({ at, text, tone: 'harm', secret: true, due: true });
      }
    }
  }
  return events;
}
