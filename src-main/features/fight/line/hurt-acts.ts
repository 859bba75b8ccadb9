import { isCounted, locationOf, SCORE_NAMES, type CountedPart, type Part, type Score } from '@shared/body';
import type { Span } from '@shared/protocol/acts';
import { LIMITS } from '@shared/protocol/limits';
import { after } from '@shared/time';
import { capitalise, spanWords } from '@shared/words';
import { scoreOf } from '../../../engine/adjustments';
import { countLeft } from '../../../engine/maiming';
import { standIn, standInAfter } from '../../../engine/stand-in';
import { conditionName } from '../../../rules/standard-conditions';
import { adjustmentText, partText } from '../../../wording/ailments';
import { spanIn } from '../../../wording/spans';
import type { DescribedAct, LineAct } from './acts';
import { detailsOf, partsIn, scoreIn, type Details, type Length } from './details';
import type { Hurt } from './hurts';
import { LineDice } from './line-dice';
import { textOf, unclear, unquoted } from './tokens';

// What a line does to one character that is neither a blow nor help.

/** A failed save against poison kills, but leaves a cleric this long to undo it. */
const ROUNDS_TO_NEUTRALIZE = 10;
const LENGTH_HINT = 'Give a length such as “3 rounds” or “2d4 turns”';

type HurtOf<Kind> = Extract<Hurt, { is: Kind }>;

class HurtLine {
  readonly dice: LineDice;

  constructor(
    private readonly input: LineAct,
    private readonly details: Details,
  ) {
    this.dice = new LineDice(input.campaign, input.snapshot, this.details.thrown);
  }

  private get rules() {
    return this.input.campaign.rules(this.input.snapshot.character.rules);
  }

  act(hurt: Exclude<Hurt, HurtOf<'table'>>): DescribedAct {
    switch (hurt.is) {
      case 'affliction':
        return this.affliction(hurt);
      case 'own':
        return this.madeUp(hurt);
      case 'poison':
        return this.poison();
      case 'condition':
        return this.condition(hurt);
      case 'loses':
      case 'gains':
      case 'drained':
        return this.loss(hurt.is);
      case 'away':
        return this.away(hurt);
      case 'back':
        if (this.input.parsed.details.length > 0) throw unclear('Coming back takes no more words.');
        return { act: { type: 'setAway', why: null }, text: 'is back' };
      case 'not':
        return this.lift();
    }
  }

  private affliction({ name, rule }: HurtOf<'affliction'>): DescribedAct {
    const { audience, parsed, by } = this.input;
    const isKeptBack = rule.nameKnown === false || rule.stages[0]?.hidden === true;
    const tellsCourse = parsed.groups.some(({ dice }) => dice.length > 0) || Object.keys(parsed.rolls).length > 0;
    if (audience !== 'gm' && (isKeptBack || tellsCourse)) throw unclear('Enter that out of the players’ sight.');
    const about = audience === 'gm' && rule.about ? `. ${rule.about}` : '';
    return { act: { type: 'afflict', name, by, secret: parsed.secret }, text: `has ${name}${this.from()}${about}` };
  }

  private madeUp({ own }: HurtOf<'own'>): DescribedAct {
    const { campaign, snapshot, parsed, by } = this.input;
    const { name, onset, length, ends = 'recovery' } = own;
    if (parsed.details.length > 0)
      throw unclear(`${capitalise(name)} runs as you last described it, and takes no length.`);
    const told = (span: Span) => spanIn(campaign, standIn(campaign, snapshot).secondsOf(span) ?? 0);
    const end = {
      recovery: 'lasts',
      death: 'kills after',
      permanent: 'is for good after',
      ask: 'comes to a head after',
    };
    const course = [
      onset && `shows in ${told(onset)}`,
      length ? `${end[ends]} ${told(length)}` : 'lasts until it is cured',
    ];
    const hidden = parsed.secret && { secret: true, nameKnown: undefined, endKnown: undefined };
    return {
      act: { type: 'afflict', ...own, ...hidden, by },
      text: `has ${name}${this.from(parsed.secret ?? own.secret)}. It ${course.filter(Boolean).join(' and ')}`,
    };
  }

