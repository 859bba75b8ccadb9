import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '@shared/protocol/bridge';
import { PUSH_CHANNEL, REQUEST_CHANNEL } from './channels';

const bridge: Bridge = {
  request: (envelopeJson) => ipcRenderer.invoke(REQUEST_CHANNEL, envelopeJson) as Promise<string>,
  subscribe(listener) {
    const relay = (_event: unknown, pushJson: string) => listener(pushJson);
    ipcRenderer.on(PUSH_CHANNEL, relay);
    return () => void ipcRenderer.off(PUSH_CHANNEL, relay);
  },
};

contextBridge.exposeInMainWorld('scarbook', bridge);
