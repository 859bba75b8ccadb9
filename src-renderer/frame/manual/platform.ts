import type { ManualPage } from '@shared/manual';
import { keyCaps } from '../../ui/keys';

/** The docs write keys as Windows and Linux have them. A script's are left alone: a Mac's terminal takes Ctrl+C too. */
export function withOwnKeys(page: ManualPage, mac?: boolean): ManualPage {
  if (page.forScripts || keyCaps('mod', mac).join('') === 'Ctrl') return page;
  const reword = (text: string) =>
    text.replace(/\b(Ctrl|Alt)(?=\+)/g, (key) => keyCaps(key === 'Ctrl' ? 'mod' : 'alt', mac).join(''));
  const passages = page.passages.map((passage) => ({ ...passage, text: reword(passage.text) }));
  return { ...page, html: reword(page.html), passages };
}
