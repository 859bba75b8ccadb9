import { regionOf, whole } from './facts';

const HURTS =
  'wounds?|injury|injuries|gash(?:es)?|cuts?|slash|stab|puncture|laceration|graze|bite|burns?|bruises?|bruising|sprain|strain|fracture|dislocation|concussion|rupture|h(?:a?)emorrhage|bleeding|trauma|damage';
const ORGANS = 'vein|artery|tendon|muscle|hamstring|lungs?|guts?|spleen|kidney|liver|throat|eye|ear|back|neck|spine';
const NOT_IN_A_NAME = /\b(?:an?|the|you|your|is|are|of|to|in|and|or|no|not|just|only|takes?|suffers?|loses?)\b/;
const NOUN_FOR = new Map([
  ['concussed', 'concussion'],
  ['gashed', 'gash'],
  ['slashed', 'slash'],
  ['stabbed', 'stab wound'],
  ['gutted', 'gut wound'],
  ['burned', 'burn'],
  ['burnt', 'burn'],
  ['bruised', 'bruising'],
  ['sprained', 'sprain'],
  ['bitten', 'bite'],
]);

/**
 * What a row's name says of its wound. A wound's name must read in "Wren's … has healed", so it has none unless the row's
 * is plainly a noun: "Sprained ankle" is, and "Run through" is not.
 */
export function woundCalled(rowName: string): { name?: string; region?: string } {
  const words = rowName.toLowerCase().split(' ');
  const name = NOUN_FOR.get(words.join(' ')) ?? words.join(' ');
  if (!/^\p{L}+(?:[ -]\p{L}+){0,2}$/u.test(name) || NOT_IN_A_NAME.test(name)) return {};
  const last = name.split(' ').at(-1) ?? '';
  const isOfAPart = words.length > 1 && (regionOf(last) !== undefined || whole(ORGANS).test(last));
  if (!isOfAPart && !whole(HURTS).test(last)) return {};
  const region = /\b(?:concussion|head|eye|ear)\b/.test(name) ? 'head' : words.map(regionOf).find(Boolean);
  return { name, ...(region && !['limb', 'any', 'body'].includes(region) && { region }) };
}
