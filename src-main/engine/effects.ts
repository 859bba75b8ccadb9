import { locationOf, regionOf, SCORE_NAMES, type BodyLocation } from '@shared/body';
import { after } from '@shared/time';
import { own } from '@shared/records';
import { UNKNOWN_AILMENT } from '../model/affliction';
import type { Blow, Sequel } from '../model/blow';
import type { Maiming, Scar } from '../model/character';
import { declaredCondition } from '../model/conditions';
import { hasCondition } from '../model/health';
import type { Amount, Timed } from '../rules/amounts';
import { diceOf } from '../rules/dice-text';
import type { Effect, EffectOf, IfTest, Row } from '../rules/effects';
import type { Ruleset } from '../rules/schema';
import { rowFor } from '../rules/tables';
import { adjust, scoreOf } from './adjustments';
import { beginFromRule } from './afflictions';
import type { EffectContext } from './amounts';
import { ANY_AMOUNT, type RollSpec } from './dice';
import { beginDying } from './dying';
import { FormingWound } from './forming-wound';
import { takePart } from './maiming';
import { locate, partTaken, type Pick } from './placing';
import { regain } from './regain';
import type { Subject } from './subject';
import { changeHp, impose, setHp } from './vitals';

/** The one interpreter of every ruleset. */
class Interpreter {
  private readonly rules: Ruleset;
  private location?: BodyLocation;
  private woundsOpened = 0;
  private keysGiven = 0;
  private forming?: FormingWound;
  /** Death is recorded last, so that the wound that caused it is on the record first. */
  private killedBy?: string;

  constructor(
    private readonly subject: Subject,
    private readonly context: EffectContext,
  ) {
    this.rules = subject.world.rules(context.rules);
    this.location = context.location;
  }

  /** A row with words and no effects is for the GM to rule on. */
  run(played: Effect[] | Row): void {
    if (Array.isArray(played)) this.play(played);
    else this.playRow(played, true);
    const seeming = this.context.secret ? UNKNOWN_AILMENT : undefined;
    if (this.killedBy !== undefined) this.subject.emit({ type: 'died', cause: this.killedBy, seeming });
  }

  private play(effects: Effect[] = []): void {
    for (const effect of effects) if (this.killedBy === undefined) this.apply(effect);
  }

  private playRow({ name, text, effects }: Row, isAlwaysTold = false): void {
    if (isAlwaysTold || (text && !this.context.secret)) this.subject.emit({ type: 'tableRolled', result: name, text });
    this.play(text && effects.length === 0 ? [{ do: 'ask', question: text }] : effects);
  }

  private apply(effect: Effect): void {
    const { subject, rules } = this;
    const { state } = subject;
    const { scope, kind } = this.context;
    switch (effect.do) {
      case 'nothing':
        return;
      case 'condition':
        return this.condition(effect);
      case 'die':
        this.killedBy = effect.cause;
        return;
      case 'dying':
        return this.dying(effect);
      case 'regain':
        return regain(subject, effect, this.context);
      case 'raise':
        return setHp(subject, Math.max(state.hp, effect.to), 'rally');
      case 'hurt':
        return changeHp(subject, -this.amount(effect), 'harm');
      case 'collapse':
        return changeHp(subject, -state.hp, 'collapse');
      case 'lower':
        return this.lower(effect);
      case 'loseHelmet':
        return state.sheet.helmet ? subject.emit({ type: 'helmetLost' }) : undefined;
      case 'locate':
        this.location = locate(state, effect, this.context.chosen, this.pick);
        return;
      case 'wound':
        return this.wound(effect);
      case 'losePart':
        return this.losePart(effect);
      case 'scar':
        return this.forming ? this.forming.leave(effect) : subject.emit({ type: 'scarred', scar: this.scar(effect) });
      case 'afflict':
      case 'later':
        return this.afflict(effect);
      case 'save':
        return this.play(
          subject.save({ scope, kind, name: effect.roll }, effect.against, rules) ? effect.pass : effect.fail,
        );
      case 'check':
        return this.check(effect);
      case 'if':
        return this.play(this.holds(effect.when) ? effect.then : effect.else);
      case 'roll': {
        const band = (total: number) => rowFor(effect.rows, total);
        return this.playRow(band(subject.rollAmount(effect, { scope, kind, band }, rules, this.context)));
      }
      case 'ask': {
        const key = `${scope}#${state.questions.length}`;
        return subject.emit({
          type: 'questionAsked',
          question: { key, wound: this.forming?.wound.number, text: effect.question },
        });
      }
      default:
        this.forming?.shape(effect, (length) => this.dueAfter(length));
    }
  }

