import { GRADES, isCounted } from '@shared/body';
import type { SpellChoice, SpellUse } from '@shared/protocol/patient';
import { capitalise, listOf, plural } from '@shared/words';
import { cures } from '../../../engine/cures';
import { partsGone } from '../../../engine/maiming';
import { woundStageAfter } from '../../../engine/next-change';
import { findSpell, reachOf, type Casting } from '../../../engine/spells';
import { standIn } from '../../../engine/stand-in';
import type { Campaign } from '../../../model/campaign';
import type { Character, Wound } from '../../../model/character';
import { perilsOf } from '../../../model/health';
import type { Snapshot } from '../../../model/snapshot';
import type { Spell } from '../../../rules/schema';
import { ailmentsOf, partText, woundTitle } from '../../../wording/ailments';
import { ActPreview } from './act-preview';

/** The nearest death first, then the gravest, then the longest left. */
function byNeed({ character }: Snapshot): Wound[] {
  const dying = perilsOf(character).map(({ wound }) => wound);
  const urgency = ({ number }: Wound) => (dying.includes(number) ? dying.indexOf(number) : dying.length);
  const gravity = ({ grade }: Wound) => (grade ? GRADES.indexOf(grade) : 0);
  return character.wounds.toSorted(
    (a, b) => urgency(a) - urgency(b) || gravity(b) - gravity(a) || (b.healing?.due ?? 0) - (a.healing?.due ?? 0),
  );
}

/** What a casting on the whole character is for: "Hit points", "Rat fever". Empty if it has no such use. */
function aimsOf(spell: Spell, key: string, character: Character): string[] {
  const cured = ailmentsOf(character).flatMap((ailment) =>
    ailment.kind === 'affliction' && cures(spell, key, ailment.affliction) ? [ailment.name] : [],
  );
  const forHp = (spell.hp ?? spell.restoresAllBut) ? [character.down ? 'tending them' : 'hit points'] : [];
  const aims = [...forHp, ...new Set(cured)];
  return aims.length === 0 && spell.then && !spell.restoresPart ? [character.name] : aims;
}

/** A use is legal when the engine accepts it, so this list cannot drift from the rules. */
function usesOf(campaign: Campaign, snapshot: Snapshot, key: string, spell: Spell): SpellUse[] {
  const previewed = (target: Omit<Casting, 'spell'>) => {
    const preview = ActPreview.ifLegal(campaign, snapshot, { type: 'cast', spell: key, ...target });
    return preview ? [preview] : [];
  };
  const whole = (label: string, target: Pick<Casting, 'part'> = {}): SpellUse[] =>
    previewed(target).map((preview) => ({
      label,
      outcome: preview.forCharacter(),
      saves: preview.saves || undefined,
      rolls: preview.rolls,
      ...target,
    }));
  const { character } = snapshot;
  if (spell.closesWounds || (spell.raises && (character.death ?? !spell.restoresPart))) return whole(character.name);

  const helped = byNeed(snapshot)
    // Aimed at a stump, such a spell restores the part, which is listed as that.
    .filter((wound) => !(spell.restoresPart && (wound.stump ?? wound.took)))
    .flatMap((wound) =>
      previewed({ wounds: [wound.number] }).map((preview) => ({
        wound,
        outcome: preview.forWound(wound),
        saves: preview.saves || undefined,
        rolls: preview.rolls,
      })),
    );
  const onWounds = helped.flatMap(({ wound, ...use }): SpellUse[] => {
    const most = reachOf(findSpell(standIn(campaign, snapshot), key, wound).spell, wound);
    const alike = helped.filter((other) => other.wound.grade === wound.grade);
    if (most === 1 || alike.length === 1) return [{ label: woundTitle(wound), ...use, wounds: [wound.number] }];
    if (alike[0]?.wound !== wound) return [];
    const wounds = alike.map((one) => ({
      number: one.wound.number,
      label: woundTitle(one.wound),
      outcome: one.outcome,
    }));
    return [
      {
        ...use,
        label: plural(Math.min(most, wounds.length), `${capitalise(wound.grade ?? 'open')} wound`),
        outcome: woundStageAfter(wound) === 'over' ? 'Each closes' : 'Each eases a grade',
        wounds: wounds.slice(0, most).map(({ number }) => number),
        among: { most, wounds },
      },
    ];
  });

  const onParts = (spell.restoresPart ? partsGone(character) : []).flatMap((part) =>
    whole(`Lost ${partText(part, isCounted(part) ? character.missing[part] : undefined)}`, { part }),
  );
  const aims = aimsOf(spell, key, character);
  return [...onWounds, ...onParts, ...(aims.length > 0 ? whole(capitalise(listOf(aims))) : [])];
}

/** Every spell of the rules in force, and of those that open wounds began under, with each legal use. */
export function castingsOf(campaign: Campaign, snapshot: Snapshot): SpellChoice[] {
  const { rules, wounds } = snapshot.character;
  const spells = new Map<string, Spell>();
  for (const id of [rules, ...wounds.map((wound) => wound.rules)]) {
    for (const [key, spell] of Object.entries(campaign.rules(id).spells)) if (!spells.has(key)) spells.set(key, spell);
  }
  return [...spells].map(([key, spell]) => ({ key, name: spell.name, uses: usesOf(campaign, snapshot, key, spell) }));
}
