import { expect, test } from 'vitest';
import { decide } from '../../../commands/decide';
import { campaignOf, NOW } from '../../../commands/testing/game';
import { statusOf } from '../../campaign/status';
import { playOpenTable } from './open-table';
import { playSample } from './sample';

test('the sample has something of everything, and its first week resolves a bone and a fever', () => {
  const campaign = campaignOf(playSample(NOW));
  const { characters } = statusOf(campaign);
  expect(characters).toHaveLength(8);
  expect(characters.filter(({ alive }) => !alive)).toHaveLength(1);
  expect(characters.flatMap(({ lost }) => lost)).toEqual(['right-leg', 'left-eye']);
  expect(campaign.characters.flatMap(({ afflictions }) => afflictions.map(({ name }) => name))).toContain('rat fever');
  expect(campaign.characters.flatMap(({ away }) => away?.why ?? [])).toEqual(['captive of the wererats']);
  expect(new Set(campaign.characters.map(({ given }) => given.physique.hair)).size).toBe(8);
  expect(campaign.nights.filter(({ recap, place }) => recap && place)).toHaveLength(7);
  expect(characters.flatMap(({ scars }) => scars).length).toBeGreaterThan(5);
  expect(campaign.parties).toHaveLength(2);
  const week = decide(campaign, { type: 'advance', weeks: 1 }, NOW)
    .value.outcome.lines.map(({ text }) => text)
    .join('\n');
  expect(week).toMatch(/Aldric’s left leg has knit/);
  expect(week).toMatch(/Mirel’s fever breaks/);
});

test('a generated campaign is about the size asked for, and the same for the same seed', () => {
  const [first, again] = [0, 1].map(() => campaignOf(playOpenTable(1000, 'a seed', NOW)));
  expect(first.entries.length).toBeGreaterThanOrEqual(1000);
  expect(first.entries.length).toBeLessThan(1100);
  expect(again.entries).toEqual(first.entries);
});
