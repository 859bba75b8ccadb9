import { existsSync } from 'node:fs';
import { app, ipcMain, Menu, protocol, session } from 'electron';
import type { DesktopPush } from '@shared/protocol/bridge';
import { valueOf, type Reply } from '@shared/errors';
import type { WorkspaceView } from '@shared/protocol/library';
import type { Push } from '@shared/protocol/push';
import type { Dispatcher } from '../../api/dispatcher';
import { REQUEST_CHANNEL } from './channels';
import { desktopRequests } from './dialogs';
import { askWhereDownloadsGo } from './downloads';
import { guardNavigation, guardSession, isTrustedSender } from './guards';
import { applicationMenu } from './menu';
import { Pages, SCHEME } from './pages';
import { ICON, MainWindow } from './window';

const STRANGER: Reply<never> = { ok: false, error: { code: 'invalid', message: 'Only Scarbook’s window may ask.' } };

/** Joins the window, the menu and the dialogs to the dispatcher. Made once Electron is ready. */
export class Desktop {
  private readonly window: MainWindow;
  /** What the menu was last built from. Replacing a menu closes it, so an ordinary entry must not. */
  private menuShows = '';

  constructor(private readonly dispatcher: Dispatcher) {
    const pages = new Pages();
    protocol.handle(SCHEME.scheme, (request) => pages.serve(request.url));
    guardSession(session.defaultSession);
    app.on('web-contents-created', (_event, contents) => guardNavigation(contents));
    app.setAboutPanelOptions({
      applicationName: 'Scarbook',
      applicationVersion: app.getVersion(),
      copyright: 'MIT licence. The tables and settings belong to their authors. Help has the other licences.',
      credits: 'A campaign ledger of wounds and days.',
      iconPath: ICON,
    });

    this.window = new MainWindow();
    const window = this.window.native;
    const page = window.webContents;
    // Not left to "window-all-closed", which a hidden window that is still printing would hold up.
    window.on('closed', () => app.quit());

    askWhereDownloadsGo(session.defaultSession, window);
    const answerNatively = desktopRequests({ window, pages, campaignFolder: () => this.campaignFolder() });
    ipcMain.handle(REQUEST_CHANNEL, (event, envelopeJson: unknown) => {
      if (!isTrustedSender(event, page) || typeof envelopeJson !== 'string') return JSON.stringify(STRANGER);
      return answerNatively(envelopeJson) ?? dispatcher.handle(envelopeJson);
    });

    const unsubscribe = dispatcher.subscribe((pushJson) => {
      this.window.push(pushJson);
      if ((JSON.parse(pushJson) as Push).type === 'changed') this.refreshMenu().catch(console.error);
    });
    window.on('closed', unsubscribe);
    this.refreshMenu().catch(console.error);
  }

  /** The page opens the file, so that a damaged one is met as it is from the Open dialog. */
  show(file?: string): void {
    if (file) this.tell({ type: 'open', file });
    this.window.comeForward();
  }

  private tell(push: DesktopPush): void {
    this.window.push(JSON.stringify(push));
  }

  private async workspace(): Promise<WorkspaceView> {
    return valueOf(await this.dispatcher.ask({ method: 'workspace', params: {}, audience: 'gm' }));
  }

  private async campaignFolder(): Promise<string> {
    const { folder } = await this.workspace();
    return existsSync(folder) ? folder : app.getPath('documents');
  }

  private async refreshMenu(): Promise<void> {
    const workspace = await this.workspace();
    const shows = JSON.stringify([
      workspace.campaign?.file,
      workspace.recent.map(({ name, file, missing }) => [name, file, missing]),
    ]);
    if (shows === this.menuShows) return;
    this.menuShows = shows;
    Menu.setApplicationMenu(applicationMenu(workspace, (push) => this.tell(push)));
    if (workspace.campaign && process.platform !== 'linux') app.addRecentDocument(workspace.campaign.file);
  }
}
