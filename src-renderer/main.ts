import './styles/index.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { Client } from './app/client';
import { Session } from './app/session.svelte';
import { connect } from './app/connection';
import { registry } from './registry';
import { openCampaign } from './screens/welcome/opening';
import { send } from './sending/send';
import { dropEchoes } from './ui/once';

const client = new Client(connect(), window.scarbook !== undefined);
const session = new Session(client, registry, send);

// Without its faces, the first screen would be laid out twice.
const faces = ['1em "Inter Variable"', '1em "EB Garamond Variable"', 'italic 1em "EB Garamond Variable"'];
const ready = Promise.all([
  session.store.load(),
  session.refresh(),
  Promise.allSettled(faces.map((face) => document.fonts.load(face, 'a'))),
]);

client.subscribe((push) => {
  if (push.type === 'open') session.unsaved.leave(() => openCampaign(session, push.file));
  else if (push.type === 'menu') session.shortcuts.runFromMenu(push.action);
  // The host's greeting would otherwise put the first screen off until it had been asked again.
  else void ready.then(() => session.hear(push));
});

dropEchoes(window);
await ready;
mount(App, { target: document.body, props: { session } });
