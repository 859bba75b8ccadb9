import { expect, test } from 'vitest';
import { atOnce } from '@shared/slices';
import { entryName } from '../../wording/entry-name';
import { chaptersOf, chronology, linesOf } from '../../wording/chronology';
import { cure, days, enrol, on, pass, wound } from '../testing/commands';
import { after } from '../testing/game';

const BROKEN_LEG = wound('serious', 'left-leg', 'crushing', { bone: 5 });

test('a forgotten spell shows before and after, is one entry, and can be undone', () => {
  const game = after(enrol(), BROKEN_LEG, days(30));
  const { differences } = game.play(cure('light', [1], { at: '3 January 2001' }));
  expect(differences[0].before).toContain('Broken left leg, Serious, until 9 April 2001');
  expect(differences[0].after).toContain('Broken left leg, Serious, until 19 February 2001');
  game.play({ type: 'undo' });
  expect(game.see().wounds[0].daysLeft).toBe(68);
});

test('a back-dated wound takes the next number, and later spells keep their wounds', () => {
  const game = after(enrol(), days(5), BROKEN_LEG, cure('light', [1]), days(1));
  game.play(wound('serious', 'body', 'burn', { healSerious: 18 }, { at: '2 January 2001' }));
  expect(game.see().wounds).toMatchObject([
    { number: 1, daysLeft: 48 },
    { number: 2, daysLeft: 13 },
  ]);
});

test('a bleeding wound goes in with its bandage, rounds later', () => {
  const game = after(enrol(), days(3));
  const blow = wound('serious', 'left-leg', 'cutting', { healSerious: 10, bleed: 1 });
  const batch = (rounds) => ({ type: 'batch', at: '2 January 2001', commands: [blow, pass({ rounds }), on('treat')] });
  expect(game.send(batch(11)).ok).toBe(false);
  game.play(batch(10));
  expect(game.see()).toMatchObject({ alive: true, date: { day: 4 }, wounds: [{ daysLeft: 8 }] });
});

test('striking out a blow lists the spell that depended on it, which the GM may drop', () => {
  const game = after(enrol(), BROKEN_LEG, days(1), cure('light', [1]), days(1));
  expect(game.send({ type: 'strike', entry: 2 }).error).toMatchObject({
    code: 'conflict',
    conflicts: [{ entry: 4, name: 'Ann' }],
  });
  game.play({ type: 'strike', entry: 2, dropConflicts: true });
  expect(game.see()).toMatchObject({ fit: true, date: { day: 3 } });
  const struck = (audience) =>
    atOnce(chronology(game.campaign, audience))
      .filter((item) => item.struck)
      .map(({ entry }) => entry);
  expect(struck('gm')).toEqual([2, 4]);
  expect(struck('players')).toEqual([]);
});

test('a blow entered in place of a struck one has its own dice', () => {
  const game = after(enrol(), BROKEN_LEG, days(1), { type: 'strike', entry: 2 });
  game.play(wound('light', 'head', 'burn', { healLight: 5 }, { at: '1 January 2001' }));
  expect(game.see().wounds).toMatchObject([{ location: 'head', grade: 'light', daysLeft: 4 }]);
});

test('striking out a bandage asks before it kills', () => {
  const game = after(enrol(), wound('serious', 'left-leg', 'cutting'), on('treat'), days(1));
  expect(game.send({ type: 'strike', entry: 3 }).error.code).toBe('would-die');
  expect(game.play({ type: 'strike', entry: 3, allowDeaths: true }).differences).toMatchObject([{ dies: true }]);
});

