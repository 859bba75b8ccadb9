import { LOCATIONS, placeName, regionOf, type BodyLocation } from '@shared/body';
import type { GmAct } from '@shared/protocol/acts';
import type { InterpretedDie } from '@shared/protocol/fight';
import { LIMITS } from '@shared/protocol/limits';
import type { Audience } from '@shared/protocol/request';
import { listOf, phrases, possessive } from '@shared/words';
import { standInAfter } from '../../../engine/stand-in';
import type { Campaign } from '../../../model/campaign';
import type { Wound } from '../../../model/character';
import { isBleeding } from '../../../model/health';
import { woundName } from '../../../model/names';
import type { Snapshot } from '../../../model/snapshot';
import { tablesAt } from '../../../rules/tables';
import { ofCause } from '../../../wording/character-phrases';
import { ActPreview } from '../preview/act-preview';
import { castingsOf } from '../preview/castings';
import { rulesInPlay } from '../preview/rules-in-play';
import { hurtAct } from './hurt-acts';
import type { TypedPlace, ParsedLine } from './parsed-line';
import { unclear } from './tokens';
import type { Verb } from './vocabulary';

// What a line does to one character: the act, and the words that read it back.

export interface LineAct {
  campaign: Campaign;
  audience: Audience;
  snapshot: Snapshot;
  parsed: ParsedLine;
  amount?: number;
  by?: string;
}

export interface DescribedAct {
  act: GmAct;
  /** The same for the other of a pair, as in "loses both ears". */
  twin?: GmAct;
  text: string;
  /** Those that were written into the line, as in "2d4 turns". */
  dice?: InterpretedDie[];
}

const placeText = ({ side, region }: TypedPlace) => (side ? `${side} ${region}` : region);
const isAt = (location: string, { side, region }: TypedPlace) =>
  regionOf(location as BodyLocation) === region && location.startsWith(side ?? '');

function chosenPlace({ campaign, snapshot, parsed: { places } }: LineAct): BodyLocation | undefined {
  const [place, another] = places;
  if (!place) return undefined;
  if (another) throw unclear('One blow lands in one place.');
  const [location, other] = LOCATIONS.filter((one) => isAt(one, place));
  if (other) throw unclear(`Which ${place.region}: left or right?`);
  if (location && rulesInPlay(campaign.rules(snapshot.character.rules)).places.includes(location)) return location;
  throw unclear(`No blow lands on the ${placeText(place)} under these rules. You can inflict such a wound by hand.`);
}

/** Where a blow leaves their hit points, if that is at 0 or below. */
function fallOf({ campaign, snapshot: { character }, amount }: LineAct): string | undefined {
  const { hp, below, sheet } = character;
  const rules = campaign.rules(character.rules);
  const past = below + (amount ?? hp + 1) - hp;
  if (past < 0 || amount === 0) return undefined;
  if (rules.general.countsBelow && !sheet.mook && past > 0) return `down to ${past} below 0`;
  const isRolled = amount === undefined && !sheet.mook && tablesAt(rules, past).length > 0;
  return isRolled ? 'straight to 0 hp and the table' : 'down to 0 hp';
}

function hit(input: LineAct): DescribedAct {
  const {
    parsed: { table, weapon },
    amount: damage,
    by,
  } = input;
  const location = chosenPlace(input);
  return {
    act: { type: 'hit', damage, damageType: weapon, location, by, table },
    text: phrases(
      table && `rolls on “${table}”`,
      damage !== undefined && `${damage} damage`,
      (!table || damage !== undefined) && fallOf(input),
      weapon,
      location && `to the ${placeName(location)}`,
      by && `by ${by}`,
    ),
  };
}

function heal({ campaign, snapshot, parsed, amount, by }: LineAct): DescribedAct {
  if (amount === undefined) throw unclear('How many hit points?');
  const reason = [parsed.reason, by].filter(Boolean).join(' from ') || undefined;
  const act = { type: 'adjustHp', amount, reason } as const;
  const { character: before } = snapshot;
  const { state: after } = standInAfter(campaign, snapshot, act);
  const [was, now] = [before.hp - before.below, after.hp - after.below];
  const change = `${was} to ${now} hp`.replaceAll('-', '−') + (now < was + amount ? ', the most they can hold' : '');
  const saved = before.dying !== null && !after.dying && 'stops them dying';
  return { act, text: phrases(`regains ${amount} (${change})`, reason, saved) };
}

