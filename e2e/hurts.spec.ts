import type { Page } from '@playwright/test';
import { expect, test, type App } from './support';
import { openRoute, submit } from './support/steps';

async function openWard(app: App, rules: string) {
  await app.newCampaign({ rules, calendar: 'gregorian', start: '1 January 2001' });
  await app.run(
    ['Aldric', 'Mirel'].map((name) => ({ type: 'addCharacter', name, class: 'fighter', level: 3, maxHp: 20 })),
  );
  const page = await app.open();
  return { page, form: page.getByRole('dialog') };
}

async function choose(page: Page, name: string, action: string) {
  await page
    .getByRole('button', { name: new RegExp(`^(More for )?${name}$`) })
    .last()
    .click();
  await page.getByRole('menuitem', { name: action }).click();
}

test('a disease is cured on its last day and an eye is lost, and both are in the replay, the gallery and the book', async ({
  app,
}) => {
  const { page, form } = await openWard(app, 'middle-sea');
  await choose(page, 'Aldric', 'Inflict a disease');
  await form.getByRole('radio', { name: 'Your own' }).check();
  await form.getByLabel('Name', { exact: true }).fill('the grey wasting');
  await form.getByLabel('Then lasts').fill('14');
  await form.getByLabel('At the end').selectOption('They die');
  await form.getByLabel('Reason').fill('the reeve fouled the well');
  await app.expectAccessible();
  await submit(page, 'Inflict');

  await choose(page, 'Mirel', 'Inflict a wound');
  await form.getByLabel('Part lost').selectOption('Left eye');
  await form.getByText('What it leaves').click();
  await form.getByRole('textbox', { name: 'Lasting effect' }).fill('misjudges distances');
  await form.getByLabel('Attack').fill('1');
  await app.expectAccessible();
  await submit(page, 'Inflict');

  await app.run({ type: 'advance', days: 13 });
  await expect(page.getByText('Aldric dies of the grey wasting in 1 day').first()).toBeVisible();
  await choose(page, 'Aldric', 'Cast a spell');
  await expect(form.getByRole('radio', { name: /Cure Disease.*grey wasting/ })).toBeChecked();
  await submit(page, 'Cast');
  await app.run({ type: 'advance', weeks: 10 });
  expect(await app.statusOf('Aldric')).toMatchObject({ alive: true, afflictions: [], canPlay: 'yes' });
  expect(await app.statusOf('Mirel')).toMatchObject({ lost: ['left-eye'], wounds: [], penalties: { attack: -1 } });

  const story = page.getByRole('region', { name: 'Story' });
  await openRoute(page, 'character/1');
  await expect(story).toContainText(/grey wasting[^]*Cure Disease/);
  await openRoute(page, 'character/2');
  await expect(story).toContainText('left eye');

  await page
    .getByRole('link', { name: /^Scars \d$|^Scars$/ })
    .first()
    .click();
  await page.getByRole('link', { name: /Mirel/ }).first().click();
  await expect(page.getByRole('main')).toContainText(/left eye[^]*misjudges distances/i);

  await page.getByRole('link', { name: /Export/ }).click();
  await page.getByRole('radio', { name: /^Book/ }).focus();
  const { text } = await app.saved(() => page.keyboard.press('s'));
  for (const told of ['the grey wasting', 'Cure Disease', 'left eye', 'isjudges distances'])
    expect(text).toContain(told);
  expect(text).not.toContain('reeve');
});

test('the forms tend the fallen, drain, send away, set care and choose looks', async ({ app }) => {
  const { page, form } = await openWard(app, 'adnd');
  await app.run({ type: 'hit', character: 'Aldric', damage: 22 });
  await expect(page.getByRole('article', { name: 'Aldric' })).toBeVisible();
  await choose(page, 'Aldric', 'Treat');
  await expect(form).toContainText('Stops them dying');
  await submit(page, 'Treat');
  await choose(page, 'Aldric', 'Rest and care');
  await form.getByLabel('In someone’s care').check();
  await form.getByLabel('Whose').fill('the abbey');
  await submit(page, 'Save');
  await expect(page.getByRole('main')).toContainText('the abbey');

  await choose(page, 'Mirel', 'Drain or raise');
  await form.getByLabel('What').selectOption('Level');
  await form.getByLabel('Lasts').fill('3');
  await submit(page, 'Record the loss');
  await choose(page, 'Mirel', 'Level up');
  await expect(form).toContainText('Mirel reaches level 4');
  await submit(page, 'Level up');
  await choose(page, 'Mirel', 'End a wound');
  await submit(page, 'Put it back as it was');

  await choose(page, 'Mirel', 'Away');
  await form.getByRole('button', { name: 'captive' }).click();
  await submit(page, 'Mark as away');
  expect(await app.statusOf('Mirel')).toMatchObject({ level: 4, canPlay: 'no' });
  await choose(page, 'Mirel', 'Away');
  await submit(page, 'Bring them back');

  for (const isChosen of [false, true]) {
    await choose(page, 'Mirel', 'Edit the sheet');
    await form.getByText('Looks').click();
    await expect(form.getByRole('radio', { name: 'Woman' })).toBeChecked({ checked: isChosen });
    await form.getByRole('radio', { name: 'Woman' }).check();
    await submit(page, 'Save');
  }
});

test('Decide answers the question beside it with a lost part, in one undo', async ({ app }) => {
  const { page, form } = await openWard(app, 'adnd');
  const nearDeath = [{ type: 'hit', damage: 20 }, { type: 'hit', damage: 7 }, { type: 'treat' }];
  await app.run(
    { type: 'afflict', character: 'Mirel', name: 'marsh ague', kind: 'disease', length: { days: 1 }, ends: 'ask' },
    { type: 'advance', days: 1 },
    nearDeath.map((command) => ({ ...command, character: 'Mirel' })),
  );
  const decide = page.getByRole('button', { name: 'Decide' });
  await expect(decide).toHaveCount(2);
  await decide.last().click();
  await expect(form).toContainText('Is a part lost as well?');
  await form.getByRole('button', { name: 'Go on' }).click();
  await form.getByLabel('Part lost').selectOption('Left hand');
  await form.getByLabel('Time left to heal').fill('20');
  await submit(page, 'Inflict');
  await expect(decide).toHaveCount(1);
  expect(await app.statusOf('Mirel')).toMatchObject({ lost: ['left-hand'] });

  await page.keyboard.press('ControlOrMeta+z');
  await expect(decide).toHaveCount(2);
  expect(await app.statusOf('Mirel')).toMatchObject({ lost: [] });
  await decide.last().click();
  await submit(page, 'Nothing comes of it');
  await expect(decide).toHaveCount(1);

  await decide.click();
  await expect(form.getByRole('radio', { name: 'Recovery' })).toBeChecked();
  await form.getByRole('button', { name: 'Go on' }).click();
  await expect(form.getByRole('radio', { name: 'Marsh ague' })).toBeChecked();
  await submit(page, 'End the affliction');
  await expect(decide).toHaveCount(0);
});
