import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';

void app.whenReady().then(() => {
  const window = new BrowserWindow({ webPreferences: { preload: join(import.meta.dirname, '../preload/index.cjs') } });
  return window.loadFile(join(import.meta.dirname, '../renderer/index.html'));
});
