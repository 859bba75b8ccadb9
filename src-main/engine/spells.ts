import type { CountedPart, Part } from '@shared/body';
import { invalid, Refusal } from '@shared/errors';
import { after, type Instant } from '@shared/time';
import { capitalise, listOf, plural, possessive } from '@shared/words';
import { own } from '@shared/records';
import { hasSymptoms, stageOf, type Affliction } from '../model/affliction';
import type { Character, Healing, Wound } from '../model/character';
import { hpToRegain, isBleeding } from '../model/health';
import { woundName } from '../model/names';
import { diceOf, type Dice } from '../rules/dice-text';
import type { Ruleset, Spell } from '../rules/schema';
import { upgradeHint } from './afflict';
import { changeAffliction, endAffliction, shortenedByCure } from './afflictions';
import { cures } from './cures';
import { stopDying, takesCure } from './dying';
import { playEffects, playSequels } from './effects';
import { rollWaitingTable } from './fight';
import { endMaiming, partsGone, restorePart } from './maiming';
import type { Subject } from './subject';
import { changeHp, impose, revive, setHp } from './vitals';
import { changeWound, closeWound, openWound, paceOf, staunch, stepDown, tryToStaunch } from './wounds';

export interface Casting {
  spell: string;
  wounds?: number[];
  part?: Part | CountedPart;
  by?: string;
}

/** What a spell would do for one wound. Any of these also stops its bleeding. */
type WoundUse = { does: 'ease' } | { does: 'hasten'; healing: Healing } | { does: 'staunch' } | { does: 'lift' };

const noEffect = (message: string) => new Refusal('no-effect', message, { field: 'spell' });

/** A spell's key in a ruleset, from that key or from its name. */
function spellKey(rules: Ruleset, named: string): string | undefined {
  const wanted = named.toLowerCase();
  return Object.entries(rules.spells).find(
    ([key, { name }]) => key === wanted || key === named || name.toLowerCase() === wanted,
  )?.[0];
}

/** A wound answers to the rules that it began under, so its own spells come first. */
export function findSpell(subject: Subject, named: string, wound?: Wound): { key: string; spell: Spell } {
  for (const rules of wound ? [subject.world.rules(wound.rules), subject.rules] : [subject.rules]) {
    const key = spellKey(rules, named);
    const spell = key && own(rules.spells, key);
    if (spell) return { key, spell };
  }
  const known = listOf(Object.keys(subject.rules.spells), 'or');
  throw invalid(`These rules have no spell "${named}". Choose ${known}.${upgradeHint(subject.rules)}`, 'spell');
}

/** How many wounds of this one's grade a casting can take. */
export const reachOf = (spell: Spell, wound: Wound) => (wound.grade && spell.wounds?.[wound.grade]?.heals) ?? 1;

function hastened(subject: Subject, spell: Spell, wound: Wound): Healing | undefined {
  const { healing, grade } = wound;
  if (!healing) return undefined;
  const { day, now } = subject;
  const rules = subject.world.rules(wound.rules);
  const { cures: curing, general } = rules;
  const pace = paceOf(rules, subject.state);
  const left = (healing.due - now) * pace;
  const leaving = (seconds: number, factor: number) =>
    seconds < left ? { ...healing, factor, due: after(now, Math.ceil(Math.max(0, seconds) / pace)) } : undefined;

  const given = grade && spell.wounds?.[grade]?.factor;
  if (given) {
    const factor = curing.stack ? healing.factor * given : Math.min(healing.factor, given);
    const length = (times: number) => Math.ceil(healing.days * times - 1e-9) * day;
    return leaving(left - (length(healing.factor) - length(factor)), factor);
  }
  const speedsBone = curing.speedBones && spell.hp && wound.brokenBone && healing.factor === 1;
  return speedsBone ? leaving(Math.ceil(left / (general.weekDays * day)) * day, 1 / general.weekDays) : undefined;
}

export function useOn(subject: Subject, spell: Spell, wound: Wound): WoundUse | undefined {
  if (wound.peril?.kind === 'fatal') return spell.liftsFatal ? { does: 'lift' } : undefined;
  if (wound.grade && spell.wounds?.[wound.grade]?.heals) return { does: 'ease' };
  const healing = hastened(subject, spell, wound);
  if (healing) return { does: 'hasten', healing };
  const staunches = isBleeding(wound) && spell.hp && spell.level >= (wound.peril?.staunch?.spellLevel ?? 1);
  return staunches ? { does: 'staunch' } : undefined;
}

