import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { chooseFile, enterAgain, goTo, textFile } from './support/steps';

const month = (name: string, days: number, leapDays = days) => ({
  name,
  numberOfDays: days,
  numberOfLeapYearDays: leapDays,
});
const note = (name: string, day: number, level: number) => ({
  name,
  ownership: { default: level },
  flags: { 'foundryvtt-simple-calendar': { noteData: { startDate: { year: 412, month: 0, day } } } },
});

/** A Simple Calendar export. 412 is a leap year, with Jest between Thaw and Bloom. */
const vale = (time = {}) => ({
  exportVersion: 2,
  calendars: [
    {
      id: 'vale',
      name: 'Vale Reckoning',
      currentDate: { year: 412, month: 0, day: 9, seconds: 0 },
      year: { yearZero: 412, firstWeekday: 0, yearNames: ['Year of the Hare'] },
      leapYear: { rule: 'custom', customMod: 4 },
      months: [
        month('Thaw', 30),
        { ...month('Jest', 0, 1), intercalary: true },
        month('Bloom', 30),
        month('Frost', 30),
      ],
      weekdays: ['Ash', 'Birch', 'Cedar', 'Dogwood', 'Elm'].map((name) => ({ name })),
      time,
    },
  ],
  notes: { vale: [note('Wool market', 14, 2), note('The reeve is a spy', 19, 0)] },
});

