import { basename } from 'node:path';
import { app, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import { NAV_SCREENS, type ActionId } from '@shared/actions';
import type { DesktopPush } from '@shared/protocol/bridge';
import type { WorkspaceView } from '@shared/protocol/library';
import { capitalise } from '@shared/words';

const LINE: Item = { type: 'separator' };

/** A lone ampersand in a label would mark an access key. */
const literal = (text: string) => text.replaceAll('&', '&&');

/**
 * The menu does nothing itself: it names an action, and the window runs it as if its key were pressed.
 * Accelerators all take a modifier, since a bare letter would fire while the GM types.
 */
export function applicationMenu({ campaign, recent }: WorkspaceView, tell: (push: DesktopPush) => void): Menu {
  const mac = process.platform === 'darwin';
  const action = (label: string, id: ActionId, accelerator?: string): Item => ({
    id,
    label,
    accelerator,
    click: () => tell({ type: 'menu', action: id }),
  });
  const inCampaign = (label: string, id: ActionId, accelerator?: string): Item => ({
    ...action(label, id, accelerator),
    enabled: campaign !== null,
  });
  const recentItems = recent.map(({ name, file, missing }): Item => ({
    label: literal(`${name} (${basename(file)})`),
    enabled: !missing,
    click: () => tell({ type: 'open', file }),
  }));

  const file: Item[] = [
    action('New Campaign…', 'campaign.new', 'CmdOrCtrl+N'),
    action('Open…', 'campaign.open', 'CmdOrCtrl+O'),
    { label: 'Open Recent', enabled: recentItems.length > 0, submenu: recentItems },
    action('Open the Sample Campaign', 'campaign.sample'),
    LINE,
    inCampaign('Copy the Board', 'export.board'),
    inCampaign('Copy the Board as a Picture', 'export.board-picture'),
    inCampaign('Save the Players’ Vault', 'export.vault'),
    LINE,
    inCampaign('Backups…', 'campaign.backups'),
    {
      label: mac ? 'Show in Finder' : 'Show in Folder',
      enabled: campaign !== null,
      click: () => campaign && shell.showItemInFolder(campaign.file),
    },
    inCampaign('Close Campaign', 'campaign.close', 'CmdOrCtrl+W'),
    ...(mac ? [] : [LINE, { role: 'quit' } as const]),
  ];

  const campaignItems: Item[] = [
    // Ctrl+Z is the Edit menu's, for text. Outside a field, the window takes the key first and undoes an entry.
    inCampaign('Undo Last Entry', 'undo'),
    inCampaign('Redo Entry', 'redo'),
    LINE,
    inCampaign('Add a Character…', 'character.add', 'CmdOrCtrl+Shift+N'),
    LINE,
    inCampaign('Advance a Round', 'advance.round'),
    inCampaign('Advance a Turn', 'advance.turn'),
    inCampaign('Advance an Hour', 'advance.hour'),
    inCampaign('Advance a Day', 'advance.day', 'CmdOrCtrl+D'),
    inCampaign('Advance a Week', 'advance.week', 'CmdOrCtrl+Shift+D'),
    inCampaign('Advance to the Next Change', 'advance.next-change'),
    inCampaign('Advance Until All Are Fit', 'advance.fit'),
    inCampaign('Advance to a Date…', 'advance.to', 'CmdOrCtrl+T'),
  ];

  const view: Item[] = [
    ...NAV_SCREENS.map((name, index) => inCampaign(capitalise(name), `go.${name}`, `CmdOrCtrl+${index + 1}`)),
    LINE,
    inCampaign('Players’ View', 'audience', 'CmdOrCtrl+E'),
    LINE,
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'togglefullscreen' },
    ...(app.isPackaged ? [] : [LINE, { role: 'toggleDevTools' } as const]),
  ];

  const help: Item[] = [
    action('Manual', 'manual', 'F1'),
    action('Find a Command…', 'palette', 'CmdOrCtrl+K'),
    action('Keys', 'keys'),
    action('Licences', 'about'),
    ...(mac ? [] : [LINE, { role: 'about' } as const]),
  ];

  return Menu.buildFromTemplate([
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: file },
    { role: 'editMenu' },
    { label: '&Campaign', submenu: campaignItems },
    { label: '&View', submenu: view },
    ...(mac ? [{ role: 'windowMenu' } as const] : []),
    { role: 'help', submenu: help },
  ]);
}
