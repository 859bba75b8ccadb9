import { describe, expect, test } from 'vitest';
import { DAMAGE_TYPES, GRADES } from '@shared/body';
import { cure, days, enrol, on, pass, wound } from '../commands/testing/commands';
import { after, Game } from '../commands/testing/game';

const codeOf = (game, command) => game.send(command).error?.code;

describe('the 48 cells', () => {
  // Per grade: t bleeds in turns, r in rounds, b breaks a bone, i can infect, u leaves the limb unusable.
  const CELLS = {
    'right-leg': { cutting: 'i tiu riu', puncturing: 'i tiu riu', crushing: 'i bu biu', burn: '- i riu' },
    body: { cutting: 'i tbi rbi', puncturing: 'i tbi ri', crushing: '- tb rbi', burn: '- i ri' },
    'left-arm': { cutting: 'i ti ri', puncturing: 'i ti ri', crushing: '- bu biu', burn: '- i ri' },
    head: { cutting: 'i i ti', puncturing: 'i i ti', crushing: '- - -', burn: 'i i i' },
  };
  const cases = Object.keys(CELLS).flatMap((place) =>
    DAMAGE_TYPES.flatMap((kind) => GRADES.map((grade) => [grade, kind, place])),
  );

  test.each(cases)('%s %s %s', (grade, kind, place) => {
    const marks = CELLS[place][kind].split(' ')[GRADES.indexOf(grade)];
    const ann = after(enrol(), wound(grade, place, kind, { bleed: 2, infection: 1, severity: 2 })).see();
    expect(ann).toMatchObject({
      hpCap: { light: 29, serious: 25, critical: 20 }[grade],
      diesIn: marks.includes('t') ? 1200 : marks.includes('r') ? 120 : null,
      unusable: marks.includes('u') ? [place] : [],
      wounds: [{ grade, location: place, brokenBone: marks.includes('b') }],
    });
    expect(ann.infections).toHaveLength(marks.includes('i') ? 1 : 0);
  });

  test('a helmet turns a knockout into a stun, and keeps the wound clean', () => {
    const blow = wound('serious', 'head', 'cutting', { infection: 1, severity: 2 });
    expect(after(enrol(), blow).see().conditions).toEqual(['unconscious']);
    expect(after(enrol({ helmet: true }), blow).see()).toMatchObject({ conditions: ['stunned'], infections: [] });
  });
});

test('landing exactly on 0 does not roll, and a mook never does', () => {
  const game = after(
    enrol(),
    enrol({ name: 'Orc', mook: true }),
    on('hit', { damage: 30, damageType: 'burn', rolls: { table: 18 } }),
  );
  game.play({ type: 'hit', character: 'Orc', damage: 30 });
  expect(game.see()).toMatchObject({ hp: 0, wounds: [] });
  expect(game.see('Orc').conditions).toEqual(['out-of-fight']);
  game.play({ type: 'endCombat' });
  expect(game.see('Orc').conditions).toEqual([]);
});

test('a Critical break serves its days, then its weeks, then heals as Light and scars', () => {
  const game = after(
    enrol({ con: 16 }),
    wound('critical', 'left-arm', 'crushing', { healCritical: 12 }),
    days(200, { rolls: { bone: 4, healLight: 2 } }),
  );
  expect(game.story().filter((line) => /is now|knit|healed/.test(line))).toEqual([
    '11 January 2001 00:00: Ann’s broken left arm is now Serious, for 13 weeks.',
    '12 April 2001 00:00: Ann’s left arm has knit; the wound is Light, with 1 day to go.',
    '13 April 2001 00:00: Ann’s left arm has healed, leaving a scar.',
  ]);
});

