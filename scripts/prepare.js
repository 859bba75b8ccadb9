// npm runs this after `npm install` in a checkout, before `npm pack`, and when installing from git.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, installLocally, manifestOf, ROOT } from './project.js';

/**
 * `npm install -g GIT_URL` prepares its temporary clone with a second `npm install`, which inherits `-g`. That
 * replaces the package's folder, Electron and all, with a link to the clone. npm would then unpack through the link
 * and delete the clone. So, once the second install has ended, put the folder back.
 */
function mendGlobalGitInstall() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: inner } = process.env;
  if (!prefix || inner || !/[\\/]_cacache[\\/]tmp[\\/]/.test(ROOT)) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/scarbook');
  if (!existsSync(installed) || !lstatSync(installed).isSymbolicLink() || realpathSync(installed) !== ROOT) return;
  unlinkSync(installed);
  mkdirSync(installed);
  installLocally(['install', '--no-save', `electron@${manifestOf(ROOT).peerDependencies.electron}`], installed);
}

ensureBuilt();
mendGlobalGitInstall();
