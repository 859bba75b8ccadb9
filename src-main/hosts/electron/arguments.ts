import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The campaign that this process was started on, among Chromium's switches. */
export function fileArgument(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  // Unpackaged, Electron is first given the app's own folder.
  const file = words[process.defaultApp ? 1 : 0];
  // A Linux file manager may hand over an address in place of a path.
  return file && (file.startsWith('file://') ? fileURLToPath(file) : resolve(file));
}