test('a bleeding character can be saved in the last round, and time never kills unasked', () => {
  const game = after(enrol(), wound('critical', 'body', 'burn', { bleed: 4 }));
  expect(game.send(days(1)).error).toMatchObject({
    code: 'would-die',
    deaths: [{ name: 'Ann', at: game.at('1 January 2001 00:04') }],
  });
  expect(game.play(pass({ days: 1, stopAtDeath: true })).stopped).toMatchObject([{ why: 'death' }]);
  expect(game.see()).toMatchObject({ alive: true, diesIn: 0 });
  game.play(on('treat'), days(1));
  expect(game.see()).toMatchObject({ alive: true, diesIn: null });
});

test('a severed limb scars at once, takes its other wounds, and sends later blows to the body', () => {
  const game = after(
    enrol(),
    wound('serious', 'left-leg', 'burn'),
    wound('critical', 'left-leg', 'cutting', { sever: 8 }),
    wound('light', 'left-leg', 'burn'),
  );
  expect(game.see()).toMatchObject({
    lost: ['left-leg'],
    scars: [{ wound: 2 }],
    wounds: [{ number: 2 }, { number: 3, location: 'body' }],
  });
  game.play(on('treat'), on('fitAid', { aid: 'peg-leg' }));
  expect(game.see().conditions).toEqual([]);
  game.play(on('cast', { spell: 'regenerate' }));
  expect(game.see()).toMatchObject({ lost: [], unusable: [], scars: [{ wound: 2 }] });
});

test('a crushed leg holds up "until fit" until it is off', () => {
  const game = after(enrol(), wound('critical', 'right-leg', 'crushing'));
  expect(game.play(pass({ until: 'fit' }))).toMatchObject({ entry: null, stopped: [{ why: 'amputation' }] });
  game.play(
    on('amputate', { rolls: { healCritical: 9 } }),
    pass({ until: 'fit', rolls: { healSerious: 5, healLight: 2 } }),
  );
  expect(game.see()).toMatchObject({ fit: true, lost: ['right-leg'], date: { day: 17 } });
});

test('"next change" passes over the hours of recovery', () => {
  const game = after(enrol(), wound('serious', 'body', 'burn', { healSerious: 7 }), pass({ until: 'nextChange' }));
  expect(game.see()).toMatchObject({ date: { day: 8 }, wounds: [{ grade: 'light' }] });
});

test('a 14-week bone takes 98 days where the calendar’s week has ten', () => {
  const game = new Game({ calendar: 'harptos', start: '1 Hammer 1492' });
  game.play(enrol(), wound('serious', 'left-leg', 'crushing', { bone: 5 }), pass({ weeks: 1 }));
  expect(game.see().wounds[0].daysLeft).toBe(88);
});

describe('spells', () => {
  test('a factor applies to the whole stage, rounded up, and only the best counts', () => {
    const game = after(enrol(), wound('critical', 'head', 'burn', { healCritical: 21 }), days(2), cure('light', [1]));
    expect(game.see().wounds[0].daysLeft).toBe(14);
    game.play(cure('serious', [1]));
    expect(game.see().wounds[0].daysLeft).toBe(9);
    expect(codeOf(game, cure('light', [1]))).toBe('no-effect');
  });

  test('days in care count double towards a halved time', () => {
    const game = after(
      enrol(),
      wound('serious', 'body', 'burn', { healSerious: 16 }),
      on('setCare', { care: true }),
      days(2),
      cure('light', [1]),
    );
    expect(game.see().wounds[0]).toMatchObject({ grade: 'serious', daysLeft: 2 });
  });

  test('Heal closes everything and restores all but a d4', () => {
    const game = after(
      enrol(),
      wound('critical', 'body', 'cutting', { infection: 1, severity: 8 }),
      on('cast', { spell: 'Heal', rolls: { cure: 3 } }),
    );
    expect(game.see()).toMatchObject({ hp: 27, wounds: [], infections: [], diesIn: null, scars: [{ wound: 1 }] });
  });

  test('the raised are bedridden a day per day dead, with their wounds resumed', () => {
    const game = after(
      enrol(),
      wound('serious', 'left-leg', 'cutting', { bleed: 6, healSerious: 10 }),
      pass({ days: 3, allowDeaths: true }),
    );
    expect(codeOf(game, cure('light'))).toBe('no-effect');
    game.play(on('cast', { spell: 'raise-dead' }));
    expect(game.see()).toMatchObject({ alive: true, hp: 1, diesIn: null, wounds: [{ daysLeft: 10 }] });
    game.play(days(2));
    expect(game.see().conditions).toContain('bedridden');
    game.play(days(1));
    expect(game.see().conditions).not.toContain('bedridden');
  });

  test('one killed outright rolls the wound’s time on being raised', () => {
    const game = after(
      enrol(),
      wound('critical', 'body', 'burn', { deathSave: 1 }),
      on('cast', { spell: 'raise-dead', rolls: { healCritical: 30 } }),
    );
    expect(game.see().wounds).toMatchObject([{ grade: 'critical', daysLeft: 30 }]);
  });
});

