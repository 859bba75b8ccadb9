import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
import ClipboardList from '@lucide/svelte/icons/clipboard-list';
import FolderSync from '@lucide/svelte/icons/folder-sync';
import Image from '@lucide/svelte/icons/image';
import Sheet from '@lucide/svelte/icons/sheet';
import type { Params } from '@shared/protocol/api';
import type { Exported } from '@shared/protocol/export';
import type { GeneralAction } from '../../app/extensions';
import { chooseFile, textOf } from '../../app/files';
import type { Session } from '../../app/session.svelte';
import { enter } from '../welcome/library';
import { copy, copyPng, make, save, type Delivery } from './deliver';
import { saveVault, vaultFolder } from './vault';

/** With its quotes escaped it must fit one request. */
const LARGEST_ARCHIVE = 32 * 2 ** 20;

async function restore(session: Session): Promise<void> {
  const file = await chooseFile('.json');
  if (!file) return;
  if (file.size > LARGEST_ARCHIVE)
    return session.toasts.warn(`${file.name} is too large for the window. Use: scarbook new FILE --from ARCHIVE`);
  const text = session.report(await textOf(file));
  if (text === undefined) return;
  const archive = { fileName: file.name, text };
  const opened = session.report(await enter(session, session.ask('restoreArchive', archive)))?.campaign;
  if (opened)
    session.toasts.show({ text: `Restored ${opened.name} from ${file.name}. You are now playing in ${opened.file}` });
}

/** From the palette, it is always the players' edition of the whole campaign. */
const exporting = (order: Params<'export'>, deliver: Delivery) => (session: Session) => make(order, deliver, session);

async function copyBoard({ pieces: [message = '', ...more] }: Exported, session: Session): Promise<void> {
  const see = () => session.router.go('export', { format: 'board' });
  if (more.length > 0) return see();
  if (await copy(message, session))
    session.toasts.show({
      text: 'The board is copied. Paste it into your chat.',
      action: { label: 'See it', run: see },
    });
}

/** The first time, the GM sees where it will go. */
const updateVault = (session: Session) =>
  vaultFolder(session, 'players').value
    ? saveVault({ edition: 'players', scope: {} }, session)
    : session.router.go('export', { format: 'vault' });

export default [
  {
    id: 'export.board',
    title: 'Copy the board, to post who can play',
    group: 'Export',
    icon: ClipboardList,
    run: exporting({ format: 'board' }, copyBoard),
  },
  {
    id: 'export.board-picture',
    title: 'Copy the board as a picture',
    group: 'Export',
    icon: Image,
    run: exporting({ format: 'board-svg' }, copyPng),
  },
  {
    id: 'export.vault',
    title: 'Save the players’ Obsidian vault',
    group: 'Export',
    icon: FolderSync,
    run: updateVault,
  },
  {
    id: 'export.characters',
    title: 'Save a spreadsheet of characters',
    group: 'Export',
    icon: Sheet,
    run: exporting({ format: 'csv', table: 'characters' }, save),
  },
  {
    id: 'campaign.restore',
    title: 'Restore an exported archive…',
    group: 'Campaign',
    icon: ArchiveRestore,
    withoutCampaign: true,
    run: restore,
  },
] satisfies GeneralAction[];
