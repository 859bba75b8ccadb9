import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ensureBuilt, ROOT } from '../../../scripts/project.js';
import { served } from '../../../scripts/served.js';

test.runIf(process.platform === 'linux')(
  'with no display, the built `scarbook` hands its page to the browser',
  async () => {
    ensureBuilt();
    const home = mkdtempSync(join(tmpdir(), 'scarbook-fall-back-'));
    writeFileSync(join(home, 'xdg-open'), '#!/bin/sh\nprintf %s "$1" > "$0.got"\n', { mode: 0o755 });
    const { address, stop } = await served(process.execPath, [join(ROOT, 'bin/scarbook.js')], {
      env: { PATH: home, SCARBOOK_HOME: home },
    });
    onTestFinished(() => stop().then(() => rmSync(home, { recursive: true })));

    const got = join(home, 'xdg-open.got');
    await expect.poll(() => existsSync(got) && readFileSync(got, 'utf8'), { timeout: 20_000 }).toBe(address.href);
    expect(await (await fetch(address)).text()).toContain('<title>Scarbook</title>');
  },
);
