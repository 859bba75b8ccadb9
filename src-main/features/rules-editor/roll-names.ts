import { isObject, own } from '@shared/records';

/** What a roll is called, by the effect or the field that holds it. */
const NAMES: Record<string, string> = { locate: 'location', roll: 'further', stages: 'course', lower: 'lost' };
const AMOUNT_FIELDS = ['count', 'fatalWounds'];
const AMOUNT_EFFECTS = ['hurt', 'lower', 'roll'];

function needsName(part: Record<string, unknown>, key: string): boolean {
  if (part.roll !== undefined) return false;
  if (part.do === 'locate') return Array.isArray(part.places) && part.places.length > 1;
  const isAmount = 'unit' in part || AMOUNT_FIELDS.includes(key) || AMOUNT_EFFECTS.some((name) => name === part.do);
  return isAmount && typeof part.dice === 'string' && /d/i.test(part.dice);
}

/** Names the rolls that the GM has not. No two get one name, since the stages of an affliction would then share a roll. */
export function nameRolls(draft: object): void {
  const given = new Map<string, number>();
  const visit = (value: unknown, key: string, holder: string) => {
    if (!isObject(value) || key === 'options') return;
    const part = value as Record<string, unknown>;
    const nearest = typeof part.do === 'string' ? part.do : /^(for|\d+)$/.test(key) ? holder : key;
    if (needsName(part, key)) {
      const name = own(NAMES, nearest) ?? nearest;
      const count = (given.get(name) ?? 0) + 1;
      given.set(name, count);
      part.roll = count > 1 ? `${name}${count}` : name;
    }
    for (const [field, inner] of Object.entries(part)) visit(inner, field, nearest);
  };
  visit(draft, '', '');
}