async function fromMenu(page: Page, item: string) {
  await page.getByRole('button', { name: 'More for the calendar' }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

const importInto = (page: Page, text: string) =>
  chooseFile(page, textFile('vale.json', text), () => fromMenu(page, 'Import a calendar'));
const day = (page: Page, date: string) =>
  page.getByRole('grid').getByRole('button', { name: new RegExp(`(^|, )${date}`) });
const chosenDay = (page: Page) => page.getByRole('complementary', { name: 'The chosen day' });

test('a GM imports a calendar, adds a holiday, and sees a bone knit after a leap day where the grid said @main', async ({
  app,
}) => {
  await app.newCampaign({ calendar: 'gregorian', start: '1 January 2001 14:00' });
  await app.run(
    { type: 'addCharacter', name: 'Aldric', maxHp: 30 },
    // Eleven weeks.
    {
      type: 'hit',
      character: 'Aldric',
      damageType: 'crushing',
      rolls: { table: 14, location: 2, boneSave: 1, bone: 2, infection: 20, healLight: 4 },
    },
  );
  const page = await app.open();
  await goTo(page, 'Calendar');

  await importInto(page, JSON.stringify(vale()));
  const dialog = page.getByRole('dialog', { name: 'Import Vale Reckoning' });
  await expect(dialog.getByLabel('Today is')).toHaveValue('10 Thaw 412');
  await expect(dialog).toContainText('2 notes, 1 secret');
  await expect(dialog).toContainText('Names of years');
  await dialog.getByLabel('Its weekday').selectOption({ label: 'Cedar' });
  await app.expectAccessible();
  await dialog.getByRole('button', { name: 'Use this calendar' }).click();
  await expect(day(page, 'Cedar, 10 Thaw 412')).toHaveAttribute('aria-current', 'date');
  await expect(day(page, '20 Thaw 412')).toContainText('The reeve is a spy');
  await expect(day(page, 'Jest 412')).toBeVisible();

  await fromMenu(page, 'Edit the calendar');
  await page.getByText('Holidays', { exact: true }).click();
  await page.getByRole('button', { name: 'Add a holiday' }).click();
  await page.keyboard.type('Shearing');
  await page.getByLabel('Month of holiday 1').selectOption({ label: 'Bloom' });
  await page.getByLabel('Day of holiday 1').fill('31');
  await expect(page.getByRole('alert')).toContainText('Bloom has no day 31');
  await page.getByLabel('Day of holiday 1').fill('3');
  await goTo(page, 'Calendar');
  await page.getByRole('button', { name: 'Edit the calendar' }).click();
  await page.getByText('Holidays', { exact: true }).click();
  await expect(page.getByLabel('Name of holiday 1')).toHaveValue('Shearing');
  await expect(page.getByLabel('Day of holiday 1')).toHaveValue('3');
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Save the calendar' }).click();

  await page.getByRole('button', { name: 'The next month' }).click();
  await expect(day(page, '3 Bloom 412')).toContainText('Shearing');
  await page.getByRole('button', { name: 'The next month' }).click();
  // 77 days: 20 of Thaw, Jest, 30 of Bloom and 26 of Frost.
  await day(page, '26 Frost 412').click();
  await expect(chosenDay(page).getByRole('region', { name: 'Falls due' })).toContainText('knit');
  await app.expectAccessible();

  await day(page, '25 Frost 412').click();
  await page.getByRole('button', { name: 'Advance to here' }).click();
  await expect(day(page, '25 Frost 412')).toHaveAttribute('aria-current', 'date');
  expect((await app.status()).characters[0]?.wounds).toMatchObject([{ brokenBone: true, daysLeft: 1 }]);
  await day(page, '25 Frost 412').press('ArrowRight');
  await page.keyboard.press('g');
  await expect(chosenDay(page).getByRole('region', { name: 'What happened' })).toContainText('knit');
  expect((await app.status()).date).toMatchObject({ year: 412, month: 'Frost', day: 26 });

  await page.keyboard.press('y');
  await page.keyboard.press(']');
  await expect(day(page, '3 Bloom 413')).toHaveAccessibleName(/Shearing/);
  await expect(day(page, 'Jest')).toHaveCount(0);
  await app.expectAccessible();
});

test('a new campaign starts from a calendar file, and players do not see its secret note', async ({ app }) => {
  const page = await app.open();
  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.getByLabel('Name', { exact: true }).fill('The Vale');
  const importing = () => page.getByRole('button', { name: 'Import a calendar' }).click();
  await chooseFile(page, textFile('vale.json', '{"year_len": 3'), importing);
  await expect(page.getByRole('alert')).toContainText('vale.json cannot be read as a calendar. It is cut off');
  await chooseFile(page, textFile('vale.json', JSON.stringify(vale())), importing);
  await expect(page.getByLabel('Start date')).toHaveValue('10 Thaw 412');

  await page.getByLabel('Start date').press('ArrowDown');
  await expect(day(page, '10 Thaw 412')).toBeFocused();
  await app.expectAccessible();
  await page.keyboard.press('ArrowUp');
  await expect(day(page, '5 Thaw 412')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Start date')).toHaveValue('5 Thaw 412');
  await enterAgain(page);

  await goTo(page, 'Calendar');
  await expect(day(page, '5 Thaw 412')).toHaveAttribute('aria-current', 'date');
  await expect(day(page, '20 Thaw 412')).toContainText('spy');
  await page.keyboard.press('Shift+P');
  await expect(day(page, '15 Thaw 412')).toContainText('Wool market');
  await expect(page.getByRole('main')).not.toContainText('spy');
});

test('unsaved edits to the calendar outlast a change of day', async ({ app }) => {
  await app.newCampaign({ calendar: 'gregorian', start: '1 January 2001' });
  const page = await app.open();
  await goTo(page, 'Calendar');
  const edit = () => page.getByRole('button', { name: 'Edit the calendar' }).click();
  const nextDay = () => page.getByRole('button', { name: '+1 day' }).click();
  await edit();
  await page.getByLabel('Name of month 1', { exact: true }).fill('Frost');
  await expect(page.getByLabel('Today is')).toHaveValue('1 Frost 2001');
  await nextDay();
  await expect(page.getByLabel('Today is')).toHaveValue('2 Frost 2001');
  await goTo(page, 'Calendar');
  await nextDay();
  await expect(day(page, '3 January 2001')).toHaveAttribute('aria-current', 'date');
  await edit();
  await page.getByRole('button', { name: 'Save the calendar' }).click();
  await expect(page.getByRole('heading', { name: 'Frost 2001', level: 1 })).toBeVisible();
  await expect(day(page, 'Wednesday, 3 Frost 2001')).toHaveAttribute('aria-current', 'date');
  await edit();
  await expect(page.getByLabel('Today is')).toHaveValue('3 Frost 2001');
  await expect(page.getByRole('main')).not.toContainText('has changed since');
});

test('the preview follows a new leap day as it shifts the weeks', async ({ app }) => {
  await app.newCampaign({ calendar: 'greyhawk', start: '18 Fireseek 592' });
  const page = await app.open();
  await goTo(page, 'Calendar');
  await page.getByRole('button', { name: 'Edit the calendar' }).click();
  await page.getByText('Leap days', { exact: true }).click();
  await page.getByRole('button', { name: 'Add a leap day' }).click();
  await expect(day(page, '8 Needfest 592')).toBeVisible();
  await page.getByLabel('Has no weekday').check();
  await page.getByLabel('Has no number').check();
  await expect(day(page, 'Leap day 592')).toBeVisible();
  await page.getByRole('button', { name: 'Remove leap day 1' }).click();
  await expect(day(page, 'Leap day 592')).toHaveCount(0);
});

test('today is in sight when the year is taller than the window', async ({ app }) => {
  await app.newCampaign({ calendar: 'greyhawk', start: '28 Sunsebb 591' });
  const page = await app.open();
  await page.setViewportSize({ width: 1024, height: 640 });
  await goTo(page, 'Calendar');
  await page.getByText('Year', { exact: true }).click();
  await expect(day(page, '1 Fireseek 591')).toBeAttached();
  await expect(day(page, '28 Sunsebb 591')).toBeInViewport();
});

test('a note repeats, is changed and is removed', async ({ app }) => {
  await app.newCampaign({ calendar: 'harptos', start: '1 Hammer 1492' });
  const page = await app.open();
  await goTo(page, 'Calendar');
  await day(page, '4 Hammer').click();
  await page.keyboard.press('n');
  await page.getByLabel('Repeats').selectOption({ label: 'Weekly' });
  await page.getByRole('textbox', { name: 'Note' }).fill('<b>Rent</b>');
  await page.keyboard.press('Enter');
  await expect(day(page, '24 Hammer')).toContainText('<b>Rent</b>');

  await page.getByRole('button', { name: 'Change the note' }).click();
  await page.getByRole('textbox', { name: 'Note' }).fill('Tithe');
  await page.keyboard.press('Enter');
  await expect(day(page, '14 Hammer')).toContainText('Tithe');
  await page.getByRole('button', { name: 'Change the note' }).click();
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('grid')).not.toContainText('Tithe');
});

test('a saved calendar comes back, and one with another length of day is refused', async ({ app }) => {
  await app.newCampaign({ calendar: 'greyhawk', start: '12 Coldeven 591' });
  const page = await app.open();
  await goTo(page, 'Calendar');
  const saved = await app.saved(() => fromMenu(page, 'Save the calendar to a file'));
  const adopt = () => page.getByRole('button', { name: 'Use this calendar' }).click();

  await importInto(page, JSON.stringify(vale({ hoursInDay: 20 })));
  await adopt();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('length of a day cannot change');
  await page.getByRole('button', { name: 'Cancel' }).click();

  await importInto(page, JSON.stringify(vale()));
  await adopt();
  await expect(page.getByRole('heading', { name: 'Thaw 412', exact: true })).toBeVisible();
  await importInto(page, saved.text);
  await adopt();
  await expect(day(page, 'Waterday, 12 Coldeven 591')).toHaveAttribute('aria-current', 'date');
});
