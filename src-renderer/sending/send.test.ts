// @vitest-environment runes
import { describe, expect, test, vi } from 'vitest';
import { ok, openSession, refused } from '../app/testing/session';
import { send } from './send';

vi.mock('../ui/DiscardPrompt.svelte', () => ({ default: 'DiscardPrompt' }));
vi.mock('../ui/Picker.svelte', () => ({ default: 'Picker' }));
vi.mock('./BeforeAndAfter.svelte', () => ({ default: 'BeforeAndAfter' }));
vi.mock('./DeathPrompt.svelte', () => ({ default: 'DeathPrompt' }));
vi.mock('./RollPrompt.svelte', () => ({ default: 'RollPrompt' }));

const hit = { type: 'hit', character: 1, damage: 9 };
const strike = { type: 'strike', entry: 4 };
const week = { type: 'advance', weeks: 1 };

const done = (more = {}) => ok({ entry: 5, lines: [{ text: 'Ann is hit.' }], ...more });
const needsRoll = (name, more = {}) => refused('needs-roll', { roll: { name, character: 'Ann', ...more } });
const wouldDie = refused('would-die', { deaths: [{ character: 1 }] });
const fatal = done({ differences: [{ character: 1, dies: true }] });

async function sending(command, options?, { dice = 'app', audience = 'gm' } = {}) {
  const app = await openSession({ sender: send });
  const { session, requests } = app;
  session.dice.value = dice;
  await app.turnTo(audience);
  return {
    ...app,
    result: session.send(command, options),
    sent: () => requests.at(-1).params,
    answer: (reply) => requests.at(-1).answer(reply),
    message: () => session.toasts.current,
  };
}

describe('the message', () => {
  test('tells what happened, and its Undo takes it back', async () => {
    const { session, sent, answer, result, message } = await sending(hit);
    expect(sent()).toEqual({ ...hit, id: expect.any(String) });
    await answer(done());
    expect(await result).toEqual(done());
    expect(message().text).toBe('Ann is hit.');
    const run = vi.spyOn(session.shortcuts, 'run');
    message().action.run();
    expect(run).toHaveBeenCalledWith('undo');
  });

  const lines = (...texts) => texts.map((text) => ({ text, routine: text === 'Rests.' }));
  test.each([
    [{ lines: lines('A.', 'Rests.', 'B.', 'C.') }, 'A. B. And 1 more.', true],
    [{ lines: lines('Rests.') }, 'Rests.', true],
    [{ lines: lines('Rests.'), passed: '2 days', stopped: [{ text: 'Stopped.' }] }, '2 days passed. Stopped.', true],
    [{ lines: [] }, 'Recorded.', true],
    [{ lines: lines('Told to players.'), entry: null }, 'Told to players.', true],
    [{ lines: [], entry: null }, 'Nothing changed.', false],
  ])('for %j is “%s”', async (outcome, text, hasUndo) => {
    const { answer, message } = await sending(week);
    await answer(done(outcome));
    expect([message().text, 'run' in (message().action ?? {})]).toEqual([text, hasUndo]);
  });

  test('of an undo has no Undo', async () => {
    const { answer, message } = await sending({ type: 'undo' });
    await answer(done());
    expect(message()).toEqual({ text: 'Ann is hit.' });
  });

  test('goes when another entry is written, which its Undo would take back', async () => {
    const { answer, message, change } = await sending(hit);
    await answer(done());
    await change({ head: 'h9' });
    expect(message()).toBeUndefined();
  });

  test.each([
    ['warns of a refusal', hit, {}, refused('invalid'), { text: 'It is invalid.', tone: 'warning' }],
    ['is left to a form that shows its refusal', hit, { inForm: true }, refused('invalid'), undefined],
    ['is left to a quiet caller', hit, { quiet: true }, done(), undefined],
    ['is not shown for a dry run', { ...strike, dryRun: true }, {}, done(), undefined],
  ])('%s', async (_, command, options, reply, shown) => {
    const { answer, message, result } = await sending(command, options);
    await answer(reply);
    expect([await result, message()]).toEqual([reply, shown]);
  });
});