/** The one wound at each place. */
function woundsAt(name: string, places: readonly TypedPlace[], wounds: readonly Wound[]): Wound[] {
  return places.map((place) => {
    const [wound, ...more] = wounds.filter(({ location }) => isAt(location, place));
    if (!wound) throw unclear(`${name} has no wound to the ${placeText(place)} that this would help.`);
    if (more.length === 0) return wound;
    const all = listOf([wound, ...more].map(woundName), 'or');
    throw unclear(`That could be ${possessive(name)} ${all}. Say which side, or choose from their menu.`);
  });
}

function onWounds({ campaign, snapshot }: LineAct, act: GmAct, wounds: readonly Wound[]): string {
  const preview = new ActPreview(campaign, snapshot, act);
  return wounds.map((wound) => `${woundName(wound)}. ${preview.forWound(wound)}`).join('; ');
}

function treat(input: LineAct): DescribedAct {
  const { campaign, snapshot, parsed, by } = input;
  const { name, wounds: open, down, dying } = snapshot.character;
  const bleeding = open.filter(isBleeding);
  const wounds = parsed.places.length > 0 ? woundsAt(name, parsed.places, bleeding) : bleeding;
  const act = {
    type: 'treat' as const,
    wounds: wounds.length > 0 ? wounds.map(({ number }) => number) : undefined,
    by,
  };
  const told = [
    onWounds(input, act, wounds),
    (down ?? dying) && new ActPreview(campaign, snapshot, act).forCharacter(),
  ];
  return { act, text: `treated${by ? ` by ${by}` : ''}: ${told.filter(Boolean).join('. ')}` };
}

function cast(input: LineAct): DescribedAct {
  const { campaign, snapshot, parsed, by } = input;
  const { name, wounds: open } = snapshot.character;
  const { spell, places } = parsed;
  if (!spell) throw unclear('Which spell? Its initials will do, as in clw.');
  if (parsed.groups.flatMap(({ people }) => people).length > 1)
    throw unclear('One casting helps one character. For the caster, write “by” and their name.');
  const uses = castingsOf(campaign, snapshot).find(({ key }) => key === spell.key)?.uses ?? [];
  if (uses.length === 0) throw unclear(`${spell.name} would do nothing for ${name}.`);
  const lead = `${spell.name}${by ? ` from ${by}` : ''}`;
  const casting = { type: 'cast' as const, spell: spell.key, by };

  const [place] = places;
  const plain = uses.filter(({ wounds, part }) => (place ? part && isAt(part, place) : !wounds && !part));
  const [use, rival] = plain.length > 0 || place ? plain : uses;
  if (rival)
    throw unclear(
      `On what: ${listOf(
        uses.map(({ label }) => label.toLowerCase()),
        'or',
      )}?`,
    );
  const helped = uses.flatMap(({ wounds = [], among }) => among?.wounds.map(({ number }) => number) ?? wounds);
  const wantsHp = parsed.forHp ?? parsed.groups.some(({ dice }) => dice.length > 0);
  const urgent = open.find((wound) => isBleeding(wound) && helped.includes(wound.number));
  if (use && urgent && !use.wounds && !use.part && !wantsHp)
    throw unclear(`${name} is bleeding. Add “${placeName(urgent.location)}” to stop that, or “hp” for hit points.`);
  if (use) {
    const act = { ...casting, wounds: use.wounds, part: use.part };
    return { act, text: `${lead}: ${use.wounds ? `${use.label.toLowerCase()}. ` : ''}${use.outcome}` };
  }
  const wounds = woundsAt(
    name,
    places,
    open.filter(({ number }) => helped.includes(number)),
  );
  const act = { ...casting, wounds: wounds.map(({ number }) => number) };
  return { act, text: `${lead}: ${onWounds(input, act, wounds)}` };
}

function kill({ parsed, amount, by }: LineAct): DescribedAct {
  if (amount !== undefined || parsed.places.length > 0 || parsed.groups.some(({ dice }) => dice.length > 0))
    throw unclear('A death takes no number and no place. For its cause, write “dies of” and the cause.');
  const reason = phrases(parsed.reason, by && `killed by ${by}`) || undefined;
  return { act: { type: 'kill', reason }, text: `dies${reason ? ofCause(reason) : ''}` };
}

export function actFor(verb: Verb, input: LineAct): DescribedAct {
  if ((input.amount ?? 0) > LIMITS.hitPoints) throw unclear(`Hit points go up to ${LIMITS.hitPoints}.`);
  if (input.amount !== undefined && (verb === 'treat' || verb === 'cast'))
    throw unclear('Give the die as it fell, with no sign or word: Scarbook adds the rest.');
  if (verb === 'heal' && input.parsed.places.length > 0)
    throw unclear('Hit points go to no one place. For a wound, name a spell.');
  return { hit, heal, treat, cast, kill, hurt: hurtAct }[verb](input);
}