test('a wrong weapon keeps the dice, and a wrong die replaces only itself', () => {
  const game = after(enrol(), wound('serious', 'left-leg', 'burn', { healSerious: 9 }), days(1));
  game.play({ type: 'edit', entry: 2, changes: { damageType: 'crushing' }, rolls: { bone: 2 } });
  expect(game.see().wounds).toMatchObject([{ location: 'left-leg', brokenBone: true, daysLeft: 76 }]);
  game.play({ type: 'edit', entry: 2, rolls: { location: 4 } });
  expect(game.see().wounds).toMatchObject([{ location: 'right-arm', daysLeft: 76 }]);
  game.play({ type: 'edit', entry: 2, changes: { damageType: 'burn' } });
  expect(game.see().wounds).toMatchObject([{ location: 'right-arm', daysLeft: 8 }]);
});

test('a die rolled while time passed can be edited', () => {
  const game = after(
    enrol(),
    wound('serious', 'body', 'burn', { healSerious: 3 }),
    days(4, { rolls: { healLight: 2 } }),
  );
  game.play({ type: 'edit', entry: 3, rolls: { healLight: 6 } });
  expect(game.see().wounds).toMatchObject([{ grade: 'light', daysLeft: 5 }]);
});

test('a Constitution mistyped since the start changes every healing time since', () => {
  const game = after(enrol({ con: 6 }), days(9), wound('serious', 'body', 'burn', { healSerious: 10 }), days(1));
  game.play({ type: 'edit', entry: 1, changes: { con: 16 } });
  expect(game.see().wounds[0].daysLeft).toBe(7);
});

test('a blow can move to another character and another day, with its dice', () => {
  const game = after(enrol(), enrol({ name: 'Bo' }), BROKEN_LEG, days(10));
  game.play({ type: 'edit', entry: 3, changes: { character: 'Bo', at: '5 January 2001' } });
  expect(game.see().wounds).toEqual([]);
  expect(game.see('Bo').wounds).toMatchObject([{ location: 'left-leg', daysLeft: 92 }]);
  game.play({ type: 'strike', entry: 3 });
  expect(game.see('Bo').fit).toBe(true);
});

test('a party’s last advance can be struck out, and an earlier one says why not', () => {
  const game = after(enrol(), on('inflict', { location: 'head', days: 5 }), days(2), days(9), {
    type: 'note',
    text: 'Oops',
  });
  expect(game.send({ type: 'strike', entry: 3 }).error.message).toMatch(/last advance/);
  game.play({ type: 'strike', entry: 4 });
  expect(game.see()).toMatchObject({ date: { day: 3 }, wounds: [{ daysLeft: 3 }] });
});

test('a note can be edited and struck out', () => {
  const game = after(
    { type: 'note', text: 'Teh duke', secret: true },
    { type: 'edit', entry: 1, changes: { text: 'The duke' } },
  );
  expect(game.campaign.notes).toMatchObject([{ text: 'The duke', secret: true }]);
  game.play({ type: 'strike', entry: 1 });
  expect(game.campaign.notes).toEqual([]);
});

test('what is back-dated reads in the game night when it happened', () => {
  const night = [{ type: 'startNight' }, pass({ hours: 3 }), { type: 'endNight' }, days(7)];
  const game = after(enrol(), days(1), ...night, ...night, on('adjustHp', { amount: -1, at: '2 January 2001 01:00' }));
  const chapters = chaptersOf(game.campaign, atOnce(chronology(game.campaign, 'gm')));
  const chapter = chapters.find(({ items }) =>
    items.some((item) => linesOf(game.campaign, item, 'gm')[0]?.text.includes('loses 1 hp')),
  );
  expect(chapter.night.number).toBe(1);
});

test('a reworded note keeps what is left out, and null takes it away', () => {
  const whole = { character: 1, secret: true, repeat: 'weekly' };
  const game = after(enrol(), { type: 'note', text: 'Rent', ...whole }, { type: 'note', note: 1, text: 'Rent, 5 gp' });
  game.play({ type: 'edit', entry: 2, changes: { text: 'Rent, 6 gp' } });
  expect(game.campaign.notes).toMatchObject([{ text: 'Rent, 6 gp', ...whole }]);
  const bare = [{ id: 1, at: game.at('1 January 2001'), text: 'Rent, 6 gp' }];
  game.play({ type: 'edit', entry: 2, changes: { character: null, secret: null, repeat: null } });
  expect(game.campaign.notes).toEqual(bare);
  game.play(
    { type: 'undo' },
    { type: 'note', note: 1, text: 'Rent, 6 gp', character: null, secret: false, repeat: null },
  );
  expect(game.campaign.notes).toEqual(bare);
});

