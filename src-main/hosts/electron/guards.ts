import { shell, type IpcMainInvokeEvent, type Session, type WebContents, type WebPreferences } from 'electron';
import { isAppPage } from './pages';

/** Most of these are Electron's defaults today. They are stated so that they do not rest on that. */
export const ISOLATED = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  nodeIntegrationInSubFrames: false,
  webviewTag: false,
  webSecurity: true,
  spellcheck: false,
} satisfies WebPreferences;

function openInBrowser(address: string): void {
  if (/^https?:\/\//.test(address)) shell.openExternal(address).catch(console.error);
}

/** The window never leaves the app. A link to the web, such as a table's source, goes to the GM's browser. */
export function guardNavigation(contents: WebContents): void {
  contents.on('will-navigate', (navigation) => {
    if (isAppPage(navigation.url)) return;
    navigation.preventDefault();
    openInBrowser(navigation.url);
  });
  contents.setWindowOpenHandler(({ url }) => {
    openInBrowser(url);
    return { action: 'deny' };
  });
}

/** Left alone, Electron grants every permission. The app needs one, for its Copy buttons. */
export function guardSession(session: Session): void {
  const granted = (permission: string, address: string | undefined) =>
    permission === 'clipboard-sanitized-write' && isAppPage(address);
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(granted(permission, requestingUrl)),
  );
  session.setPermissionCheckHandler((_contents, permission, origin) => granted(permission, origin));
  // The spelling checker would fetch dictionaries from the web.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

/** Only the app's own page, in the top frame of its own window, may ask anything of the core. */
export function isTrustedSender({ sender, senderFrame }: IpcMainInvokeEvent, window: WebContents): boolean {
  return sender === window && senderFrame?.parent === null && isAppPage(senderFrame.url);
}