  private wound({ name, grade, counts, effects, then }: EffectOf<'wound'>): void {
    const { subject, location = 'body' } = this;
    const { scope, damageType, by } = this.context;
    const key = this.woundsOpened++ === 0 ? scope : `${scope}#${this.woundsOpened}`;
    const number = subject.numberFor('wound', key);
    const { state, now: at } = subject;
    const forming = new FormingWound(subject, this.rules, {
      number,
      key,
      rules: state.rules,
      at,
      location,
      name,
      damageType,
      by,
      grade,
      worst: grade,
      holdsBack: 0,
      lasting: [],
      counts,
    });
    this.forming = forming;
    this.play([...effects, ...forming.cellEffects]);
    this.forming = undefined;
    forming.wound.then = this.sequel(then);
    forming.open(this.killedBy === undefined, this.context);
  }

  private losePart(effect: EffectOf<'losePart'>): void {
    const part = partTaken(this.subject.state, effect, this.location, this.pick);
    const loss = { part, both: effect.both, count: effect.count && Math.max(1, this.amount(effect.count)) };
    if (!this.forming) return takePart(this.subject, loss, this.scar(effect));
    // A wound that was given no place is where its loss is.
    this.forming.wound.location = this.location ??= locationOf(part);
    this.forming.take(loss, effect);
  }

  private scar({ name, effect, penalties }: Maiming): Scar {
    const { damageType, by } = this.context;
    const { now } = this.subject;
    return {
      id: this.newKey(),
      location: this.location ?? 'body',
      damageType,
      by,
      name,
      effect,
      penalties,
      woundedAt: now,
      at: now,
    };
  }

  private afflict(effect: EffectOf<'afflict' | 'later'>): void {
    const rule =
      effect.do === 'later'
        ? { kind: 'injury' as const, ends: 'recovery' as const, stages: [{ for: effect.for, then: effect.effects }] }
        : own(this.rules.afflictions ?? {}, effect.name);
    if (!rule || (rule.kind === 'disease' && this.subject.state.sheet.immuneToDisease)) return;
    const { rules, secret } = this.context;
    beginFromRule(this.subject, effect.name, rule, { key: this.newKey(), rules, secret, blow: this.blow });
  }

  private lower({ score, oneIn, for: length, ...amount }: EffectOf<'lower'>): void {
    const present = scoreOf(this.subject.state, score, this.rules);
    const lost = Math.min(present, oneIn ? Math.floor(present / oneIn) : this.amount(amount, 1));
    if (lost <= 0) return;
    const { by, secret } = this.context;
    adjust(this.subject, {
      key: this.newKey(),
      score,
      amount: -lost,
      until: length ? this.dueAfter(length) : null,
      by,
      secret,
    });
    if (lost === present && !length)
      this.killedBy = `the loss of all their ${score === 'level' ? 'levels' : SCORE_NAMES[score]}`;
  }

  private dying({ cause, for: length, deadAtBelow, fatalWounds, rally, needsHp, then }: EffectOf<'dying'>): void {
    const { subject } = this;
    if (subject.state.below >= (deadAtBelow ?? Infinity)) {
      this.killedBy = cause;
      return;
    }
    const seconds = length && this.dueAfter(length) - subject.now;
    const count = fatalWounds && Math.max(1, this.amount(fatalWounds));
    const dying = {
      key: this.newKey(),
      rules: this.context.rules,
      cause,
      deadAtBelow,
      fatalWounds: count,
      rally,
      needsHp,
    };
    beginDying(subject, { ...dying, then: this.sequel(then) }, seconds);
  }

