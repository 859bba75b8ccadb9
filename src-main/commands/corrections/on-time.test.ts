import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { anyAct, anyOpening, ENROLMENTS, SEEDED } from '../testing/arbitrary';
import { Game } from '../testing/game';
import { dateOf, playAfresh, stateOf, useDiceByName, withWoundNumbers, woundName, type Line } from '../testing/on-time';

afterAll(useDiceByName());

// Commands are drawn with numbers in place of names, and made to fit the campaign as it stands when their turn comes.
const pick = fc.noBias(fc.nat(999));
const oneOf = (list, n) => list[n % list.length];
const drawn = (type, fields = {}) => fc.record({ type: fc.constant(type), who: pick, which: pick, ...fields });
const TURN = 600;
const NAMES = ['The party', 'Riders', 'Scouts', 'Red Hand'];

const act = fc.oneof(
  { weight: 12, arbitrary: anyAct },
  fc.constantFrom({ type: 'kill' }, { type: 'revive' }, { type: 'revive' }, { type: 'retire' }),
  fc.constant({ type: 'giveOrder', spell: 'cure-light-wounds', perDay: 1 }),
);
const onSomeone = drawn('act', { act, table: fc.integer({ min: 8, max: 17 }) });
const move = drawn('moveCharacter', { party: fc.constantFrom(...NAMES, 'The party', 'Riders', null) });
const span = fc.constantFrom({ turns: 1 }, { hours: 5 }, { days: 1 }, { days: 3 }, { days: 10 });
const step = fc.oneof(
  { weight: 7, arbitrary: onSomeone },
  { weight: 6, arbitrary: drawn('advance', { span }) },
  { weight: 3, arbitrary: move },
  { weight: 2, arbitrary: drawn('mergeParties', { into: fc.constantFrom(...NAMES) }) },
  fc.oneof(drawn('endCombat'), drawn('endCombat'), drawn('addCharacter'), drawn('changeRules')),
);
const turn = fc.oneof(
  { weight: 12, arbitrary: step },
  drawn('batch', { commands: fc.array(step, { minLength: 2, maxLength: 3 }) }),
  { weight: 3, arbitrary: drawn('strike', { drop: fc.boolean() }) },
  { weight: 2, arbitrary: drawn('backDate', { drop: fc.boolean(), what: fc.oneof(onSomeone, move) }) },
  { weight: 3, arbitrary: drawn('edit', { drop: fc.boolean(), field: fc.constantFrom('at', 'character', 'other') }) },
);

const OTHERWISE = {
  hit: { damageType: 'burn' },
  inflict: { days: 6 },
  adjustHp: { amount: -3 },
  giveOrder: { perDay: 3 },
  addCharacter: { con: 16 },
};
const isMove = ({ type }) => type === 'moveCharacter' || type === 'mergeParties';
const namesOf = (game: Game) => game.campaign.characters.map(({ name }) => name);
const membersOf = (game: Game, party) => game.campaign.characters.filter((one) => one.party === party);

/** While there is only one party, an advance that names it is the same entry as one that does not. */
const asMeant = (line: Line, parties: string[]) =>
  line.command.type === 'advance' && parties.length === 1
    ? { ...line, command: { ...line.command, party: undefined } }
    : line;

/** A campaign that is corrected as it goes, beside the script that it should then equal. */
class Trial {
  game: Game;
  script: Line[] = [];
  sent = [];
  count = 0;

  constructor(
    readonly opening,
    readonly tally,
  ) {
    this.game = new Game(opening);
    for (const command of ENROLMENTS) this.enter([{ ...command, party: 'The party' }]);
  }

  send(command) {
    const reply = this.game.send(command);
    if (reply.value?.entry) this.sent.push({ n: reply.value.entry, ...command });
    return reply;
  }

  get log() {
    return [this.opening, ...this.sent].map((one) => JSON.stringify(one)).join('\n');
  }

  expectState(expected) {
    const state = stateOf(this.game);
    if (!isDeepStrictEqual(state, expected)) expect(state, this.log).toEqual(expected);
  }

  fitted({ type, who, which, ...given }, game = this.game) {
    const character = oneOf(namesOf(game), who) ?? 'Nobody';
    const { parties } = game.campaign;
    const party = oneOf(parties, who).name;
    const by = `foe ${++this.count}`;
    if (type === 'moveCharacter') return { type, character, party: given.party };
    if (type === 'mergeParties')
      return { type, party, into: which % 4 > 0 && parties.length > 1 ? oneOf(parties, who + 1).name : given.into };
    if (type === 'addCharacter') return { type, name: `New ${this.count}`, maxHp: 9, party: oneOf(NAMES, which) };
    if (type === 'changeRules') return { type, rules: oneOf(['middle-sea', this.opening.rules], which) };
    if (type === 'advance') return { type, ...given.span, ...(parties.length > 1 && which % 3 === 0 && { party }) };
    if (type !== 'act') return { type };
    const { wound, wounds, ...command } = { ...given.act, character };
    // The journal keeps a modifier only with its die, so one goes only with a blow that is sure to roll.
    const rolls = command.type === 'hit' && command.damage === undefined && this.opening.rules === 'middle-sea';
    if (rolls) return { ...command, by, modifiers: { table: given.table - 12 } };
    if (command.type === 'hit' || command.type === 'inflict') return { ...command, by };
    const named = (wound ?? wounds) && oneOf(game.life(character)?.now.wounds ?? [], which);
    return wound || wounds ? { ...command, woundNamed: named ? woundName(named) : 'none' } : command;
  }

