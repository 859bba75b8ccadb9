import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ensureBuilt, ROOT } from '../../../scripts/project.js';
import { startServer } from '../../../scripts/start-server.js';
import { scratchFolder } from '../../storage/testing/files';

test.runIf(process.platform === 'linux')(
  'with no display, the built `scarbook` hands its page to the browser, with no token in the process list',
  async () => {
    ensureBuilt();
    const home = scratchFolder();
    writeFileSync(join(home, 'xdg-open'), '#!/bin/sh\nprintf %s "$1" > "$0.got"\n', { mode: 0o755 });
    const { address, stop } = await startServer(process.execPath, [join(ROOT, 'bin/scarbook.js')], {
      env: { PATH: home, SCARBOOK_HOME: home },
    });
    onTestFinished(() => stop());

    const got = join(home, 'xdg-open.got');
    await expect.poll(() => existsSync(got) && readFileSync(got, 'utf8'), { timeout: 20_000 }).toMatch(/^http/);
    const argument = readFileSync(got, 'utf8');
    expect(argument).not.toContain(address.searchParams.get('token'));
    const page = await fetch(argument);
    expect(page.url).toBe(address.href);
    expect(await page.text()).toContain('<title>Scarbook</title>');
  },
);
