import { expect, test } from 'vitest';
import { usualPartyOf } from './usual-party';

const hero = (party) => ({ party, employer: null });
const henchman = (party) => ({ party, employer: 1 });

test.each([
  ['not invalids whose henchman is well', [henchman('Sick'), hero('Well')], undefined, 'Well'],
  ['even if the time bar is on them', [henchman('Sick'), hero('Well')], 'Sick', 'Well'],
  ['not invalids with one to nurse them', [hero('Sick'), hero('Well'), hero('Well')], undefined, 'Well'],
  ['the chosen party, if it can play', [hero('Sick'), hero('Well'), hero('Well')], 'Sick', 'Sick'],
  ['the latest of two that are as strong', [hero('Sick'), hero('Well')], undefined, 'Sick'],
  ['henchmen, if nobody else can play', [henchman('Well')], undefined, 'Well'],
  ['the latest, if nobody can', [], undefined, 'Sick'],
])('a game night is for those who can play: %s', (_, able, chosen, party) => {
  expect(usualPartyOf(['Sick', 'Well'], able, chosen)).toBe(party);
});
