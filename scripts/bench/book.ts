import { join } from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { LOCATIONS } from '@shared/body';
import type { CommandInput } from '@shared/protocol/commands';
import { exportOrderSchema } from '@shared/protocol/export';
import type { Progress } from '@shared/slices';
import { exportCampaign } from '../../src-main/features/export/export';
import type { Campaign } from '../../src-main/model/campaign';
import { Ledger } from '../../src-main/workspace/ledger';
import type { Campaigns } from './campaigns';
import { allOf, countText, timeText, type Row } from './report';
import { sideBySide, timedAsync } from './timing';

const SAMPLE_LIMIT_BYTES = 700_000;
const [FEW, MANY] = [50, 500];
const ORDER = exportOrderSchema.parse({ format: 'html' });

const character = 'Ann';
const MARKS: Record<string, (location: (typeof LOCATIONS)[number]) => CommandInput> = {
  'open wounds': (location) => ({ type: 'inflict', character, location, grade: 'light', damageType: 'cutting' }),
  scars: (location) => ({ type: 'addScar', character, location, damageType: 'cutting' }),
};

const sizeText = (bytes: number) => `${countText(Math.round(bytes / 1000))} kB`;

/** Newly opened each time, so that no book profits by what another has worked out of a life. */
const opened = async (file: string, { home }: Campaigns) => (await Ledger.open(file, { home })).campaign;

async function sizeOfBook(campaign: Campaign, progress?: Progress): Promise<number> {
  const { pieces } = await exportCampaign(campaign, ORDER, { progress });
  return Buffer.byteLength(pieces.join(''));
}

/** The most that writing it adds to the heap, garbage and all. */
async function memoryOfBook(campaign: Campaign): Promise<number> {
  gc?.();
  const before = getHeapStatistics().used_heap_size;
  let most = before;
  await sizeOfBook(campaign, () => void (most = Math.max(most, getHeapStatistics().used_heap_size)));
  return most - before;
}

export async function* bookRows(campaigns: Campaigns): AsyncGenerator<Row> {
  const sample = join(campaigns.home, 'Sample of the book.scarbook');
  campaigns.scarbook(['sample', sample]);
  const bytes = await sizeOfBook(await opened(sample, campaigns));
  yield {
    what: 'The book: the sample’s size',
    figure: sizeText(bytes),
    target: { text: `under ${sizeText(SAMPLE_LIMIT_BYTES)}`, met: bytes < SAMPLE_LIMIT_BYTES },
  };

  for (const [name, mark] of Object.entries(MARKS)) {
    const campaignWith = (count: number) => {
      const file = join(campaigns.home, `${count} ${name}.scarbook`);
      const marks = Array.from({ length: count }, (_, index) => mark(LOCATIONS[index % LOCATIONS.length] ?? 'body'));
      const commands = [{ type: 'addCharacter', name: character, maxHp: 900 }, ...marks];
      campaigns.scarbook(['new', file]);
      campaigns.scarbook(['run', file], { input: commands.map((command) => JSON.stringify(command)).join('\n') });
      return () => opened(file, campaigns);
    };
    const [few, many] = [campaignWith(FEW), campaignWith(MANY)];
    const timeOf = (open: typeof few) => () => open().then((campaign) => timedAsync(() => sizeOfBook(campaign)));
    const memories = [await memoryOfBook(await few()), await memoryOfBook(await many())] as const;
    const sizes = [await sizeOfBook(await few()), await sizeOfBook(await many())] as const;
    const times = await sideBySide(3, timeOf(few), timeOf(many));
    const costs = (side: 0 | 1) =>
      `${sizeText(sizes[side])}, ${timeText(times[side])}, ${sizeText(memories[side])} of memory`;
    yield {
      what: `The book: ${MANY} ${name}`,
      figure: costs(1),
      baseline: `${costs(0)} for ${FEW}`,
      target: allOf(
        ...Object.entries({ size: sizes, time: times, memory: memories }).map(([cost, [less, more]]) => ({
          text: `at most 10× the ${cost} (is ${(more / less).toFixed(1)}×)`,
          met: more <= 10 * less,
        })),
      ),
    };
  }
}
