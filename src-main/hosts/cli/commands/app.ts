import fs from 'node:fs';
import type { Command } from 'commander';
import { launch } from '../../launcher/launch';

export async function openApp(file: string | undefined, program: Command): Promise<void> {
  if (file !== undefined && !fs.existsSync(file)) program.error(`There is no command or file called "${file}".`);
  if (!(await launch(file))) await (await import('./serve')).serve(file, { open: true });
}
