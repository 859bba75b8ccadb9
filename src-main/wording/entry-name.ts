import type { Audience } from '@shared/protocol/request';
import { elapsedText, listOf } from '@shared/words';
import type { Campaign } from '../model/campaign';
import type { Entry } from '../model/journal';

/** WHO stands for those whom it was done to. */
const ENTRY_NAMES: Record<Entry['type'], string> = {
  addCharacter: 'adding WHO',
  editCharacter: 'the change to WHO',
  retire: 'retiring WHO',
  returnToPlay: 'the return to play of WHO',
  hit: 'the hit on WHO',
  treat: 'treating WHO',
  cast: 'the spell on WHO',
  amputate: 'the amputation on WHO',
  setActivity: 'the change of rest for WHO',
  setCare: 'the change of care for WHO',
  adjustHp: 'the change of hit points for WHO',
  inflict: 'the wound to WHO',
  infect: 'the infection of WHO',
  afflict: 'the affliction of WHO',
  endAffliction: 'ending an affliction of WHO',
  revealAffliction: 'telling players what ails WHO',
  adjustAbility: 'the drain or gain for WHO',
  endAdjustment: 'ending a drain or gain for WHO',
  setAway: 'the leaving or return of WHO',
  setPlace: 'the change of place for WHO',
  setDue: 'the change of a due date for WHO',
  closeWound: 'closing a wound of WHO',
  endInfection: 'ending an infection of WHO',
  addCondition: 'the condition on WHO',
  removeCondition: 'ending a condition of WHO',
  dismissQuestion: 'the decision for WHO',
  fitAid: 'the peg leg or crutch for WHO',
  kill: 'the death of WHO',
  revive: 'reviving WHO',
  addScar: 'the scar on WHO',
  editScar: 'the change to a scar on WHO',
  removeScar: 'removing a scar from WHO',
  startProject: 'the project for WHO',
  abandonProject: 'abandoning a project of WHO',
  plan: 'the plan for WHO',
  cancelPlan: 'cancelling a plan for WHO',
  giveOrder: 'the standing order for WHO',
  cancelOrder: 'cancelling a standing order for WHO',
  moveCharacter: 'moving WHO',
  endCombat: 'the end of the fight',
  advance: 'the advance',
  catchUp: 'the catching up',
  mergeParties: 'the merging or renaming of a party',
  note: 'the note',
  removeNote: 'removing the note',
  startNight: 'the start of the game night',
  endNight: 'the end of the game night',
  editNight: 'the change to the game night',
  changeSettings: 'the change of settings',
  changeRules: 'the change of rules',
  changeCalendar: 'the change of calendar',
  strike: 'the striking out',
  edit: 'the correction',
  batch: 'the last changes',
  undo: 'the undoing',
  redo: 'the redoing',
};

const MOST_NAMED = 3;

/** A few words for an entry, to follow "Undo". Players are not told what it was. */
export function entryName(campaign: Campaign, entry: Entry, audience: Audience): string {
  if (audience !== 'gm') return 'the last entry';
  const changes = (entry.events ?? []).flatMap((event) => (event.type === 'nightRecorded' ? event.change : []));
  if (changes.includes('started')) return changes.includes('ended') ? 'the game night' : ENTRY_NAMES.startNight;
  const passed = entry.events?.find((event) => event.type === 'timePassed');
  if (passed && (entry.type === 'advance' || entry.type === 'catchUp')) {
    return `the advance of ${elapsedText(passed.to - passed.from, campaign.calendar.units, campaign.rules().roundSeconds)}`;
  }
  const acts = (entry.happenings ?? []).filter((happening) => happening.act && happening.entry === entry.n);
  const [sole, ...others] = new Set(acts.flatMap(({ act }) => act?.type ?? []));
  const type = entry.type === 'batch' && sole && others.length === 0 ? sole : entry.type;
  const names = new Set(
    acts.flatMap(({ character, act }) =>
      act?.type === 'addCharacter' ? act.name : (campaign.lives.get(character)?.now.name ?? []),
    ),
  );
  const who = names.size > MOST_NAMED ? `${names.size} characters` : listOf([...names]) || 'a character';
  return ENTRY_NAMES[type].split('WHO').join(who);
}
