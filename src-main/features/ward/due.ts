import type { Audience } from '@shared/protocol/request';
import type { DeathClock, Help, Upcoming } from '@shared/protocol/ward';
import type { Instant } from '@shared/time';
import { knownTo } from '../../model/audience';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { isHiddenAt, perilsOf, type DeathDue } from '../../model/health';
import { snapshotsOf, type Snapshot } from '../../model/snapshot';
import { ailmentsOf } from '../../wording/ailments';
import { waitText } from '../../wording/spans';
import { helpAgainst, helpWhenDown } from './help';

export type Due = Omit<Upcoming, 'when' | 'party'>;

function deathText({ kind, cause }: DeathDue): string {
  return { bleeding: 'bleeds to death', fatal: 'dies of a fatal wound', dying: 'dies', illness: `dies of ${cause}` }[
    kind
  ];
}

/** The next change in everything that has a clock, soonest first. Give it a character as the audience knows them. */
export function dueOf(character: Readonly<Character>, now = character.at): Due[] {
  const { name, projects, death } = character;
  if (death) return [];
  const due: Due[] = [];
  const add = (at: Instant | null, text: string, marks?: Partial<Due>) => {
    if (at !== null) due.push({ at, text, mortal: false, secret: false, ...marks });
  };
  const [peril] = perilsOf(character);
  if (peril) add(peril.due, `${name} ${deathText(peril)}`, { mortal: true, secret: isHiddenAt(peril, now) });
  for (const { next } of ailmentsOf(character)) {
    if (next?.announce) add(next.at, next.announce(name), { secret: next.secret ?? false });
  }
  for (const project of projects) add(project.due, `${name} finishes ${project.name}`);
  return due.sort((a, b) => a.at - b.at);
}

function clockOf(campaign: Campaign, audience: Audience, { character, now }: Snapshot) {
  const { id, name, down, death } = character;
  const known = knownTo(audience, character);
  const peril = perilsOf(character).find((one) => audience === 'gm' || !isHiddenAt(one, now));
  const clock = (
    left: number,
    cause: DeathClock['cause'],
    words: string,
    wait: string,
    help: Help,
    secret?: boolean,
  ) => ({
    left,
    clock: { character: id, name, cause, text: `${name} ${words} ${wait}`.trimEnd(), wait, help, secret },
  });
  // Treatment that is put off makes the table worse, so it comes before any death that is further off than the table.
  if (down && !death && (!peril || (peril.kind === 'illness' && peril.due > (down.due ?? now))))
    return [
      clock((down.due ?? Number.MAX_VALUE) - now, 'down', 'is down, and not yet tended', '', helpWhenDown(known)),
    ];
  if (!peril) return [];

  const { bout } = character.afflictions.find((one) => one.id === peril.affliction) ?? {};
  const seen = known.afflictions.find((one) => bout !== undefined && one.bout === bout);
  const told = audience === 'gm' ? peril : { ...peril, cause: peril.seeming ?? peril.cause, affliction: seen?.id };
  const left = peril.due - now;
  const secret = isHiddenAt(peril, now) || undefined;
  return [
    clock(left, peril.kind, deathText(told), waitText(campaign, left), helpAgainst(campaign, known, told), secret),
  ];
}

/** Each character's nearest death, as far as the audience knows of one. */
export const deathClocksOf = (campaign: Campaign, audience: Audience): DeathClock[] =>
  snapshotsOf(campaign, 'gm')
    .flatMap((snapshot) => clockOf(campaign, audience, snapshot))
    .sort((a, b) => a.left - b.left)
    .map(({ clock }) => clock);