describe('a die that is needed', () => {
  test('is asked for, and the same command is sent with every die so far', async () => {
    const onRolls = vi.fn();
    const { sent, answer, dialog, closeDialog } = await sending(hit, { onRolls }, { dice: 'all' });
    const { id } = sent();
    for (const [name, given] of [
      ['place', 7],
      ['days', 'this'],
      ['days', 3],
    ]) {
      await answer(needsRoll(name));
      expect(dialog()).toMatchObject({ component: 'RollPrompt', props: { roll: { name } } });
      await closeDialog(given);
    }
    const rolls = { place: [7], days: [null, 3] };
    expect(sent()).toEqual({ ...hit, id, ask: 'all', rolls });
    expect(onRolls).toHaveBeenLastCalledWith(rolls);
  });

  test('can be left to Scarbook with all the rest', async () => {
    const { sent, answer, closeDialog } = await sending(hit, {}, { dice: 'all' });
    await answer(needsRoll('place'));
    await closeDialog('rest');
    expect(sent()).toEqual({ ...hit, id: expect.any(String) });
  });

  test('is rolled unseen if it is secret and players are looking', async () => {
    const { sent, answer, dialog } = await sending(hit, {}, { dice: 'all', audience: 'players' });
    await answer(needsRoll('infection', { secret: true }));
    expect([dialog(), sent().rolls]).toEqual([undefined, { infection: [null] }]);
  });

  test('is offered again after backing out, until it has been recorded', async () => {
    const { session, requests, answer, dialog, closeDialog, result, message } = await sending(hit);
    await answer(needsRoll('place'));
    await closeDialog(7);
    await answer(needsRoll('days'));
    await closeDialog();
    expect([await result, requests.length]).toEqual([null, 2]);
    expect(message().text).toBe('Not recorded. Your 1 die will be there when you try again.');

    for (const offered of ['7', undefined]) {
      session.send(hit);
      await answer(needsRoll('place'));
      expect(dialog().props.earlier).toBe(offered);
      await closeDialog(7);
      await answer(done());
    }
  });
});

describe('a death', () => {
  test('that a held key runs into several times is put to the GM once', async () => {
    const { session, requests } = await sending(week);
    const again = session.send(week);
    for (const { answer } of [...requests]) await answer(wouldDie);
    expect(session.dialogs.stack).toHaveLength(1);
    expect(await again).toBeNull();
  });

  test.each([
    ['die', { allowDeaths: true }],
    ['last-moment', { stopAtDeath: true }],
  ])('is put to the GM, who answers %s', async (choice, leave) => {
    const { sent, answer, dialog, closeDialog } = await sending(week);
    await answer(wouldDie);
    expect(dialog()).toMatchObject({ component: 'DeathPrompt', props: { deaths: [{ character: 1 }] } });
    await closeDialog(choice);
    expect(sent()).toEqual({ ...week, id: expect.any(String), ...leave });
  });

  test('can be stopped short of in a catching up that starts a game night', async () => {
    const { sent, answer, closeDialog } = await sending({
      type: 'batch',
      commands: [{ type: 'catchUp' }, { type: 'startNight' }],
    });
    await answer(wouldDie);
    await closeDialog('last-moment');
    expect(sent().commands).toEqual([{ type: 'catchUp', stopAtDeath: true }, { type: 'startNight' }]);
  });

  test('is not recorded if the GM backs out', async () => {
    const { requests, answer, closeDialog, result, message } = await sending(week);
    await answer(wouldDie);
    await closeDialog();
    expect([await result, requests.length, message()]).toEqual([null, 1, undefined]);
  });

  test('is not asked about twice', async () => {
    const { answer, dialog, result } = await sending({ ...week, allowDeaths: true });
    await answer(wouldDie);
    expect(dialog()).toBeUndefined();
    expect(await result).toEqual(wouldDie);
  });
});