test('a condition given a new length keeps its penalties, unless it is given others', () => {
  const curse = (fields) => on('addCondition', { name: 'Cursed', ...fields });
  const game = after(enrol(), curse({ days: 2, penalties: { attack: -2 } }), curse({ days: 5 }));
  expect(game.life().now.conditions).toMatchObject([{ until: game.at('6 January 2001'), penalties: { attack: -2 } }]);
  game.play(curse({ days: 5, penalties: {} }));
  expect(game.life().now.conditions[0].penalties).toEqual({});
});

test('a forgotten blow on one who has just retired ends with its fight', () => {
  const game = after(enrol(), pass({ rounds: 2 }), on('retire'), { type: 'endCombat' });
  game.play(on('hit', { damage: 3, at: '1 January 2001 00:01' }));
  expect(game.life().now.fight).toBeNull();
});

test('one who is brought back into a fight has its end, like the rest of their party', () => {
  const bleeding = wound('serious', 'left-leg', 'cutting');
  const game = after(enrol(), enrol({ name: 'Bo' }), bleeding, pass({ hours: 5, allowDeaths: true }), {
    type: 'endCombat',
  });
  game.play({ type: 'strike', entry: 4 });
  expect(game.life().now).toMatchObject({ death: null, fight: null });
});

test('a blow corrected so that it bleeds takes a bandage, which can be struck out like any other', () => {
  const game = after(enrol(), wound('serious', 'left-leg', 'burn'), { type: 'endCombat' }, days(1));
  const edit = { type: 'edit', entry: 2, changes: { damageType: 'cutting' } };
  expect(game.send(edit).error.code).toBe('would-die');
  game.play({ ...edit, treated: true });
  expect(entryName(game.campaign, game.campaign.entry(game.lastEntry), 'gm')).toBe('the correction');
  expect(game.see().alive).toBe(true);
  expect(game.send({ type: 'strike', entry: game.lastEntry }).error.code).toBe('would-die');
});

test('a bleeding blow given to another character is bound there, and its old bandage goes', () => {
  const game = after(enrol(), enrol({ name: 'Bo' }), wound('serious', 'left-leg', 'cutting'), on('treat'), days(1));
  game.play({ type: 'edit', entry: 3, changes: { character: 'Bo' }, treated: true, dropConflicts: true });
  expect(game.see('Bo')).toMatchObject({ alive: true, wounds: [{ location: 'left-leg' }] });
  expect(game.see().wounds).toEqual([]);
});

test('one whose death is struck out has the ends of all the fights since', () => {
  const fight = [on('hit', { character: 'Bo', damage: 1 }), { type: 'endCombat' }, days(3)];
  const game = after(enrol(), enrol({ name: 'Bo' }), on('kill'), days(1), ...fight, ...fight);
  const ends = (name) => game.life(name).happenings.flatMap(({ act, at }) => (act?.type === 'endCombat' ? at : []));
  expect(ends('Ann')).toEqual([]);
  game.play({ type: 'strike', entry: 3 });
  expect(ends('Ann')).toEqual([game.at('2 January 2001'), game.at('5 January 2001')]);
});

test('striking out an advance says nothing of those who died before it', () => {
  const game = after(enrol(), enrol({ name: 'Bo' }), on('kill'), days(1), days(3));
  expect(game.play({ type: 'strike', entry: 5 }).differences.map(({ name }) => name)).toEqual(['Bo']);
});