  private condition({ name, for: length, untilFightEnds, forGood, then }: EffectOf<'condition'>): void {
    const { subject, rules } = this;
    const condition = { ...declaredCondition(rules, name), secret: this.context.secret, then: this.sequel(then) };
    if (forGood) return impose(subject, { ...condition, until: null });
    if (untilFightEnds) return impose(subject, { ...condition, until: 'fight' });
    if (length) return impose(subject, { ...condition, until: this.dueAfter(length) });
    impose(subject, { ...condition, until: after(subject.now, rules.roundSeconds), fleeting: true });
  }

  private check({ roll, target: given, fail }: EffectOf<'check'>): void {
    const check = own(this.rules.checks, roll);
    if (!check) return;
    const { dex, level, conAdjustment, hitDie } = this.subject.sheet;
    const bonuses = {
      dex: ['Dex', dex],
      level: ['level', level],
      conBonus: ['Con', Math.max(0, conAdjustment)],
    } as const;
    const plus = Object.fromEntries(check.add.map((name) => bonuses[name]));
    const target = given ?? check.target;
    if (this.roll({ name: roll, dice: diceOf(check.dice, hitDie), plus, target }) < target) this.play(fail);
  }

  private holds({ condition, ...test }: IfTest): boolean {
    const { state } = this.subject;
    const facts: Record<keyof typeof test, unknown> = {
      helmet: state.sheet.helmet,
      armoured: state.sheet.armoured,
      region: regionOf(this.location ?? 'body'),
      weapon: this.context.damageType,
      broken: this.forming?.wound.brokenBone ?? false,
      severed: this.forming?.wound.stump ?? false,
    };
    return (
      (condition === undefined || hasCondition(state, declaredCondition(this.rules, condition).name)) &&
      Object.entries(test).every(([name, wanted]) => facts[name as keyof typeof facts] === wanted)
    );
  }

  private get blow(): Blow {
    const { damageType, by, damage, total } = this.context;
    return { location: this.location, damageType, by, damage, total };
  }

  private sequel(effects: Effect[] | undefined): Sequel | undefined {
    const { rules, secret } = this.context;
    return effects?.length ? { ...this.blow, effects, scope: this.newKey(), rules, secret } : undefined;
  }

  private newKey(): string {
    return `${this.context.scope}+${++this.keysGiven}`;
  }

  private readonly pick: Pick = (name, choices, offered) => {
    const total = this.roll({
      name,
      dice: { count: 1, sides: choices.length, add: 0 },
      choices: offered ? [...choices] : undefined,
    });
    return Math.max(1, Math.min(total, choices.length)) - 1;
  };

  private roll({ name, dice, plus, target, choices }: Omit<RollSpec, 'scope' | 'kind' | 'band' | 'under'>): number {
    const { scope, kind } = this.context;
    return this.subject.roll({ scope, kind, name, dice, plus, target, choices });
  }

  /** `usual` serves where the rules give neither dice nor anything to add. */
  private amount(amount: Amount, usual = 0): number {
    if (amount.dice === undefined && !amount.add) return usual;
    const { scope, kind } = this.context;
    return Math.max(0, this.subject.rollAmount(amount, { scope, kind, band: ANY_AMOUNT }, this.rules, this.context));
  }

  private dueAfter(length: Timed) {
    const { scope, kind } = this.context;
    return after(this.subject.now, this.subject.rollTime(length, scope, kind, this.rules, this.context));
  }
}

export const playEffects = (subject: Subject, played: Effect[] | Row, context: EffectContext) =>
  new Interpreter(subject, context).run(played);

/** Plays the effects that were waiting for something that has now ended. */
export function playSequels(subject: Subject): void {
  for (let sequel; (sequel = subject.sequels.shift());) {
    const { effects, ...context } = sequel;
    if (!subject.state.death)
      playEffects(subject, effects, { ...context, kind: context.secret ? 'secret' : 'bookkeeping' });
  }
}