  private poison(): DescribedAct {
    const {
      by,
      parsed: { secret },
    } = this.input;
    const given = this.lengthAlone();
    if (given === 'for good' || (given && !given.lead))
      throw unclear('Does it kill, or wear off? Write “poison in 3 turns” for a death, or “poison for 3 days”.');
    const { span: length, text } = this.span(
      given ?? { count: { count: 0, sides: 0, add: ROUNDS_TO_NEUTRALIZE }, unit: 'rounds' },
    );
    const kills = given?.lead !== 'for';
    const laysUp = (!secret && given?.lead !== 'in') || undefined;
    const ends = kills ? 'death' : 'recovery';
    const act = {
      type: 'afflict',
      name: 'poison',
      kind: 'poison',
      length,
      ends,
      laysUp,
      by,
      secret,
      endKnown: !secret,
    } as const;
    const cure = Object.values(this.rules.spells).find((spell) => spell.ends?.includes('poison'));
    const death = `${laysUp ? 'out of action, and ' : ''}dead in ${text}${cure ? ` without ${cure.name}` : ''}`;
    const course = kills ? death : `${laysUp ? 'laid up' : 'poisoned'} for ${text}`;
    return {
      act,
      text: `fails the save against poison${this.from()}: ${course}${given ? '' : '. For a death at once, write “dies of poison”'}`,
    };
  }

  private condition({ name, laysUp }: HurtOf<'condition'>): DescribedAct {
    const {
      by,
      parsed: { secret },
    } = this.input;
    const length = this.lengthAlone();
    if (!length) throw unclear(`${capitalise(conditionName(name))} for how long? ${LENGTH_HINT}, or “for good”.`);
    const { span, text } = this.spanOrForGood(length);
    return {
      act: { type: 'addCondition', name, ...span, laysUp, secret, reason: by && `from ${by}` },
      text: `${conditionName(name)} for ${text}${secret ? ', unknown to players' : ''}`,
    };
  }

  private lift(): DescribedAct {
    const name = unquoted(this.input.parsed.details);
    if (!name) throw unclear('Which condition is over?');
    return { act: { type: 'removeCondition', name }, text: `no longer ${name}` };
  }

  private loss(verb: 'loses' | 'gains' | 'drained'): DescribedAct {
    const { what, amount } = this.details;
    const score = what.length === 0 && verb === 'drained' ? 'level' : scoreIn(what);
    if (score && !amount && score !== 'level') throw unclear(`How much ${SCORE_NAMES[score]}? Put the number first.`);
    if (score) return this.adjustment(score, verb === 'gains' ? 1 : -1);
    if (/^(hp|hit)$/.test(what[0]?.key ?? ''))
      throw unclear('For damage write -5, and for healing +5. For the maximum, write “5 max hp”.');
    if (verb !== 'loses') throw unclear('Of what? Give the like of “2 str”, “1 level” or “5 max hp”.');
    if (what.length === 0)
      throw unclear('Loses what? Give the like of “left eye”, “2 left fingers” or “2 str 3 days”.');
    return this.part();
  }

  private adjustment(ability: Score, sign: number): DescribedAct {
    const { snapshot, by } = this.input;
    const amount = sign * this.amount();
    const { span, text } = this.spanOrForGood(this.details.length);
    const was = scoreOf(snapshot.character, ability, this.rules);
    const scores = `${was} to ${Math.max(0, was + amount)}`;
    return {
      act: { type: 'adjustAbility', ability, amount, ...span, by },
      text: `${adjustmentText({ score: ability, amount })} (${scores}) for ${text}${this.from()}`,
    };
  }

