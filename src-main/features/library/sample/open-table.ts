import { addDays } from 'date-fns/addDays';
import { subDays } from 'date-fns/subDays';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { DAMAGE_TYPES } from '@shared/body';
import { Calendar } from '@shared/calendar/calendar';
import { parseDate } from '@shared/calendar/typed/parse';
import { CALENDAR_PRESETS } from '@shared/calendar/presets';
import { KINS, SEXES } from '@shared/physique';
import type { CommandInput } from '@shared/protocol/commands';
import { attempt } from '@shared/errors';
import { generatorFor } from '../../../engine/dice';
import { hasSymptoms } from '../../../model/affliction';
import { beginCampaign } from '../../../model/begin';
import { isInPlay, type Character } from '../../../model/character';
import { isBleeding, isFit } from '../../../model/health';
import type { Entry } from '../../../model/journal';
import { isUnfinished } from '../../../model/projects';
import { builtInRuleset } from '../../../rules/load';
import { ScriptedGame, type Played } from './scripted-game';

const LIVING = 12;
const AT_THE_TABLE = 6;
const ENTRIES_A_NIGHT = 45;
const REAL_DAYS_APART = 3.5;
const NAME_STARTS = 'Al Bran Ced Dun El Fen Gis Hal Is Jor Ket Lam Mor Ned Os Per Ran Sig Thor Úl'.split(' ');
const NAME_ENDS = 'a bert da en frid gar helm ith mund ric sa wyn'.split(' ');
const BYNAMES = 'of the Fen,the Bold,Ashdown,Crow,the Younger,Marsh,Tallow,Greymantle,Pike,Oakes,Thorne,Wick'.split(
  ',',
);
const FOES = [
  'an orc',
  'a ghoul',
  'an ogre',
  'a giant spider',
  'a bandit',
  'a troll',
  'a pit trap',
  'a cultist',
  'a dire wolf',
  'a wyvern',
];
const PLACES = [
  'the barrow',
  'the salt mine',
  'the drowned abbey',
  'the goblin market',
  'the black stair',
  'the old lighthouse',
];

/** What else a fight can do to someone. */
const mishapsOf = (character: number, by: string): CommandInput[] => [
  { type: 'afflict', character, by, name: 'rat fever' },
  { type: 'afflict', character, by, name: 'centipede poison' },
  { type: 'afflict', character, by, name: 'ill luck', kind: 'curse', onset: { days: 3 }, length: { weeks: 2 } },
  { type: 'inflict', character, by, location: 'head', lost: 'left-ear', effect: 'hard of hearing', days: 10 },
  { type: 'inflict', character, by, location: 'right-hand', lost: 'right-fingers', days: 7 },
  { type: 'addCondition', character, name: 'paralysed', turns: 2 },
  { type: 'adjustAbility', character, by, ability: 'str', amount: -2, days: 8 },
  { type: 'adjustAbility', character, by, ability: 'level', amount: -1 },
  { type: 'setAway', character, why: 'missing', until: '+9 days' },
  { type: 'setPlace', character, place: 'the abbey' },
];

/** Decades of an open table: a dozen adventurers at a time, who fight, heal, train, retire and die. */
class OpenTable {
  private readonly generator;
  private living: number[] = [];
  private readonly names = new Set<string>();

  constructor(private readonly game: ScriptedGame) {
    this.generator = generatorFor(game.campaign.header.seed, 'open table');
  }

  *night(): Generator<CommandInput> {
    yield* this.recruit();
    const party = this.company
      .toSorted((a, b) => Number(isFit(b) && !b.away) - Number(isFit(a) && !a.away))
      .slice(0, AT_THE_TABLE)
      .map(({ id }) => id);
    yield { type: 'startNight', title: `Into ${this.pick(PLACES)}`, characters: party };
    for (let fights = this.roll(2, 3); fights > 0; fights--) yield* this.fight(party);
    if (this.roll(1, 3) === 1)
      yield {
        type: 'note',
        text: `Rumours of ${this.pick(FOES)} in ${this.pick(PLACES)}.`,
        secret: this.roll(1, 4) === 1,
      };
    const recap = this.roll(1, 3) === 1 ? `They met ${this.pick(FOES)}, and most came home.` : undefined;
    yield { type: 'endNight', recap, place: this.pick(PLACES) };
    yield* this.downtime();
  }

  private get company(): Readonly<Character>[] {
    return this.living.flatMap((id) => this.game.campaign.lives.get(id)?.now ?? []).filter(isInPlay);
  }

