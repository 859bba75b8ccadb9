// The built main and preload bundles, run under Node against a stand-in for the `electron` module.
// This proves the host's own wiring. Whether Electron behaves as the stand-in does is for e2e/desktop.spec.ts.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ensureBuilt, ROOT } from '../../../scripts/project.js';
import { scratchFolder } from '../../storage/testing/files';
import { REQUEST_CHANNEL } from './channels';
import { electronStandIn } from './testing/stand-in';

let home: string;
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

beforeAll(ensureBuilt);
beforeEach(() => {
  home = scratchFolder();
  vi.stubEnv('SCARBOOK_HOME', home);
});

function load(args: string[], options = {}) {
  const electron = electronStandIn(home, options);
  const require = createRequire(import.meta.url);
  for (const file of Object.keys(require.cache)) if (file.startsWith(join(ROOT, 'out'))) delete require.cache[file];
  require.cache[require.resolve('electron')] = { loaded: true, exports: electron.module };
  Object.assign(process, { defaultApp: true, argv: ['electron', '--some-switch', ROOT, ...args] });
  require(join(ROOT, 'out/main/index.cjs'));
  return electron;
}

async function start(args: string[] = [], beforeReady = (_app: any) => {}) {
  const { module, seen, becomeReady } = load(args);
  beforeReady(module.app);
  becomeReady();
  await eventually(() => expect(seen.windows[0]?.bridge).toBeDefined());
  const window = seen.windows[0];
  const pushes: any[] = [];
  window.bridge.subscribe((json) => pushes.push(JSON.parse(json)));

  const quit = async () => {
    window.destroy();
    await eventually(() => expect(seen.quit).toBe(true));
  };
  onTestFinished(quit);
  return {
    ...module,
    seen,
    window,
    pushes,
    quit,
    ask: async (method: string, params = {}) =>
      JSON.parse(await window.bridge.request(JSON.stringify({ method, params, audience: 'gm' }))),
    heard: (push: object) => eventually(() => expect(pushes).toContainEqual(expect.objectContaining(push))),
    item: (label: string) => seen.menu.flatMap((menu: any) => menu.submenu ?? []).find((item) => item.label === label),
  };
}

