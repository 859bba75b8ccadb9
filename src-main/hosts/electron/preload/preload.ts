import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, DesktopPush } from '@shared/protocol/bridge';
import { PUSH_CHANNEL, REQUEST_CHANNEL } from '../channels';

const listeners = new Set<(pushJson: string) => void>();
/** A double-clicked campaign can arrive before the page listens. */
const unheard: string[] = [];

function deliver(pushJson: string): void {
  if (listeners.size === 0) unheard.push(pushJson);
  for (const listener of listeners) listener(pushJson);
}

// Electron's event object stays on this side: it would hand the page ipcRenderer itself.
ipcRenderer.on(PUSH_CHANNEL, (_event, pushJson: string) => deliver(pushJson));

// Only a preload can learn the path of a dropped file.
window.addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});
window.addEventListener('drop', (event) => {
  const campaign = [...(event.dataTransfer?.files ?? [])].find((file) => /\.scarbook$/i.test(file.name));
  const file = campaign && webUtils.getPathForFile(campaign);
  if (!file) return;
  event.preventDefault();
  deliver(JSON.stringify({ type: 'open', file } satisfies DesktopPush));
});

const bridge: Bridge = {
  request: (envelopeJson) => ipcRenderer.invoke(REQUEST_CHANNEL, envelopeJson) as Promise<string>,
  subscribe(listener) {
    listeners.add(listener);
    queueMicrotask(() => unheard.splice(0).forEach(deliver));
    return () => void listeners.delete(listener);
  },
};

contextBridge.exposeInMainWorld('scarbook', bridge);