  enter(commands, type?) {
    const steps = commands.map((command) => withWoundNumbers(this.game, command));
    const entry = this.send({ ...(type ? { type, commands: steps } : steps[0]), allowDeaths: true }).value?.entry;
    if (entry) this.script.push(...commands.map((command, index) => ({ command, entry, step: index + 1 })));
  }

  /** Leaves out steps that do nothing. In a batch, the journal cannot tell a merger of one character from a move. */
  batch({ commands }) {
    const { game } = playAfresh(this.game, this.script);
    const kept = [];
    for (const one of commands) {
      const command = this.fitted(one, game);
      if (command.woundNamed || (command.into && membersOf(game, command.party).length < 2)) continue;
      if (game.send({ ...command, allowDeaths: true }).value?.entry) kept.push(command);
    }
    if (kept.length > 0) this.enter(kept, 'batch');
  }

  /** Moves and the latest entries are chosen more often than their share. */
  someLine(which, lines = this.script) {
    const moves = lines.filter(({ command }) => isMove(command));
    const played = lines.filter(({ entry }) => entry > ENROLMENTS.length);
    return oneOf([moves, moves.slice(-1), played.slice(-2), played, lines][which % 5], which >> 3);
  }

  /** Each script with a line put in where its character's clock stood at `at`, cutting an advance in two if need be. */
  *withLine(script: Line[], line: Line, at: number) {
    const { dates, members } = playAfresh(this.game, script);
    const { character } = line.command;
    // Where several places give one state, later corrections go by the one that the chronicle shows.
    const own = script.findLastIndex(
      ({ command }, index) =>
        (command.character === character ||
          command.type === 'endCombat' ||
          members[index][character] !== members[index + 1][character]) &&
        dates[index + 1][character] === at,
    );
    const soonest = dates.findIndex((clocks, index) => index > own && clocks[character] === at);
    if (soonest >= 0) yield script.toSpliced(soonest, 0, line);
    for (let index = script.length; index >= 0; index--) {
      const [from, to] = [index, index + 1].map((then) => dates[then]?.[character]);
      if (from === at) yield script.toSpliced(index, 0, line);
      if (!(from <= at && at < to) || script[index].command.type !== 'advance') continue;
      const { party, turns = 0, hours = 0, days = 0 } = script[index].command;
      const part = (length) => ({ ...script[index], command: { type: 'advance', party, turns: length } });
      const rest = (to - at) / TURN;
      yield script.toSpliced(index, 1, part(turns + 6 * (hours + 24 * days) - rest), line, part(rest));
    }
  }

  someDate(name, which) {
    const dates = playAfresh(this.game, this.script).dates.map((clocks) => clocks[name]);
    const within = dates.filter((at, index) => dates[index + 1] > at && this.script[index].command.type === 'advance');
    return oneOf([...new Set([...dates.filter(Boolean), ...within.map((at) => at + TURN)])], which);
  }

  strike({ who, which, drop }) {
    const line = this.someLine(which);
    if (!line) return;
    const { entry, command } = line;
    const step = who % 2 === 0 ? line.step : undefined;
    const struck = this.script.filter((one) => one.entry === entry && one.step === (step ?? one.step));
    const rest = this.script.filter((one) => !struck.includes(one));
    const index = this.script.indexOf(struck[0]);
    const parties = struck.some((one) => isMove(one.command)) ? playAfresh(this.game, this.script).parties : [];
    const [before = [], after = []] = [parties[index], parties[index + struck.length]];
    // Later commands that call a party by its new name mean that party, whatever it is called.
    const [old, given] = [before.find((name) => !after.includes(name)), after.find((name) => !before.includes(name))];
    const renamed = rest.map((one, at) => {
      const names = ['party', 'into'].filter((field) => at >= index && one.command[field] === given);
      return { ...one, command: { ...one.command, ...Object.fromEntries(names.map((field) => [field, old])) } };
    });
    const isRenaming = old && given;
    let kind = ['advance', 'addCharacter', 'moveCharacter', 'mergeParties'].includes(command.type)
      ? command.type
      : 'act';
    if (isRenaming) kind = 'renaming';
    if (this.game.campaign.entry(entry).type === 'batch') kind = step ? 'step' : 'batch';
    const passedTime = this.game.campaign.entry(entry).happenings?.some(({ act }) => act?.inTransit);
    const mayGoBack = passedTime || this.game.campaign.entry(entry).events?.some(({ type }) => type === 'timePassed');
    const scripts = () => (isRenaming ? [renamed, rest] : [rest]);
    this.correct(`strike ${kind}`, { type: 'strike', entry, step, dropConflicts: drop }, scripts, mayGoBack);
  }

