import type { Params } from '@shared/protocol/api';
import { bookRows } from './book';
import type { Campaigns } from './campaigns';
import { allOf, atSmall, neverStalls, timeText, under, type Row } from './report';
import { LARGE, SMALL } from './sizes';
import { CampaignCopy, veteranOf } from './campaign-copy';

export const EXPORT_LIMIT_MS = 2000;
/** With a longer silence than this, the work would look stuck. */
const SILENCE_LIMIT_MS = 1000;

const EXPORTS: Record<string, (copy: CampaignCopy) => Params<'export'>> = {
  book: () => ({ format: 'html' }),
  Markdown: () => ({ format: 'markdown' }),
  'journal CSV': () => ({ format: 'csv' }),
  'wounds CSV': () => ({ format: 'csv', table: 'wounds' }),
  'characters CSV': () => ({ format: 'csv', table: 'characters' }),
  archive: () => ({ format: 'json' }),
  'chat summary': () => ({ format: 'chat' }),
  'scar card': ({ campaign }) => ({ format: 'svg', scope: { character: veteranOf(campaign) } }),
  'board, as text': () => ({ format: 'board' }),
  'board, as a picture': () => ({ format: 'board-svg' }),
  vault: () => ({ format: 'vault' }),
};

/** How long an export takes, and the longest that it goes without telling of its progress. */
async function timeExport(
  copy: CampaignCopy,
  params: Params<'export'>,
): Promise<{ ms: number; silence: number; stall: number }> {
  copy.takeStall();
  const start = performance.now();
  let [heard, silence] = [start, 0];
  const hear = () => {
    silence = Math.max(silence, performance.now() - heard);
    heard = performance.now();
  };
  const unsubscribe = copy.dispatcher.subscribe(hear);
  const { rest } = await copy.ask('export', params);
  hear();
  // The window shows progress at each part of a long file.
  while (rest && (await copy.ask('exportPart', rest)).pieces.length > 0) hear();
  unsubscribe();
  return { ms: heard - start, silence, stall: copy.takeStall() };
}

export async function* exportRows(campaigns: Campaigns): AsyncGenerator<Row> {
  for (const [name, params] of Object.entries(EXPORTS)) {
    // Newly opened each time, so that no export profits by what another has worked out.
    const exportOf = async (entries: number) => {
      const copy = await CampaignCopy.open(campaigns, entries);
      return timeExport(copy, params(copy)).finally(() => copy.dispatcher.close());
    };
    const small = await exportOf(SMALL);
    const { ms, silence, stall } = await exportOf(LARGE);
    yield {
      what: `Export: ${name}`,
      figure: timeText(ms),
      baseline: atSmall(timeText(small.ms)),
      target: allOf(
        under(EXPORT_LIMIT_MS, ms),
        { text: 'with progress', met: silence < SILENCE_LIMIT_MS },
        neverStalls(stall),
      ),
    };
  }
  yield* bookRows(campaigns);
}
