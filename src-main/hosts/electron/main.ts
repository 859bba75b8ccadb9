import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, protocol } from 'electron';
import { Dispatcher } from '../../api/dispatcher';
import { appFolders } from '../../storage/home';
import { fileArgument } from './arguments';
import { Desktop } from './desktop';
import { SCHEME } from './pages';
import { giveUp } from './window';

function start(file?: string): void {
  protocol.registerSchemesAsPrivileged([SCHEME]);
  const dispatcher = new Dispatcher({ documents: app.getPath('documents') });

  const desktop = app.whenReady().then(() => new Desktop(dispatcher));
  const show = (wanted?: string) => void desktop.then((ready) => ready.show(wanted)).catch(giveUp);
  show(file);

  // macOS sends this in place of an argument, and may do so before Electron is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    show(path);
  });
  app.on('second-instance', (_event, _argv, _folder, handedOver) =>
    show((handedOver as { file?: string } | null)?.file),
  );

  // Closing takes the backup, and quitting waits for it however often it is asked for.
  let closed = false;
  app.on('will-quit', (event) => {
    if (closed) return;
    event.preventDefault();
    void dispatcher
      .close()
      .catch(console.error)
      .then(() => {
        closed = true;
        // Electron ignores a second quit until it has finished with the first.
        setImmediate(() => app.quit());
      });
  });
}

const NO_SANDBOX = `Scarbook does not run without its sandbox, which is turned off here. \
An AppImage cannot have one on some systems, Ubuntu 24.04 among them. Install the .deb, or start Scarbook with npm.`;

// Chromium's profile moves with SCARBOOK_HOME, and so does the one-instance lock, which lives in it.
const profile = join(appFolders().home, 'window');
mkdirSync(profile, { recursive: true });
app.setPath('userData', profile);

// The second instance resolves its own file: Chromium reorders the arguments that the first one sees.
const file = fileArgument();
// An AppImage's start script adds this switch by itself where user namespaces are off, and no setting stops it.
if (app.isPackaged && app.commandLine.hasSwitch('no-sandbox')) {
  // Linux shows no dialog until Electron is ready.
  void app.whenReady().then(() => giveUp(new Error(NO_SANDBOX)));
} else if (app.requestSingleInstanceLock(file ? { file } : {})) start(file);
else app.quit();
