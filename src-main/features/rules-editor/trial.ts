import { randomUUID } from 'node:crypto';
import { attempt, invalid, Refusal } from '@shared/errors';
import type { DraftBlow, DraftOdds, DraftTrial } from '@shared/protocol/rules-editor';
import { inSlices, type Progress, type Sliced } from '@shared/slices';
import { after } from '@shared/time';
import { CommandDice, generatorFor } from '../../engine/dice';
import { perform } from '../../engine/perform';
import { passTime } from '../../engine/schedule';
import type { Subject } from '../../engine/subject';
import { isBleeding } from '../../model/health';
import { walk } from '../../model/life';
import { asPlayed } from '../../rules/adoption';
import { builtInRuleset } from '../../rules/load';
import { rulesetSchema, type Ruleset } from '../../rules/schema';
import { MAIN_TABLE } from '../../rules/tables';
import { narrate } from '../../wording/narrate';
import { blowChoicesOf, blowPlayer, chosenTable } from '../rules/chosen-blow';
import { noviceUnder, oddsForNovice } from '../rules/odds';
import { readDraft, rulesetOf } from './check';
import { tableKey } from './draft';

// A draft's table is tried by the real engine, on someone who is in no campaign.

const FOLLOWED = { treatments: 20, days: 365, happenings: 500, lines: 20 };

const played = (ruleset: Ruleset) => asPlayed({ ruleset, options: {} });

function ignoreRefusal(thrown: unknown): undefined {
  if (!(thrown instanceof Refusal)) throw thrown;
}

export async function draftOdds({ draft, table: index, blow }: DraftBlow, pause: Progress): Promise<DraftOdds | null> {
  const { ruleset, placings } = await inSlices(readDraft(draft), pause);
  const { table, placed = [], mistakes = [] } = placings[index] ?? {};
  if (!table || mistakes.length > 0) return null;
  const oddsUnder = async (rules: Ruleset, name: string) => {
    const chosen = chosenTable(rules, name);
    const odds = await inSlices(oddsForNovice(rules, { ...blow, table: name }), pause).catch(ignoreRefusal);
    return chosen && odds ? { odds, choices: blowChoicesOf(rules, chosen) } : undefined;
  };
  const whole = ruleset && (await oddsUnder(played(ruleset), tableKey(table)));
  // The chance of a row waits neither for a mistake in an effect, nor for effects that are too many to count.
  const rows = placed.map(({ upTo }) => ({ upTo, name: 'Row' }));
  const { data: bare } = rulesetSchema.shape.table.safeParse({ ...table.roll, rows });
  const found = whole ?? (bare && (await oddsUnder({ ...builtInRuleset('plain'), table: bare }, MAIN_TABLE)));
  if (!found) return null;
  return {
    rows: table.rows.map((_, row) => found.odds.rows[placed.findIndex((one) => one.index === row)] ?? 0),
    choices: found.choices,
    whole: whole?.odds,
  };
}

function tendAndRest(subject: Subject): void {
  const needsTending = ({ state }: Subject) => !state.death && (state.dying ?? state.wounds.some(isBleeding));
  for (let count = 0; count < FOLLOWED.treatments && needsTending(subject); count++)
    if (!attempt(() => perform(subject, { type: 'treat' }, {})).ok) break;
  if (!subject.state.death && subject.state.activity !== 'resting')
    perform(subject, { type: 'setActivity', activity: 'resting' }, {});
  for (let day = 0; day < FOLLOWED.days && subject.added.length < FOLLOWED.happenings; day++)
    passTime([subject], { to: after(subject.now, subject.day) });
}

export function* tryDraft({ draft, table: index, blow }: DraftBlow, seed: string = randomUUID()): Sliced<DraftTrial> {
  const rules = played(yield* rulesetOf(draft));
  yield 1;
  const drafted = draft.tables[index];
  const table = drafted && chosenTable(rules, tableKey(drafted));
  if (!table) throw invalid('There is no table to roll on.');
  const { world, character } = noviceUnder(rules, 'Stand-in');
  const { weapons } = blowChoicesOf(rules, table);
  const damageType = blow.damageType ?? weapons[Math.abs(generatorFor(seed, 'weapon').next()) % weapons.length];
  const dice = new CommandDice({ seed, secretsAsked: false }, {});
  const subject = blowPlayer(world, character, table)({ ...blow, damageType }, dice);
  const ofTheBlow = subject.added.length;
  yield 1;
  tendAndRest(subject);

  const told = [...walk(character, subject.added)].map((step) => narrate({ ...world, rulesId: 0 }, step, 'gm'));
  const later = told.slice(ofTheBlow).flatMap((lines) => lines.filter(({ routine }) => !routine));
  return { blow: told.slice(0, ofTheBlow).flat(), after: later.slice(0, FOLLOWED.lines) };
}