  private part(): DescribedAct {
    const { campaign, snapshot, by } = this.input;
    const { what, amount, length } = this.details;
    const { parts, several } = partsIn(what);
    const [first] = parts as [Part | CountedPart];
    if (several && !amount) throw unclear(`How many? Put the number first, as in “${partText(first, 2)}”.`);
    const count = amount ? this.amount() : parts.length;
    if (count !== parts.length && !isCounted(first)) throw unclear('Only fingers, toes and teeth are counted.');
    // Of a pair, one may be gone already.
    const [part = first, twin] = parts.filter((one) => countLeft(snapshot.character, one) > 0);
    const { days, weeks, ...shorter } = this.spanOrForGood(length).span ?? {};
    if (Object.keys(shorter).length > 0) throw unclear('Give the time that the wound takes to heal in days or weeks.');
    const losing = (lost: Part | CountedPart) =>
      ({
        type: 'inflict',
        location: locationOf(lost),
        lost,
        count: isCounted(lost) ? count : undefined,
        days,
        weeks,
        by,
      }) as const;
    const act = losing(part);
    const { wounds } = standInAfter(campaign, snapshot, act).state;
    const wound = wounds.find(({ number }) => number > snapshot.character.woundCount);
    const due = (days ?? weeks) && wound?.healing?.due;
    const heals = due ? ` for ${spanIn(campaign, due - snapshot.now)}` : '';
    const hurt = wound
      ? `, ${twin ? 'each ' : ''}with a ${wound.grade ? `${capitalise(wound.grade)} ` : ''}wound${heals}`
      : '';
    const article = isCounted(part) ? '' : part === 'sight' ? 'their ' : 'the ';
    const named = twin ? `both ${what.at(-1)?.key}` : article + partText(part, count);
    return { act, twin: twin && losing(twin), text: `loses ${named}${by ? ` to ${by}` : ''}, for good${hurt}` };
  }

  private away({ why: plain }: HurtOf<'away'>): DescribedAct {
    const { snapshot, by } = this.input;
    const { span, seconds, text } = this.spanOrForGood(this.lengthAlone());
    const why = by ? `${plain === 'captive' ? 'captured' : plain} by ${by}` : plain;
    return {
      act: { type: 'setAway', why, until: seconds === undefined ? undefined : after(snapshot.now, seconds) },
      text: `${why}, and cannot play ${span ? `for ${text}` : 'until they are back'}`,
    };
  }

  private from(secret: boolean | undefined = this.input.parsed.secret): string {
    const { by } = this.input;
    return (by ? `, from ${by}` : '') + (secret ? ', unknown to players' : '');
  }

  private amount(): number {
    const { amount } = this.details;
    const total = amount ? this.dice.total('How many', amount) : 1;
    if (total === 0) throw unclear('That would change nothing.');
    return total;
  }

  private lengthAlone(): Details['length'] {
    const { amount, what, length } = this.details;
    if (amount ?? what[0]) throw unclear(`“${textOf(this.input.parsed.details)}” is no length. ${LENGTH_HINT}.`);
    return length;
  }

  private span({ count, unit }: Length) {
    const { campaign, snapshot } = this.input;
    const total = this.dice.total('How long', count);
    const span: Span = unit === 'months' ? { days: total * this.rules.general.monthDays } : { [unit]: total };
    if (total === 0 || Math.max(...Object.values(span)) > LIMITS.span)
      throw unclear(`A length is from 1 to ${LIMITS.span} ${unit === 'months' ? 'days' : unit}.`);
    return { span, seconds: standIn(campaign, snapshot).secondsOf(span), text: spanWords(total, unit) };
  }

  private spanOrForGood(length: Details['length']): { span?: Span; seconds?: number; text: string } {
    if (typeof length !== 'object') return { text: 'good' };
    if (length.lead === 'in') throw unclear('This begins now. For how long does it last?');
    return this.span(length);
  }
}

export function hurtAct(input: LineAct): DescribedAct {
  const { parsed, amount, audience } = input;
  const { hurt, secret, places, groups } = parsed;
  if (!hurt) throw new Error('The line names no hurt');
  if (amount !== undefined || places.length > 0 || (hurt.is !== 'affliction' && groups.some(({ dice }) => dice[0])))
    throw unclear('One line does one thing. Enter the blow on a line of its own.');
  if (secret && audience !== 'gm') throw unclear('Enter that out of the players’ sight.');
  const details = detailsOf(parsed.details);
  if (details.thrown.length > 0 && groups.some(({ people }) => people.length > 1))
    throw unclear('Whose dice are they? Give each character a line.');
  const line = new HurtLine(input, details);
  const { act, twin, text } = line.act(hurt);
  const { shown, left, working } = line.dice;
  if (left.length > 0) throw unclear(`There is no die here for ${left[0]}.`);
  const reason = [act.reason, working].filter(Boolean).join('; ') || undefined;
  return { act: { ...act, reason }, twin, text, dice: shown };
}