function checkWounds(spell: Spell, wounds: Wound[]): void {
  const [first] = wounds;
  if (!first) return;
  if (new Set(wounds).size < wounds.length)
    throw invalid('One casting works on different wounds: one is named twice.', 'wounds');
  if (wounds.some(({ grade }) => grade !== first.grade))
    throw invalid('One casting works on wounds of one grade.', 'wounds');
  const reach = reachOf(spell, first);
  if (wounds.length > reach) {
    const kind = first.grade ? `${capitalise(first.grade)} wound` : 'wound';
    throw invalid(`${spell.name} works on ${plural(reach, kind)} at most.`, 'wounds');
  }
}

function castOnWound(subject: Subject, spell: Spell, number: number, scope: string): void {
  let wound = openWound(subject.state, number);
  const use = useOn(subject, spell, wound);
  if (!use)
    throw noEffect(`${spell.name} would do nothing more for ${possessive(subject.state.name)} ${woundName(wound)}.`);
  if (use.does === 'lift') return closeWound(subject, wound, 'healed');
  if (isBleeding(wound)) {
    if (!tryToStaunch(subject, wound, scope, spell.level))
      return subject.emit({ type: 'treated', wound: number, failed: true });
    staunch(subject, wound);
    if (use.does === 'staunch') return;
    wound = openWound(subject.state, number);
  }
  if (use.does !== 'hasten' || use.healing.due <= subject.now) stepDown(subject, wound);
  else changeWound(subject, { ...wound, healing: use.healing }, 'hastened');
}

export function cureDice({ rules, state }: Subject, text: string): Dice {
  const dice = diceOf(text, state.sheet.hitDie);
  return rules.cures.patientHitDie ? { ...dice, sides: state.sheet.hitDie } : dice;
}

export const takesSpellHp = (state: Character) =>
  hpToRegain(state) > 0 && !state.afflictions.some((one) => stageOf(one).barsCures);

/** What the same blow's scar said of an injury for good goes with it. */
function cureAffliction(subject: Subject, affliction: Affliction): void {
  endAffliction(subject, affliction);
  if (affliction.kind !== 'injury') return;
  for (const scar of subject.state.scars) if (scar.name === affliction.name) endMaiming(subject, scar);
}

/** What any healing does first for someone who is down or dying. Says whether its hit points are still to be given. */
export function tendByHealing(subject: Subject, spellLevel = 0): boolean {
  const { state } = subject;
  if (takesCure(state.dying)) stopDying(subject, state.dying);
  playSequels(subject);
  if (!state.down) return true;
  // Healing that brings on the table is spent on it, if that is enough to raise them.
  rollWaitingTable(subject, state.down, { spellLevel });
  return state.hp === 0 && !state.death;
}

/** The rests that a cure shortens are those that they already had. */
function tend(subject: Subject, { level }: Spell): boolean {
  for (const affliction of subject.state.afflictions) {
    const shorter = shortenedByCure(affliction, subject.now);
    if (shorter) changeAffliction(subject, shorter, 'shortened');
  }
  return tendByHealing(subject, level);
}

function castOnCharacter(subject: Subject, spell: Spell, { spell: key, part }: Casting, scope: string): void {
  const { state, now, day } = subject;
  const cure = (dice: Dice) => subject.roll({ scope, name: 'cure', dice, kind: 'blow' }, { atLeast: 0 });
  if (spell.raises && state.death) {
    const { at } = state.death;
    revive(subject, at, subject.rules.general.raisedHp, 'spell');
    const days = spell.raises.bedriddenDays + spell.raises.perDayDead * Math.ceil((now - at) / day);
    if (days > 0) impose(subject, { name: 'bedridden', until: after(now, days * day) });
  }
  if (spell.closesWounds) for (const wound of state.wounds) closeWound(subject, wound, 'healed');
  const givesHp = (spell.hp ?? spell.restoresAllBut) !== undefined && tend(subject, spell);
  if (state.death) return;
  for (const affliction of state.afflictions) if (cures(spell, key, affliction)) cureAffliction(subject, affliction);
  if (spell.liftsFatal && state.dying && !part) stopDying(subject, state.dying);
  if (spell.restoresPart && part) restorePart(subject, part);
  if (givesHp && takesSpellHp(state)) {
    if (spell.hp) changeHp(subject, cure(cureDice(subject, spell.hp)), 'spell');
    if (spell.restoresAllBut) {
      const restored = state.sheet.maxHp - cure(diceOf(spell.restoresAllBut, state.sheet.hitDie));
      setHp(subject, Math.max(state.hp, restored), 'spell');
    }
  }
  if (spell.then)
    playEffects(subject, spell.then, { scope, rules: state.rules, kind: 'blow', spellLevel: spell.level });
}

