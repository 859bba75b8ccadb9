import { GM_PAGES, type ManualPage } from '@shared/manual';
import type { Session } from '../../app/session.svelte';
import { Running } from '../../ui/once';
import Manual from './Manual.svelte';

const reading = new Running();
/** Kept, since even a second import of them would cost a frame. */
let written: ManualPage[] | undefined;

/** The page of the uppermost dialog that has one, or else the screen's. Dialogs come last in the document. */
const pageAtHand = () => [...document.querySelectorAll<HTMLElement>('[data-manual]')].at(-1)?.dataset.manual;

/** Opens over whatever is showing, so nothing typed there is touched. */
export function openManual({ dialogs, toasts }: Session, page = pageAtHand() ?? GM_PAGES[0]): void {
  reading.once('manual', async () => {
    written ??= (await import('virtual:manual').catch(() => undefined))?.default;
    if (written) await dialogs.open(Manual, { written, page });
    else toasts.warn('The manual could not be read. Start Scarbook again to open it.');
  });
}
