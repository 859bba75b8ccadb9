import { join } from 'node:path';
import { listPackage, statFile } from '@electron/asar';

const NEEDED = [
  'package.json',
  'LICENSE',
  'out/main/index.cjs',
  'out/preload/index.cjs',
  'out/renderer/index.html',
  'out/renderer/licences.txt',
];
const BUILT = /^out\/(main|preload|renderer)\/.+\.(js|cjs|html|css|svg|png|woff2)$/;

/**
 * @param {string[]} files
 * @returns {string[]} What is missing from an archive of these files, and what should not ship.
 */
export const archiveFaults = (files) => [
  ...NEEDED.filter((file) => !files.includes(file)).map((file) => `${file} is missing`),
  ...files.filter((file) => !NEEDED.includes(file) && !BUILT.test(file)).map((file) => `${file} does not belong`),
];

/** @param {string} archive */
export const filesIn = (archive) =>
  listPackage(archive, { isPack: false })
    .map((path) => path.slice(1))
    .filter((path) => !('files' in statFile(archive, path)))
    .map((path) => path.replaceAll('\\', '/'));

/**
 * electron-builder calls this for every platform, before it makes an installer.
 * @param {import('electron-builder').AfterPackContext} context
 */
export default function checkArchive({ packager, appOutDir }) {
  const faults = archiveFaults(filesIn(join(packager.getResourcesDir(appOutDir), 'app.asar')));
  if (faults.length > 0) throw new Error(`The app's archive is wrong: ${faults.join('; ')}.`);
}