  backDate({ which, what, drop }) {
    const command = this.fitted(what);
    const at = this.someDate(command.character, which);
    if (at === undefined || at === dateOf(this.game, command.character)) return;
    const line = { command, entry: this.game.lastEntry + 1, step: 1 };
    const sent = { ...withWoundNumbers(this.game, command), at, dropConflicts: drop };
    this.correct(`back-date ${isMove(command) ? 'move' : 'act'}`, sent, () => this.withLine(this.script, line, at));
  }

  edit({ who, which, field, drop }) {
    // A plan's own dates, and the number of a wound, do not go with it to another day or character.
    const fits = ({ command: { type, character, woundNamed } }) =>
      field === 'other' ? type in OTHERWISE : character && type !== 'plan' && !(woundNamed && field === 'character');
    const line = this.someLine(which, this.script.filter(fits));
    if (!line) return;
    const { entry, step, command } = line;
    const { script } = this;
    const index = script.indexOf(line);
    const was = playAfresh(this.game, script).dates[index][command.character];
    const changes = {
      at: () => ({ at: this.someDate(command.character, who) }),
      character: () => ({ character: oneOf(namesOf(this.game), who) }),
      other: () => OTHERWISE[command.type],
    }[field]();
    const { at = was, ...fields } = changes;
    const edited = { ...line, command: { ...command, ...fields } };
    const scripts = () =>
      field === 'other' ? [script.with(index, edited)] : this.withLine(script.toSpliced(index, 1), edited, at);
    // No command can be entered on time in the middle of catching up.
    if (field === 'character' && [...scripts()].length === 0 && !isMove(command)) return;
    const kind = `edit ${field} of ${isMove(command) ? 'move' : 'act'}`;
    this.correct(kind, { type: 'edit', entry, step, changes, dropConflicts: drop }, scripts);
  }

  /** One of `scripts` must give the same state. There are several where a clock stood at one date for some time. */
  correct(kind, command, scripts: () => Iterable<Line[]>, mayGoBack = false) {
    const { game } = this;
    const before = stateOf(game);
    const clocks = namesOf(game).map((name) => [name, dateOf(game, name)]);
    const reply = this.send({ ...command, allowDeaths: true });
    const counts = (this.tally[kind] ??= { tried: 0, accepted: 0 });
    counts.tried++;
    if (!reply.value?.entry) return this.expectState(before);
    const after = stateOf(game);

    const dropped = reply.value.dropped ?? [];
    const gone = game.campaign.struckActs.get(reply.value.entry) ?? [];
    const isDropped = ({ entry, step, command: { character } }: Line) =>
      character &&
      dropped.some((one) => one.entry === entry) &&
      gone.some(({ happening }) => happening.entry === entry && happening.step === step);
    let expected;
    for (const whole of scripts()) {
      const script = whole.filter((line) => !isDropped(line));
      const afresh = playAfresh(this.game, script);
      // Only a command for a party that has ceased to be may be passed over without the GM's leave.
      if (afresh.refused.some((line) => line.command.character)) continue;
      expected = stateOf(afresh.game);
      this.script = script.flatMap((line, index) =>
        afresh.refused.includes(line) ? [] : asMeant(line, afresh.parties[index]),
      );
      if (isDeepStrictEqual(expected, after)) break;
    }
    this.expectState(expected ?? null);
    for (const [name, at] of mayGoBack ? [] : clocks) if (dateOf(game, name) < at) expect.fail(this.log);

    game.play({ type: 'undo' });
    this.expectState(before);
    game.play({ type: 'redo' });
    this.expectState(after);
    counts.accepted++;
  }
}

function playOut(opening, turns, tally) {
  const trial = new Trial(opening, tally);
  for (const one of turns) {
    if (['batch', 'strike', 'backDate', 'edit'].includes(one.type)) trial[one.type](one);
    else trial.enter([trial.fitted(one)]);
  }
  // What a correction leaves unseen, such as the clock of an empty party, shows in later play.
  trial.expectState(stateOf(playAfresh(trial.game, trial.script).game));
}

test('any correction gives the state of having entered it so on time, or is refused and changes nothing', () => {
  const tally = {};
  const turns = fc.noBias(fc.array(turn, { minLength: 1, maxLength: 30, size: 'max' }));
  fc.assert(
    fc.property(anyOpening, turns, (opening, drawnTurns) => playOut(opening, drawnTurns, tally)),
    { ...SEEDED, numRuns: 150 },
  );
  // Refusing everything must not pass. Of the edits of a move, many are drawn with nothing to change.
  // Most batches hold an advance, and only the last of those can be struck out.
  expect(Object.keys(tally)).toHaveLength(15);
  for (const [kind, { tried, accepted }] of Object.entries(tally))
    expect(accepted / tried, kind).toBeGreaterThan(/^edit .* move$|^strike batch$/.test(kind) ? 0.1 : 0.25);
});
