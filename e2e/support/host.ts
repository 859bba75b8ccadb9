import type { Page } from '@playwright/test';

/** One way of showing the built product. */
export interface Host {
  start(env: Record<string, string>, file?: string): Promise<Page>;
  stop(): Promise<void>;
  /** Does `action`, and puts the file that it saves into `folder`. Answers with its path. */
  catchFile(action: () => Promise<unknown>, folder: string): Promise<string>;
}