describe('the built Electron host, against a stand-in for Electron', () => {
  test('a command goes from the preload to the journal, and its reply and push come back', async () => {
    const { ask, heard, quit } = await start();
    const file = join(home, 'Keep.scarbook');
    await ask('newCampaign', { name: 'Keep', file });

    expect(await ask('command', { type: 'addCharacter', name: 'Aldric' })).toMatchObject({ ok: true });
    await heard({ type: 'changed', head: (await ask('workspace')).value.campaign.head });
    expect(await ask('command', { type: 'addCharacter' })).toMatchObject({ ok: false, error: { code: 'invalid' } });

    await quit();
    const status = execFileSync(process.execPath, [join(ROOT, 'bin/scarbook.js'), 'status', file, '--json']);
    expect(JSON.parse(String(status)).characters).toMatchObject([{ name: 'Aldric' }]);
  });

  test('the window is sandboxed, remembers its size, and keeps its profile in the app’s folder', async () => {
    const { window, seen } = await start();
    expect(window.options).toMatchObject({
      name: 'ledger',
      windowStatePersistence: true,
      webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
    });
    expect(readFileSync(window.options.icon as string).toString('latin1', 1, 4)).toBe('PNG');
    expect(Object.keys(window.bridge)).toEqual(['request', 'subscribe']);
    expect(seen.paths.get('userData')).toBe(join(home, 'window'));
  });

  test('an installed app that is started without its sandbox says so, and opens nothing', async () => {
    const { module, seen, becomeReady } = load(['--no-sandbox'], { isPackaged: true });
    vi.spyOn(console, 'error').mockImplementationOnce(() => undefined);
    becomeReady();
    await eventually(() => expect(module.app.exit).toHaveBeenCalledWith(1));
    expect(module.dialog.showErrorBox.mock.calls).toEqual([[expect.any(String), expect.stringContaining('.deb')]]);
    expect(seen.windows).toEqual([]);
  });

  test('the scheme serves the page and its script under the content policy, and no other file', async () => {
    const { window, seen } = await start();
    const get = (path: string) => seen.serve(new Request(new URL(path, window.frame.url)));
    expect(seen.schemes).toMatchObject([{ scheme: 'scarbook', privileges: { standard: true, secure: true } }]);
    expect(window.page.headers.get('content-security-policy')).toContain("script-src 'self'");

    const script = /<script[^>]* src="([^"]+)"/.exec(await window.page.text())[1];
    expect((await get(script)).headers.get('content-type')).toContain('javascript');
    expect(await (await get('licences.txt')).text()).toContain('Apache License');
    for (const path of ['../main/index.cjs', '..%2Fmain%2Findex.cjs', 'scarbook://other/index.html', 'missing.js']) {
      expect((await get(path)).status).toBe(404);
    }
  });

  test('only the top frame of the app’s own window is answered', async () => {
    const { window, seen } = await start();
    const own = { sender: window.webContents, senderFrame: window.frame };
    const ask = async (from: object, json: unknown = '{"method":"workspace","params":{},"audience":"gm"}') =>
      JSON.parse(await seen.invoke.get(REQUEST_CHANNEL)({ ...own, ...from } as any, json)).ok;

    expect(await ask({})).toBe(true);
    expect(await ask({ sender: {} })).toBe(false);
    expect(await ask({ senderFrame: null })).toBe(false);
    expect(await ask({ senderFrame: { ...window.frame, parent: window.frame } })).toBe(false);
    expect(await ask({ senderFrame: { parent: null, url: 'scarbook://print/1' } })).toBe(false);
    for (const malformed of [{ method: 'workspace' }, '{', 'null']) expect(await ask({}, malformed)).toBe(false);
  });

  test('the window stays in the app, and only web links reach the browser', async () => {
    const { window, shell } = await start();
    const stopped = (url: string) => {
      const preventDefault = vi.fn();
      window.webContents.emit('will-navigate', { url, preventDefault });
      return preventDefault.mock.calls.length > 0;
    };
    const [[openWindow]] = window.webContents.setWindowOpenHandler.mock.calls;

    expect(['scarbook://app/#/ward', 'file:///notes.html', 'https://a.example/'].map(stopped)).toEqual([
      false,
      true,
      true,
    ]);
    for (const url of ['https://b.example/', 'file:///notes.html']) {
      expect(openWindow({ url } as any)).toEqual({ action: 'deny' });
    }
    expect(shell.openExternal.mock.calls).toEqual([['https://a.example/'], ['https://b.example/']]);
  });

  test('no permission is granted but copying', async () => {
    const { defaultSession } = (await start()).session;
    const [[request]]: any = defaultSession.setPermissionRequestHandler.mock.calls;
    const [[check]]: any = defaultSession.setPermissionCheckHandler.mock.calls;
    for (const permission of ['media', 'geolocation', 'clipboard-read', 'clipboard-sanitized-write']) {
      const answer = vi.fn();
      request(null, permission, answer, { requestingUrl: 'scarbook://app/' });
      expect(answer).toHaveBeenCalledExactlyOnceWith(permission === 'clipboard-sanitized-write');
      expect(check(null, permission, 'scarbook://app')).toBe(permission === 'clipboard-sanitized-write');
    }
    expect(check(null, 'clipboard-sanitized-write', 'scarbook://print')).toBe(false);
  });

  test.each([
    ['a path', () => join(home, 'Две башни.scarbook')],
    ['a file address', () => pathToFileURL(join(home, 'Две башни.scarbook')).href],
  ])('a campaign given as %s reaches the page', async (_kind, argument) => {
    const { heard } = await start([argument()]);
    await heard({ type: 'open', file: join(home, 'Две башни.scarbook') });
  });

  test('a double click on macOS is kept, though it comes before Electron is ready', async () => {
    const { heard } = await start([], (app) => app.emit('open-file', { preventDefault() {} }, '/a.scarbook'));
    await heard({ type: 'open', file: '/a.scarbook' });
  });

  test('a dropped campaign is opened, and another dropped file is left to the page', async () => {
    const { window, pushes } = await start();
    for (const name of ['roster.csv', 'Keep.scarbook']) {
      window.dom.dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { files: [new File([], name)] } }));
    }
    expect(pushes).toEqual([{ type: 'open', file: `${home}/Keep.scarbook` }]);
  });

  test('a second instance hands its campaign to the first, and leaves', async () => {
    const first = await start();
    const file = join(home, 'Keep.scarbook');
    const second = load([file], { firstInstance: false });
    expect(second.seen).toMatchObject({ quit: true, windows: [] });

    first.window.isMinimized.mockReturnValue(true);
    first.app.emit('second-instance', {}, [], '', second.module.app.requestSingleInstanceLock.mock.calls[0][0]);
    await first.heard({ type: 'open', file });
    expect(first.window.restore).toHaveBeenCalled();
  });

  test('the menu has Edit, follows the open campaign, and lists recent ones', async () => {
    const { ask, heard, item, seen } = await start();
    await eventually(() => expect(item('Advance a Week').enabled).toBe(false));
    expect(seen.menu).toContainEqual({ role: 'editMenu' });

    const file = join(home, 'Keep.scarbook');
    await ask('newCampaign', { name: 'Salt & Iron', file });
    await eventually(() => expect(item('Advance a Week').enabled).toBe(true));
    item('Advance a Week').click();
    await heard({ type: 'menu', action: 'advance.week' });

    const [recent] = item('Open Recent').submenu;
    expect(recent.label).toBe('Salt && Iron (Keep.scarbook)');
    recent.click();
    await heard({ type: 'open', file });
  });

  test('the menu names every screen in the window’s own order, and no action that the window lacks', async () => {
    const { seen } = await start();
    await eventually(() => expect(seen.menu).not.toEqual([]));
    const items = seen.menu.flatMap((menu: any) => menu.submenu ?? []).filter(({ id }) => id);
    const source = (path: string) => readFileSync(join(ROOT, 'src-renderer', path), 'utf8');
    const files = readdirSync(join(ROOT, 'src-renderer'), { recursive: true, encoding: 'utf8' });

    const screens = files.flatMap((path) => {
      const place = basename(path) === 'screen.ts' && /place: (\d)/.exec(source(path))?.[1];
      return place ? [`go.${basename(dirname(path))} CmdOrCtrl+${place}`] : [];
    });
    const goes = ({ id }: any) => id.startsWith('go.');
    expect(
      items
        .filter(goes)
        .map(({ id, accelerator }) => `${id} ${accelerator}`)
        .sort(),
    ).toEqual(screens.sort());

    const actions = files
      .filter((path) => basename(path) === 'actions.ts')
      .map(source)
      .join('');
    const declared = (id: string) => [`id: '${id}'`, `history('${id}'`, `step('${id}'`];
    expect(items.filter((item) => !goes(item) && !declared(item.id).some((text) => actions.includes(text)))).toEqual(
      [],
    );
  });

  test('dialogs answer with the file chosen, or with nothing when cancelled', async () => {
    const { ask, dialog } = await start();
    dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: ['/a.scarbook'] });
    dialog.showOpenDialog.mockResolvedValueOnce({ canceled: true, filePaths: [] });
    expect((await ask('desktop.chooseCampaign')).value).toBe('/a.scarbook');
    expect((await ask('desktop.chooseCampaign')).value).toBe(null);

    for (const [filePath, value] of [
      ['/Keep', '/Keep.scarbook'],
      ['/Keep.scarbook', '/Keep.scarbook'],
      ['', null],
    ]) {
      dialog.showSaveDialog.mockResolvedValueOnce({ canceled: !filePath, filePath });
      expect(await ask('desktop.chooseNewFile', { fileName: 'Keep.scarbook' })).toEqual({ ok: true, value });
    }
    expect((await ask('desktop.chooseNewFile')).error.code).toBe('invalid');
  });

  test('a page is printed in a hidden window with no preload and no scripts, and saved where the GM says', async () => {
    const { ask, dialog, seen } = await start();
    const page = { fileName: 'Scars.pdf', html: '<h1>Aldric’s scars</h1>' };
    const filePath = join(home, 'Scars.pdf');
    dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath });

    expect(await ask('desktop.savePdf', page)).toEqual({ ok: true, value: filePath });
    expect(readFileSync(filePath, 'utf8')).toBe(`%PDF ${page.html}`);
    const printer = seen.windows[1];
    expect([printer.options.show, printer.bridge, printer.isDestroyed()]).toEqual([false, undefined, true]);
    expect(printer.page.headers.get('content-security-policy')).toMatch(/^default-src 'none'(?!.*script-src)/);

    dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath: join(home, 'gone/Scars.pdf') });
    expect((await ask('desktop.savePdf', page)).error).toMatchObject({
      code: 'storage',
      message: expect.stringContaining('Scars.pdf'),
    });
  });

  test('a download goes where the GM says, but neither it nor a PDF replaces a campaign', async () => {
    const { ask, dialog, session } = await start();
    const file = join(home, 'Keep.scarbook');
    await ask('newCampaign', { name: 'Keep', file });
    const journal = readFileSync(file, 'utf8');
    const download = (chosen: string) => {
      let outcome = '';
      dialog.showSaveDialogSync.mockReturnValueOnce(chosen);
      const item = { getFilename: () => 'Keep.md', setSavePath: (path: string) => (outcome = path) };
      session.defaultSession.emit('will-download', { preventDefault: () => (outcome = 'cancelled') }, item);
      return outcome;
    };

    expect([join(home, 'Keep.md'), '', file].map(download)).toEqual([join(home, 'Keep.md'), 'cancelled', 'cancelled']);
    expect(dialog.showErrorBox).toHaveBeenCalledOnce();
    dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath: file });
    expect((await ask('desktop.savePdf', { fileName: 'Keep.pdf', html: '' })).ok).toBe(false);
    expect(readFileSync(file, 'utf8')).toBe(journal);
  });
});
