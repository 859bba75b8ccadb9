import fs from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { tidy } from '../storage/disk';

const KEPT = 20;

const recentSchema = z.array(z.object({ name: z.string(), file: z.string(), opened: z.iso.datetime() }));
export type RecentFile = z.output<typeof recentSchema>[number];

/** The campaigns last opened in a window. It is a convenience, so no failure of it is ever the GM's concern. */
export class RecentFiles {
  private readonly path: string;

  constructor(home: string) {
    this.path = join(home, 'recent.json');
  }

  list(): RecentFile[] {
    try {
      return recentSchema.parse(JSON.parse(fs.readFileSync(this.path, 'utf8')));
    } catch {
      return [];
    }
  }

  add(name: string, file: string): void {
    this.save([{ name, file, opened: new Date().toISOString() }, ...this.without(file)].slice(0, KEPT));
  }

  forget(file: string): void {
    this.save(this.without(file));
  }

  private without(file: string): RecentFile[] {
    return this.list().filter((recent) => recent.file !== file);
  }

  private save(list: RecentFile[]): void {
    tidy(() => {
      fs.mkdirSync(dirname(this.path), { recursive: true });
      writeFileAtomic.sync(this.path, JSON.stringify(list, null, 2));
    });
  }
}