describe('infection', () => {
  const festering = (severity, rolls) =>
    wound('light', 'body', 'cutting', { infection: 1, severity, healLight: 1, ...rolls });

  test('a severe case incubates, halves the cap, then convalesces', () => {
    const game = after(enrol(), festering(4, { illness: 2, convalescence: 1 }), days(30));
    expect(game.see('Ann', '1 January 2001 23:00').conditions).toEqual([]);
    expect(game.see('Ann', '9 January 2001')).toMatchObject({
      hp: 15,
      conditions: ['ill', 'bedridden'],
      penalties: { strength: -1 },
    });
    expect(game.see('Ann', '17 January 2001')).toMatchObject({
      hp: 30,
      conditions: ['ill'],
      penalties: { constitution: -2 },
    });
    expect(game.see('Ann', '23 January 2001')).toMatchObject({ fit: true, penalties: { strength: 0 } });
  });

  test('back-to-back illnesses are one unbroken illness', () => {
    const game = after(enrol(), festering(1, { illness: 1 }), days(7), festering(1, { illness: 2 }), days(8));
    expect(game.see().penalties.strength).toBe(-2);
  });

  test('a paladin never checks', () => {
    expect(after({ type: 'addCharacter', name: 'Ann', class: 'Paladin' }, festering(8)).see().infections).toEqual([]);
  });

  test('players are told of no incubation, die or coming death', () => {
    const game = after(enrol());
    const blow = game.send(
      { ...festering(8, { illness: 1 }), rolls: { table: 10, location: 3, infection: 1, severity: 8, illness: 1 } },
      'players',
    );
    expect(JSON.stringify(blow)).not.toMatch(/infection|terminal|Severity/i);
    expect(JSON.stringify(game.send(days(3), 'players'))).not.toMatch(/infection|terminal|die/i);
  });
});

describe('dice', () => {
  test('a missing die is asked for by name and target, and nothing is written', () => {
    const game = after(enrol({ dex: 14 }));
    const blow = on('hit', { damageType: 'burn', ask: 'blow', dice: [10, 4] });
    expect(game.send(blow).error.roll).toMatchObject({ name: 'grip', dice: '1d20', needs: 6 });
    expect(game.lastEntry).toBe(1);
    game.play({ ...blow, rolls: { grip: [null] } });
    expect(game.see().wounds).toHaveLength(1);
  });

  test('a modifier moves the total, and shows in the working', () => {
    const { lines } = after(enrol()).play(
      on('hit', { damageType: 'burn', rolls: { table: 11 }, modifiers: { table: -2 } }),
    );
    expect(lines[0].working).toEqual([{ text: 'Table: 3d6 (11, typed) − 2 GM = 9, Knocked down' }]);
  });

  test('undo is no free re-roll', () => {
    const game = after(enrol());
    const blow = on('hit', { damageType: 'cutting' });
    const first = game.play(blow).lines;
    expect(game.play({ type: 'undo' }, on('setActivity', { activity: 'active' }), blow).lines).toEqual(first);
  });
});
