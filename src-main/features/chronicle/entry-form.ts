import { z } from 'zod';
import { actSchemas, addCharacterSchema, ownAfflictionFields } from '@shared/protocol/acts';
import type { EntryField, EntryForm, FieldValue } from '@shared/protocol/chronicle';
import { Refusal } from '@shared/errors';
import { sameLetters } from '@shared/spelling';
import { capitalise } from '@shared/words';
import { happeningsOf } from '../../commands/corrections/strike-and-edit';
import { stockOf } from '../../engine/afflict';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { Life } from '../../model/life';
import type { Ruleset } from '../../rules/schema';
import { tablesOf } from '../../rules/tables';
import { afflictionTitle, woundTitle } from '../../wording/ailments';
import { fieldLabel, memberLabel, valueLabel } from './field-labels';

// The form is read off the command's schema, so that a new command or field can be corrected with no work here.

/** Fields that are chosen from pictures, that name things by keys which a GM never sees, or that `edit` does not change. */
const FIXED = new Set([
  ...['type', 'party', 'spot', 'physique', 'plan', 'question', 'answers', 'clock', 'adjustment'],
  ...['editScar.scar', 'removeScar.scar', 'treat.wound'],
]);
/** Left out, these are not "no" but whatever the rules say, and a tick could not tell the two apart. */
const THREE_WAYS = new Set(['immuneToDisease', 'needsFit', 'scar', 'nameKnown', 'endKnown', 'addCondition.laysUp']);
const SPANS = new Set(['onset', 'length']);
const DATES = new Set(['on', 'until', 'from', 'to']);

interface FieldContext {
  type: string;
  /** The character just before the act. */
  before: Character;
  rules: Ruleset;
  values: Record<string, unknown>;
  characters: readonly Character[];
}

const isAmong = (fields: Set<string>, type: string, name: string) => fields.has(name) || fields.has(`${type}.${name}`);
const isFromStock = ({ type, values }: FieldContext) => type === 'afflict' && values.kind === undefined;

/** Whether a field that the act left out would only confuse. */
function isBeside(name: string, context: FieldContext): boolean {
  const { type, rules, values } = context;
  if (values[name] !== undefined) return false;
  // The correction has a reason of its own.
  if (name === 'reason') return type !== 'kill';
  if (name === 'table') return tablesOf(rules).length < 2;
  if (name === 'description') return type === 'inflict' && !values.old;
  return isFromStock(context) && name in ownAfflictionFields;
}

const bare = (schema: z.core.$ZodType): z.core.$ZodType =>
  schema instanceof z.ZodOptional || schema instanceof z.ZodNullable ? bare(schema.unwrap()) : schema;

function membersOf(schema: z.core.$ZodType): [string, z.core.$ZodType][] | undefined {
  if (schema instanceof z.ZodObject) return Object.entries<z.core.$ZodType>(schema.shape);
  if (!(schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum)) return undefined;
  return schema.keyType.options.map((key) => [String(key), schema.valueType]);
}

const worded = (value: string | number) => ({ value, label: valueLabel(String(value)) });

/** A script may have spelt the name otherwise than the rules do, and that must not read as a change. */
const namesWith = (held: FieldValue, named: [string, unknown][]) =>
  named.map(([name]) => ({
    value: typeof held === 'string' && sameLetters(held, name) ? held : name,
    label: capitalise(name),
  }));

function fieldOf(
  name: string,
  label: string,
  schema: z.core.$ZodType,
  value: FieldValue,
  context: FieldContext,
): EntryField {
  const { type, before, rules, characters } = context;
  const field = { name, label, value };
  const inner = bare(schema);
  const choice = (choices: { value: string | number | boolean; label: string }[]): EntryField => ({
    ...field,
    input: 'choice',
    choices: inner === schema ? choices : [{ value: null, label: 'Not stated' }, ...choices],
  });
  const wounds = before.wounds.map((wound) => ({ value: wound.number, label: woundTitle(wound) }));
  if (name === 'wounds') return { ...field, input: 'several', choices: wounds };
  if (name === 'wound') return choice(wounds);
  if (name === 'infection' || name === 'affliction') {
    const numbered = before.afflictions.filter(({ id }) => id.startsWith(name));
    return choice(numbered.map((one) => ({ value: one.number, label: afflictionTitle(one) })));
  }
  if (name === 'spell')
    return choice(Object.entries(rules.spells).map(([key, spell]) => ({ value: key, label: spell.name })));
  if (name === 'table') return choice(namesWith(value, tablesOf(rules)));
  if (name === 'name' && isFromStock(context)) return choice(namesWith(value, stockOf(rules)));
  if (name === 'employer') {
    const others = characters.filter(({ id }) => id !== before.id);
    return choice(others.map((one) => ({ value: one.name === value ? one.name : one.id, label: one.name })));
  }
  if (SPANS.has(name)) return { ...field, input: 'span' };
  if (DATES.has(name)) return { ...field, input: 'date' };
  if (inner instanceof z.ZodEnum) return choice(inner.options.map(worded));
  if (!(inner instanceof z.ZodBoolean)) return { ...field, input: inner instanceof z.ZodNumber ? 'number' : 'text' };
  if (type !== 'editCharacter' && !isAmong(THREE_WAYS, type, name)) return { ...field, input: 'tick' };
  return choice([
    { value: true, label: 'Yes' },
    { value: false, label: 'No' },
  ]);
}

/** Boxes to fill come first, then the reason, then ticks. */
const rankOf = ({ name, input }: EntryField) =>
  input === 'tick' || input === 'several' ? 2 : Number(name === 'reason');

/** The fields of one character's share of an entry, as they now stand. */
export function entryFormOf(campaign: Campaign, entry: number, character: number, step?: number): EntryForm {
  const happening = happeningsOf(campaign, entry, step).find((one) => one.act && one.character === character);
  if (!happening?.act) throw new Refusal('not-found', `Entry ${entry} no longer holds that.`);
  const { type } = happening.act;
  const life = campaign.lives.get(character) as Life;
  const before = life.stateAfter(life.happenings.lastIndexOf(happening));
  const schema = [...actSchemas, addCharacterSchema].find(({ shape }) => shape.type.value === type);
  const values = happening.act as Record<string, unknown>;
  const context = { type, before, values, rules: campaign.rules(before.rules), characters: campaign.characters };

  const fields = ((schema && membersOf(schema)) ?? []).flatMap(([name, member]) => {
    if (isAmong(FIXED, type, name) || isBeside(name, context)) return [];
    const group = SPANS.has(name) ? undefined : membersOf(bare(member));
    const held = (values[name] ?? null) as FieldValue;
    if (!group) return [fieldOf(name, fieldLabel(type, name), member, held, context)];
    const parts = (values[name] ?? {}) as Record<string, FieldValue>;
    return group.map(([part, inner]) =>
      fieldOf(`${name}.${part}`, memberLabel(name, part), inner, parts[part] ?? null, context),
    );
  });
  return {
    at: happening.at,
    transferable: schema !== undefined && type !== 'addCharacter',
    fields: fields.sort((a, b) => rankOf(a) - rankOf(b)),
  };
}
