import { parse } from 'yaml';
import { atOnce } from '@shared/slices';
import acks from './built-in/acks.yaml?raw';
import adnd from './built-in/adnd.yaml?raw';
import advancedClasses from './built-in/advanced-classes.yaml?raw';
import fisher from './built-in/fisher.yaml?raw';
import glog from './built-in/glog.yaml?raw';
import harman from './built-in/harman.yaml?raw';
import middleSea from './built-in/middle-sea.yaml?raw';
import plain from './built-in/plain.yaml?raw';
import stock from './built-in/stock.yaml?raw';
import trollsmyth from './built-in/trollsmyth.yaml?raw';
import { readingRuleset } from './read';
import type { Ruleset } from './schema';

// Only the build and the tests run this. In the app, scripts/build-time.ts has put its result in its place.

const read = (name: string, text: string, bases: Ruleset[] = []) =>
  atOnce(readingRuleset(text, `${name}.yaml`, bases, parse(stock) as Partial<Ruleset>));

const base = read('plain', plain);

export const BUILT_IN_RULESETS: Ruleset[] = [
  ...Object.entries({
    'middle-sea': middleSea + advancedClasses,
    trollsmyth,
    fisher,
    harman,
    adnd: adnd + advancedClasses,
    acks,
    glog,
  }).map(([name, text]) => read(name, text, [base])),
  base,
];
