import { z } from 'zod';
import type { FileFestival, FileMonth } from './calendaria-file';
import { arrayOf, text, whole } from './loose';

const FIELDS = [
  'year',
  'month',
  'day',
  'dayOfYear',
  'weekday',
  'weekNumberInMonth',
  'inverseWeekNumber',
  'isLeapYear',
] as const;

/** What must all be so of a day. Months, days and weekdays count from 1. */
export type Conditions = Partial<Record<(typeof FIELDS)[number], number | undefined>>;

const nodeSchema = z.object({
  type: text,
  mode: text,
  children: arrayOf(z.unknown()),
  field: text,
  op: text,
  value: z.unknown().optional(),
});
const valueSchema = z.union([z.boolean().transform(Number), whole]);
const DEEPEST = 10;

function gather(tree: unknown, found: Conditions, depth: number): boolean {
  const node = nodeSchema.safeParse(tree).data;
  if (!node || depth > DEEPEST) return false;
  if (node.type === 'group') {
    const needsAll = node.mode === 'and' || (node.mode === 'or' && node.children.length === 1);
    return needsAll && node.children.every((child) => gather(child, found, depth + 1));
  }
  const field = FIELDS.find((each) => each === node.field);
  const value = valueSchema.safeParse(node.value).data;
  if (!field || value === undefined) return false;
  if (node.op === '%' && value === 1) return true;
  if (node.op !== '==' || (found[field] ?? value) !== value) return false;
  found[field] = value;
  return true;
}

/** Calendaria takes a tree with no type for no tree. */
export const isTree = (tree: unknown) => Boolean(nodeSchema.safeParse(tree).data?.type);

/** The month and day at which a day of an ordinary year, counted from 1, falls. */
export function dayOfOrdinaryYear(months: FileMonth[], dayOfYear: number) {
  let position = dayOfYear;
  for (const [month, { days }] of months.entries()) {
    if (position <= days) return position > 0 ? { month, position } : undefined;
    position -= days;
  }
  return undefined;
}

/** Puts a month and a day in place of whatever else names the same day in every year. */
function simplified({ dayOfYear, isLeapYear, ...rest }: Conditions, months: FileMonth[]): Conditions | undefined {
  if (dayOfYear !== undefined) {
    const date = dayOfOrdinaryYear(months, dayOfYear);
    if (!date || rest.month !== undefined || rest.day !== undefined) return undefined;
    if (months.slice(0, date.month).some(({ days, leapDays = days }) => leapDays !== days)) return undefined;
    Object.assign(rest, { month: date.month + 1, day: date.position });
  }
  if (months.length === 1 && rest.day !== undefined) rest.month ??= 1;
  const onlyInLeapYears = (rest.day ?? 0) > (months[(rest.month ?? 0) - 1]?.days ?? Infinity);
  return isLeapYear === undefined || (isLeapYear === 1 && onlyInLeapYears) ? rest : { ...rest, isLeapYear };
}

/** Undefined if the tree says anything but "this and this and this". */
export function conditionsOf(tree: unknown, months: FileMonth[]): Conditions | undefined {
  const found: Conditions = {};
  return gather(tree, found, 0) ? simplified(found, months) : undefined;
}

export function conditionsOfFestival(festival: FileFestival, months: FileMonth[]): Conditions | undefined {
  const { conditionTree, month, day, dayOfYear, leapYearOnly } = festival;
  if (isTree(conditionTree)) return conditionsOf(conditionTree, months);
  const date = dayOfYear === undefined ? { month, day } : { dayOfYear };
  return simplified({ ...date, ...(leapYearOnly && { isLeapYear: 1 }) }, months);
}

/** The conditions' fields in a fixed order, such as "month day". */
export const shapeOf = (conditions: Conditions | undefined) =>
  FIELDS.filter((field) => conditions?.[field] !== undefined).join(' ');