  private *recruit(): Generator<CommandInput> {
    this.living = this.company.map(({ id }) => id);
    const { campaign } = this.game;
    while (this.living.length < LIVING) {
      const drawn = `${this.pick(NAME_STARTS)}${this.pick(NAME_ENDS)} ${this.pick(BYNAMES)}`;
      const name = this.names.has(drawn) ? `${drawn} ${this.names.size}` : drawn;
      this.names.add(name);
      const scores = {
        level: this.roll(3, 5),
        con: this.roll(10, 17),
        dex: this.roll(8, 17),
        helmet: this.roll(1, 3) > 1,
      };
      const physique = { sex: this.pick(SEXES), kin: this.roll(1, 2) === 1 ? this.pick(KINS) : undefined };
      const employer = this.roll(1, 8) === 1 ? this.living[0] : undefined;
      yield {
        type: 'addCharacter',
        name,
        class: this.pick(Object.keys(campaign.rules().classes)),
        ...scores,
        physique,
        employer,
      };
      this.living.push(campaign.lives.size);
    }
  }

  private *fight(party: number[]): Generator<CommandInput> {
    const by = this.pick(FOES);
    for (let round = this.roll(2, 5); round > 0; round--) {
      for (let blows = this.roll(1, 3); blows > 0; blows--) {
        yield {
          type: 'hit',
          character: this.pick(party),
          by,
          damage: this.roll(1, 14),
          damageType: this.pick(DAMAGE_TYPES),
        };
      }
      for (const { id, wounds } of this.company) if (wounds.some(isBleeding)) yield { type: 'treat', character: id };
      yield { type: 'advance', rounds: 1, allowDeaths: true };
    }
    if (this.roll(1, 5) === 1) yield this.pick(mishapsOf(this.pick(party), by));
    yield { type: 'endCombat' };
    yield { type: 'advance', turns: this.roll(2, 12), allowDeaths: true };
  }

  private *downtime(): Generator<CommandInput> {
    for (const { id: character, wounds, sheet, projects } of this.company) {
      const [worst] = wounds;
      if (wounds.some((wound) => wound.awaitingAmputation)) yield { type: 'amputate', character };
      else if (worst)
        yield { type: 'cast', character, spell: 'cure-light-wounds', wounds: [worst.number], by: 'the abbess' };
      else if (this.roll(1, 40) === 1 && !projects.some(isUnfinished)) {
        yield { type: 'startProject', character, kind: 'training', days: this.roll(7, 21), dailyCost: 10 };
        yield { type: 'editCharacter', character, level: Math.min(14, sheet.level + 1) };
      }
    }
    yield { type: 'advance', days: 2, allowDeaths: true };
    for (const { id: character, afflictions, lost } of this.company) {
      if (afflictions.some(hasSymptoms) && this.roll(1, 8) > 1)
        yield { type: 'cast', character, spell: 'cure-disease', by: 'the abbess' };
      if (lost.length > 1 || this.roll(1, 250) === 1) yield { type: 'retire', character };
    }
    yield { type: 'advance', days: this.roll(3, 12), allowDeaths: true };
  }

  private roll(low: number, high: number): number {
    return uniformInt(this.generator, low, high);
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.roll(0, items.length - 1)] as Item;
  }
}

/** A generated campaign of about `count` entries, played through the engine as it is read. It ends on a whole game night. */
export function playOpenTable(count: number, seed: string, now: Date): Played {
  const { definition: calendar, start } = CALENDAR_PRESETS.harptos;
  const began = subDays(now, Math.ceil((count / ENTRIES_A_NIGHT) * REAL_DAYS_APART));
  const header = beginCampaign({
    name: 'The open table',
    calendar,
    start: parseDate(new Calendar(calendar), start),
    ruleset: builtInRuleset('middle-sea'),
    seed,
    now: began,
  });

  function* entries(): Generator<Entry> {
    const game = new ScriptedGame(header, began);
    const table = new OpenTable(game);
    const written = game.campaign.entries;
    while (written.length < count) {
      game.realTime = addDays(began, Math.floor((written.length / ENTRIES_A_NIGHT) * REAL_DAYS_APART));
      const from = written.length;
      // A GM's commands are sometimes refused too: a spell that cannot help, a blow on the dead.
      for (const command of table.night()) attempt(() => game.play(command));
      yield* written.slice(from);
    }
  }
  return { header, entries: entries() };
}
