import { isDeepStrictEqual } from 'node:util';
import { isObject, own } from '@shared/records';
import { holderOf } from './adoption';
import { looksLikeDigits, parseDice } from './dice-text';
import { valueAt, type Fault } from './fault';
import type { Ruleset } from './schema';

// What could be played, but not as the GM who wrote it means. Only a file is refused for these: a campaign keeps its rules.

const DICE_FIELD = /(^|\.)(dice|massiveDice|saveDice|resting|hp|restoresAllBut)$/;

function* digitDice(value: unknown, path: string[] = []): Generator<Fault> {
  if (isObject(value)) {
    for (const [field, inner] of Object.entries(value)) yield* digitDice(inner, [...path, field]);
  } else if (typeof value === 'string' && DICE_FIELD.test(path.at(-1) ?? '') && looksLikeDigits(value)) {
    const die = `1d${String(parseDice(value)?.sides).charAt(0)}`;
    const instead = /^1?d66[+-]/i.test(value)
      ? 'Give `dice: d66`, and the rest under `add`'
      : `Use ${die} for the first digit, and give each row \`do: roll\` with another ${die} for the next`;
    yield { path, message: `Scarbook reads only a plain d66 as digits, and not ${value}. ${instead}` };
  }
}

/** A value in a ruleset that is never played, because an option that starts on sets it to another. */
interface Overridden {
  name: string;
  path: string;
  written: unknown;
  played: unknown;
  /** The option is a number, just as it was saved or built in, so only the value can have been edited. */
  isOptionUnedited: boolean;
}

/** The numbers that a file's options had when it was saved, where they were not the built-in ones. */
export type SavedNumbers = Record<string, number>;

const SAVED_NUMBER = /^# Saved with (\w+) at (\S+)\. /gm;

export const savedNumbersIn = (text: string): SavedNumbers =>
  Object.fromEntries([...text.matchAll(SAVED_NUMBER)].map(([, name = '', number]) => [name, Number(number)]));

export const savedNumberComments = (saved: SavedNumbers) =>
  Object.entries(saved).map(
    ([name, number]) => `# Saved with ${name} at ${number}. Leave this line: it tells Scarbook which figure you edit.`,
  );

export function numbersToSave({ options }: Ruleset, builtIns: Ruleset[]): SavedNumbers {
  const changed = Object.entries(options).flatMap(([name, { default: number }]) => {
    const usual = builtIns.flatMap((builtIn) => own(builtIn.options, name)?.default ?? []);
    return typeof number === 'number' && usual.some((one) => one !== number) ? [[name, number] as const] : [];
  });
  return Object.fromEntries(changed);
}

/** Leaves out what was saved or built in there, and what a GM's own switch goes back to: nobody expects those to play. */
function* overriddenIn(ruleset: Ruleset, builtIns: Ruleset[], saved: SavedNumbers): Generator<Overridden> {
  for (const [name, option] of Object.entries(ruleset.options)) {
    if (option.default === false) continue;
    const isNumber = typeof option.default === 'number';
    for (const [path, setting] of Object.entries(option.sets)) {
      const [written, played] = [valueAt(ruleset, path.split('.')), setting === '$value' ? option.default : setting];
      if (isDeepStrictEqual(written, played)) continue;
      const origin = builtIns.find(({ options }) => own(options, name)?.sets[path] !== undefined);
      const was = own(saved, name);
      if (origin ? isDeepStrictEqual(written, was ?? valueAt(origin, path.split('.'))) : !isNumber) continue;
      const isOptionUnedited =
        isNumber && (was === undefined ? isDeepStrictEqual(option, origin?.options[name]) : was === option.default);
      yield { name, path, written, played, isOptionUnedited };
    }
  }
}

/** An edited number becomes the default of the option that stands for it. */
export function withEditsInOptions(ruleset: Ruleset, builtIns: Ruleset[], saved: SavedNumbers): Ruleset {
  const options = { ...ruleset.options };
  for (const { name, written, isOptionUnedited } of overriddenIn(ruleset, builtIns, saved)) {
    const option = options[name];
    if (option && isOptionUnedited && typeof written === 'number') options[name] = { ...option, default: written };
  }
  return { ...ruleset, options };
}

/** The same rules in play, with nothing in them that `misreadingsOf` would take for an overridden edit. */
export function withOverridesWrittenIn(ruleset: Ruleset, builtIns: Ruleset[]): Ruleset {
  const agreed = structuredClone(ruleset);
  for (const { path, played } of overriddenIn(ruleset, builtIns, numbersToSave(ruleset, builtIns))) {
    const found = holderOf(agreed, path);
    if (found) found[0][found[1]] = played;
  }
  return agreed;
}

export function* misreadingsOf(ruleset: Ruleset, builtIns: Ruleset[], saved: SavedNumbers): Generator<Fault> {
  yield* digitDice(ruleset);
  for (const { name, path, played } of overriddenIn(ruleset, builtIns, saved)) {
    const mend =
      typeof ruleset.options[name]?.default === 'number'
        ? 'Give its `default` the same number as this'
        : 'Change this under its `sets`, or make its `default` false';
    const message = `This would not be played, because the option ${name} sets it to ${JSON.stringify(played)}. ${mend}`;
    yield { path: path.split('.'), message };
  }
}