function couldHelp(state: Character, spell: Spell, { spell: key, part }: Casting, now: Instant): boolean {
  if (state.death) return Boolean(spell.raises);
  const { afflictions, down, dying } = state;
  const needsCure =
    takesSpellHp(state) || down !== null || takesCure(dying) || afflictions.some((one) => shortenedByCure(one, now));
  return Boolean(
    ((spell.hp ?? spell.restoresAllBut) && needsCure) ||
    (spell.closesWounds && state.wounds.length > 0) ||
    afflictions.some((one) => cures(spell, key, one)) ||
    (spell.liftsFatal && dying) ||
    (spell.restoresPart && part) ||
    (spell.then && !spell.raises && !spell.restoresPart),
  );
}

/** Refuses a casting on the whole character that would do nothing for them as `state` has them. */
export function checkCouldHelp(state: Character, spell: Spell, casting: Casting, now: Instant): void {
  if (state.death && !spell.raises) throw noEffect(`${state.name} is dead, and past the help of ${spell.name}.`);
  if (casting.wounds ?? couldHelp(state, spell, casting, now)) return;
  const lasting =
    (spell.ends ?? spell.endsIllness) && state.afflictions.find((one) => hasSymptoms(one) && stageOf(one).forGood);
  const why = lasting ? ` What has become permanent ends only at the GM’s word.` : '';
  throw noEffect(`${spell.name} would do nothing for ${state.name}.${why}`);
}

/** The part that a wound took, if it is still lost. The wound may have closed long ago. */
function takenBy(character: Character, number: number): Casting['part'] {
  const { wounds, scars } = character;
  const open = wounds.find((wound) => wound.number === number);
  const part = open ? (open.took ?? (open.stump && open.location)) : scars.find((scar) => scar.wound === number)?.lost;
  return partsGone(character).find((gone) => gone === part);
}

/** Names the casting's target. A wish with none lifts a fatal wound, or else restores the first part lost. */
export function withTarget<Cast extends Casting>(subject: Subject, casting: Cast): Cast {
  const { state } = subject;
  const [first] = casting.wounds ?? [];
  const wound = state.wounds.find(({ number }) => number === first);
  const { key, spell } = findSpell(subject, casting.spell, wound);
  const keyed = { ...casting, spell: key };
  if (spell.closesWounds || (spell.raises && (state.death ?? !spell.restoresPart)))
    return { ...keyed, wounds: undefined };
  const taken = spell.restoresPart && first !== undefined && takenBy(state, first);
  if (taken) return { ...keyed, wounds: undefined, part: taken };
  if (casting.wounds ?? casting.part) return keyed;
  const fatal = spell.liftsFatal && state.wounds.find(({ peril }) => peril?.kind === 'fatal');
  if (fatal) return { ...keyed, wounds: [fatal.number] };
  return spell.restoresPart && !(spell.liftsFatal && state.dying) ? { ...keyed, part: partsGone(state)[0] } : keyed;
}

export function cast(subject: Subject, casting: Casting, scope: string): void {
  const { state } = subject;
  const wounds = (casting.wounds ?? []).map((number) => openWound(state, number));
  const { spell } = findSpell(subject, casting.spell, wounds[0]);
  checkCouldHelp(state, spell, casting, subject.now);
  checkWounds(spell, wounds);

  subject.emit({ type: 'spellCast', spell: spell.name, wounds: casting.wounds, by: casting.by });
  if (wounds.length === 0) castOnCharacter(subject, spell, casting, scope);
  for (const { number } of wounds) castOnWound(subject, spell, number, scope);
}