describe('a correction', () => {
  test.each([strike, { type: 'edit', entry: 4 }, { ...hit, at: 0 }, { type: 'batch', commands: [{ ...hit, at: 0 }] }])(
    'is first tried and shown, and backing out writes nothing: $type',
    async (command) => {
      const { requests, answer, dialog, closeDialog, result } = await sending(command);
      await answer(done({ differences: [] }));
      expect(dialog().component).toBe('BeforeAndAfter');
      await closeDialog();
      expect(await result).toBeNull();
      expect(requests).toMatchObject([{ params: { dryRun: true, allowDeaths: true, dropConflicts: true } }]);
    },
  );

  test.each([
    [done(), { dropConflicts: false }],
    [fatal, { allowDeaths: true, dropConflicts: false }],
    [done({ dropped: [{ entry: 6 }] }), { dropConflicts: true }],
  ])('is sent with leave for only what was shown (%#)', async (trial, leave) => {
    const { sent, answer, closeDialog } = await sending(strike);
    await answer(trial);
    await closeDialog({ reason: 'Misheard' });
    expect(sent()).toEqual({ ...strike, id: expect.any(String), reason: 'Misheard', ...leave });
  });

  test('is shown again if the journal has moved on meanwhile', async () => {
    const { sent, answer, closeDialog, change } = await sending(strike);
    await answer(done());
    await change({ head: 'h1' });
    await closeDialog({});
    expect(sent().dryRun).toBe(true);
    await answer(done());
    await closeDialog({});
    expect(sent().dryRun).toBeUndefined();
  });

  test('is not shown if its date turns out to be the present', async () => {
    const { sent, answer, dialog } = await sending({ ...hit, at: 0 });
    await answer(done());
    expect([dialog(), sent()]).toEqual([undefined, { ...hit, at: 0, id: expect.any(String) }]);
  });

  test('is not tried past deaths and conflicts in front of players', async () => {
    const { sent } = await sending(strike, {}, { audience: 'players' });
    expect(sent()).toEqual({ ...strike, id: expect.any(String), dryRun: true });
  });

  test('that kills is offered with a bandage, where that saves the life', async () => {
    const { sent, answer, dialog, closeDialog } = await sending({ ...hit, at: 0 });
    await answer(fatal);
    await answer(done({ differences: [] }));
    expect(dialog().props.bindable).toBe(true);
    await closeDialog('bind');
    await closeDialog({});
    const commands = [hit, { type: 'treat', character: 1 }];
    expect(sent()).toEqual({ type: 'batch', id: expect.any(String), at: 0, commands, dropConflicts: false });
  });

  test.each([
    [180, false],
    [700_000, true],
  ])('that kills even when bound is offered with a bandage only if that gains time (%i)', async (bound, bindable) => {
    const dying = (diedAt) => done({ differences: [{ character: 1, dies: true, diedAt }] });
    const { answer, dialog } = await sending({ ...hit, at: 0 });
    await answer(dying(180));
    await answer(dying(bound));
    if (!bindable) await answer(refused('no-effect'));
    expect(dialog().props.bindable).toBe(bindable);
  });

  test('that leaves two fatal wounds is offered with a bandage for each', async () => {
    const { sent, answer, closeDialog } = await sending({ ...hit, at: 0 });
    for (const reply of [fatal, fatal, done({ differences: [] })]) await answer(reply);
    await closeDialog('bind');
    await closeDialog({});
    expect(sent().commands.map(({ type }) => type)).toEqual(['hit', 'treat', 'treat']);
  });
});

describe('when the screen is turned to the players midway', () => {
  test.each([
    ['what happened', hit, done(), done()],
    ['a refusal', hit, refused('invalid'), null],
    ['a death', week, wouldDie, null],
    ['a before and after', strike, done(), null],
  ])('%s is not shown', async (_, command, reply, given) => {
    const { turnTo, answer, dialog, message, result } = await sending(command);
    await turnTo('players');
    await answer(reply);
    expect([dialog(), message()]).toEqual([undefined, undefined]);
    expect(await result).toEqual(given);
  });

  test('nor is a before and after whose bandage was being tried', async () => {
    const { turnTo, answer, dialog } = await sending({ ...hit, at: 0 });
    await answer(fatal);
    await turnTo('players');
    await answer(fatal);
    expect(dialog()).toBeUndefined();
  });

  test('an open question is closed, and nothing more is sent', async () => {
    const { turnTo, answer, dialog, requests, result } = await sending(week);
    await answer(wouldDie);
    await turnTo('players');
    expect([dialog(), await result, requests.length]).toEqual([undefined, null, 1]);
  });
});

test('a command is never carried on in a campaign that was opened midway', async () => {
  const { change, answer, dialog, requests, result } = await sending(week);
  await change({ campaign: 'marsh' });
  await answer(wouldDie);
  expect(dialog()).toBeUndefined();
  expect(requests).toHaveLength(1);
  expect(await result).toBeNull();
});
