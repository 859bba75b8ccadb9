import type { ChronicleFilter, ChroniclePage, ChronicleRow, Heading, Source } from '@shared/protocol/chronicle';
import { listOf } from '@shared/words';
import type { Campaign } from '../campaign/campaign';
import { linesOf, type Item } from '../story/chronology';
import { nightTitle } from '../story/narrate';
import { rollLabel } from '../story/working';
import type { Card, Concordance } from './concordance';
import { listingOf, type Stretch } from './listing';

function headingOf(campaign: Campaign, { night, after }: Stretch): Heading {
  if (night) {
    const names = night.characters.flatMap((id) => campaign.lives.get(id)?.now.name || []);
    return { type: 'night', title: nightTitle(night), realDate: night.realDate, company: listOf(names) };
  }
  const opening = campaign.nights.length > 0 ? 'Before the first game night' : 'From the beginning';
  return { type: 'downtime', title: after ? `After game night ${after.number}` : opening };
}

/** The corrections in force, by the entry that each changed. */
function correctionsOf(campaign: Campaign) {
  const entries = [...campaign.struckActs.keys()].sort((a, b) => a - b).map((n) => campaign.entry(n));
  const byTarget = new Map<number, Source['corrections']>();
  for (const { n, time, type, correction: { target, reason } = {} } of entries) {
    if (target === undefined) continue;
    byTarget.set(target, [
      ...(byTarget.get(target) ?? []),
      { entry: n, entered: time, struck: type === 'strike', reason },
    ]);
  }
  return byTarget;
}

function sourceOf(campaign: Campaign, item: Item, corrections: Source['corrections'] = []): Source {
  const { entry, place, struck, event } = item;
  const { type, time } = campaign.entry(entry);
  const { act, step, character, dice = [] } = item.step?.happening ?? {};
  const note = event?.type === 'noteWritten' && !struck ? event.note : undefined;
  const commanded = Boolean(act ?? event);
  const editsDice = (target: Source['corrections'][number]) => !target.struck && dice.length > 0;
  return {
    entry,
    step: type === 'batch' ? step : undefined,
    character,
    entered: time,
    commanded,
    backDated: (act && place < entry) || undefined,
    struck,
    // Striking out one command of a batch says nothing of the others.
    corrections: corrections.filter((one) => (commanded ? struck || !one.struck : editsDice(one))),
    dice: dice.map(({ key, name, dice: thrown, sum }) => ({ key, label: rollLabel(name), dice: thrown, sum })),
    editable: (!struck && (act !== undefined || dice.length > 0)) || undefined,
    note: note && { id: note.id, text: note.text, secret: note.secret ?? false, on: note.at, repeat: note.repeat },
  };
}

/** Puts the rows of a listing into words, one at a time. */
export function* rowsOf(concordance: Concordance, listed: Iterable<Card | Stretch>): Generator<ChronicleRow> {
  const { campaign, audience } = concordance;
  const corrections = audience === 'gm' ? correctionsOf(campaign) : undefined;
  for (const row of listed) {
    if (!('item' in row)) {
      yield headingOf(campaign, row);
      continue;
    }
    const item = concordance.itemOf(row);
    const source = corrections && sourceOf(campaign, item, corrections.get(item.entry));
    yield { type: 'passage', lines: linesOf(campaign, item, audience), source };
  }
}

export function pageOf(
  concordance: Concordance,
  filter: ChronicleFilter,
  count: number,
  wanted = Infinity,
): ChroniclePage {
  const { rows, passages, folded } = listingOf(concordance, filter);
  const first = Math.max(0, Math.min(wanted, rows.length - count));
  return {
    total: rows.length,
    first,
    rows: [...rowsOf(concordance, rows.slice(first, first + count))],
    passages,
    folded,
  };
}
