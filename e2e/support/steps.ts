import { expect, type FileChooser, type Page } from '@playwright/test';

const DOUBLE_ENTER_MS = 250;

export const goTo = (page: Page, screen: string) =>
  page.getByRole('navigation').getByRole('link', { name: screen }).click();

export const openRoute = (page: Page, route: string) => page.evaluate((hash) => (location.hash = hash), `#/${route}`);

export async function fromPalette(page: Page, words: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k');
  await expect(page.getByRole('combobox', { name: /^Type an action/ })).toBeFocused();
  await page.keyboard.type(`${words}\n`);
}

/** Presses a dialog's button, and waits for the dialog to go. */
export async function submit(page: Page, name: string): Promise<void> {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Answers the file chooser that `open` brings up. */
export async function chooseFile(
  page: Page,
  file: Parameters<FileChooser['setFiles']>[0],
  open: () => Promise<void>,
): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await open();
  await (await chooser).setFiles(file);
}

export const textFile = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** A second Enter that is meant. One that comes sooner is taken for a slip of the finger. */
export async function enterAgain(page: Page): Promise<void> {
  await page.waitForTimeout(DOUBLE_ENTER_MS);
  await page.keyboard.press('Enter');
}
