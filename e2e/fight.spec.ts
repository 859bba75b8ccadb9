import type { Page } from '@playwright/test';
import { expect, test, type App } from './support';
import { openRoute, submit } from './support/steps';

const PARTY = ['Aldric', 'Mirel', 'Brother Osk', 'Tamsin', 'Dorn', 'Yseult', 'Hob', 'Ælfwyn'];

async function openFight(app: App, rules = 'middle-sea', ...commands: object[]) {
  await app.newCampaign({ rules, start: '1 March 2001' });
  await app.run(
    PARTY.map((name) => ({ type: 'addCharacter', name, class: 'fighter', level: 3, maxHp: 20 })),
    ...commands,
  );
  const page = await app.open();
  await expect(page.getByRole('banner')).toContainText('March 2001');
  await page.keyboard.press('2');
  await expect(line(page)).toBeFocused();
  return page;
}

const line = (page: Page) => page.getByRole('textbox', { name: 'What happens' });
const reading = (page: Page) => page.getByRole('status', { name: 'Reading of the line' });
const result = (page: Page) => page.getByRole('status', { name: 'Result' });
const card = (page: Page, name: string) => page.getByRole('article', { name });

async function enter(page: Page, text: string) {
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Opens one of the forms in a character’s menu. */
async function choose(page: Page, name: string, title: string) {
  await page.getByRole('button', { name: `More for ${name}` }).click();
  await page.getByRole('menuitem', { name: title }).click();
  return page.getByRole('dialog');
}

test('eight characters fight six rounds with typed dice and no mouse @main', async ({ app }) => {
  const page = await openFight(app);
  const clocks = page.getByRole('list', { name: 'Death clocks' });
  const nextRound = async (round: number) => {
    await enter(page, 'n');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Round ${round}`);
  };
  await expect(page.getByRole('article')).toHaveCount(8);

  await enter(page, 'tam -7 by a goblin');
  await expect(result(page)).toHaveText('Tamsin is struck by a goblin for 7, leaving 13 hp.');
  await enter(page, 'mirel pierce 17 5 5 infection=20');
  await expect(clocks).toContainText('Mirel bleeds to death in 5 rounds');

  await nextRound(2);
  await enter(page, 'aldric crush 17 2');
  await expect(result(page)).toContainText('It must come off');
  await press(page, 'ControlOrMeta+z');
  await expect(card(page, 'Aldric')).toContainText('20/20');
  await press(page, 'ArrowUp', 'Backspace', 'Backspace', 'Backspace');
  await page.keyboard.type('4 2');
  await expect(reading(page)).toContainText(/Table 14\s+Serious wound.*2\s+left leg/);
  await app.expectAccessible();
  await press(page, 'Enter');
  await expect(result(page)).toContainText('Serious wound: broken left leg');
  await expect(page.getByRole('region', { name: 'The fight so far' })).toContainText('Table: 3d6 (14, typed)');

  await nextRound(3);
  await enter(page, 'dorn yseult hob burn -12 by the dragon');
  await expect(result(page)).toContainText('Hob is burned by the dragon for 12');
  await press(page, 'ControlOrMeta+z');
  await expect(card(page, 'Dorn')).toContainText('20/20');
  await enter(page, 'burn dorn yseult -12 hob -6');
  await expect(card(page, 'Hob')).toContainText('14/20');

  await nextRound(4);
  await enter(page, 'ælf cut 8 2');
  await expect(result(page)).toContainText('Ælfwyn is knocked down');
  await expect(reading(page)).toContainText('2 is not needed for Ælfwyn');
  await enter(page, 'osk casts clw on dorn 6');
  await expect(result(page)).toContainText('Brother Osk casts Cure Light Wounds on Dorn. Dorn regains 6 hp');

  await nextRound(5);
  await press(page, 'Escape', 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(page.getByRole('dialog', { name: 'Record a hit' })).toContainText('Brother Osk');
  await app.expectAccessible();
  await enter(page, '9');
  await expect(card(page, 'Brother Osk')).toContainText('11/20');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, '/');

  await nextRound(6);
  await expect(clocks).toContainText('Mirel bleeds to death this round');
  await enter(page, 'n');
  await expect(page.getByRole('dialog', { name: 'Mirel would die' })).toBeVisible();
  await press(page, 'Escape');
  await expect(line(page)).toBeFocused();
  await enter(page, 'osk treats mirel');
  await expect(result(page)).toContainText('The bleeding stops.');
  await expect(clocks).toBeHidden();

  await enter(page, 'end');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fight');
  await app.expectAccessible();
  expect(await app.statusOf('Mirel')).toMatchObject({ alive: true, diesIn: null });
  expect((await app.statusOf('Aldric')).wounds).toMatchObject([{ location: 'left-leg', grade: 'serious' }]);
});

test('a hit that waits for its dice blocks no other, and survives a reload', async ({ app }) => {
  const page = await openFight(app);
  await page.getByText('Ask for the blow').click();
  await line(page).focus();
  await enter(page, 'aldric crush');
  await expect(page.getByLabel('Sum of 3d6')).toBeFocused();
  await enter(page, '14');
  await expect(page.getByLabel('Sum of 1d6')).toBeFocused();
  await press(page, 'Escape');
  await expect(page.getByRole('list', { name: 'Set aside' })).toContainText('aldric crush with 14');

  await page.getByRole('button', { name: 'Dorn', exact: true }).click();
  await page.keyboard.type('11');
  await press(page, 'Escape');
  await expect(card(page, 'Dorn')).toContainText('hit half entered');
  await line(page).focus();
  await enter(page, 'mirel -3');
  await expect(card(page, 'Mirel')).toContainText('17/20');
  await app.expectAccessible();

  await page.reload();
  await expect(line(page)).toBeFocused();
  await press(page, 'ArrowDown');
  await expect(reading(page)).toContainText('Table 14 Serious wound');
  await press(page, 'Enter');
  await expect(page.getByLabel('Sum of 1d6')).toBeFocused();
  await enter(page, '2');
  await expect(result(page)).toContainText('broken left leg');

  await page.getByRole('button', { name: 'Dorn', exact: true }).click();
  await expect(page.getByLabel('Damage')).toHaveValue('11');
  await submit(page, 'Record the hit');
  await expect(card(page, 'Dorn')).toContainText('9/20');
  await expect(card(page, 'Dorn')).not.toContainText('half entered');
});

test('under acks, the help offered is the help that works', async ({ app }) => {
  const page = await openFight(app, 'acks');
  const dialog = page.getByRole('dialog');
  await enter(page, 'aldric 26');
  await expect(card(page, 'Aldric')).toContainText(/−6\/20.*Down, and not yet tended/s);
  await expect(page.getByRole('button', { name: 'Treat Aldric' })).toBeVisible();

  await enter(page, 'aldric treat 3 6');
  await expect(card(page, 'Aldric')).toContainText('Needs 7 hp of healing');
  await enter(page, 'n 2');
  await expect(dialog).toContainText('binding does nothing');
  await dialog.getByRole('button', { name: 'Help them now' }).click();
  await expect(dialog).toContainText('Cure Light Wounds');
  await press(page, 'Escape');

  await line(page).fill('mirel spider v');
  await expect(reading(page).getByRole('button', { name: 'spider venom' })).toBeVisible();
  await press(page, 'Tab');
  await enter(page, '2');
  await expect(card(page, 'Mirel')).toContainText('Spider venom: dies in 2 turns');
});

test('a line that cannot be read is kept, and says why', async ({ app }) => {
  const page = await openFight(app, 'middle-sea', { type: 'addCharacter', name: 'Alda' });
  await enter(page, 'ald cut 14');
  await expect(line(page)).toHaveAttribute('aria-invalid', 'true');
  await expect(line(page)).toHaveValue('ald cut 14');
  await expect(reading(page)).toContainText('could be Aldric or Alda');
});

test('each use of a spell is listed with its outcome before it is chosen', async ({ app }) => {
  const wound = { type: 'inflict', character: 'Aldric', days: 12 };
  const page = await openFight(
    app,
    'middle-sea',
    { ...wound, location: 'left-arm', grade: 'serious' },
    ...['head', 'body', 'left-leg'].map((location) => ({ ...wound, location, grade: 'light' })),
  );
  await press(page, 'Escape', 'c');
  await expect(
    page.getByRole('radio', { name: /Cure Light Wounds Cut to the left arm.* 6 days to go, in place of 12/ }),
  ).toBeFocused();
  await page.getByRole('radio', { name: /Cure Serious Wounds 2 Light wounds/ }).check();
  await page.getByRole('checkbox', { name: 'Cut to the head' }).uncheck();
  await page.getByRole('checkbox', { name: 'Cut to the left leg' }).check();
  await page.getByLabel('Cast by').fill('Brother Osk');
  await app.expectAccessible();
  await submit(page, 'Cast');
  expect((await app.statusOf('Aldric')).wounds.map(({ location }) => location)).toEqual(['left-arm', 'head']);
});

test('the GM’s word is final', async ({ app }) => {
  const page = await openFight(app, 'fisher');
  let form = await choose(page, 'Aldric', 'Inflict a wound');
  await form.getByLabel('Where').selectOption('Left leg');
  await form.getByLabel('A bone is broken').check();
  await form.getByLabel('Time left').fill('5');
  await form.getByLabel('Counted in').selectOption('weeks');
  await form.getByLabel('Reason').fill('from before the book');
  await app.expectAccessible();
  await submit(page, 'Inflict');
  expect(await app.statusOf('Aldric')).toMatchObject({ conditions: ['crawling'], wounds: [{ daysLeft: 35 }] });

  form = await choose(page, 'Aldric', 'Change a due date');
  await form.getByLabel('Its present stage ends on').fill('11 March');
  await submit(page, 'Change the date');
  await choose(page, 'Aldric', 'Peg leg or crutch');
  await submit(page, 'Save');
  form = await choose(page, 'Aldric', 'Inflict a disease');
  await form.getByRole('radio', { name: 'A wound’s infection' }).check();
  await form.getByRole('button', { name: 'Inflict' }).click();
  await expect(form.getByRole('alert')).toContainText('say how long it lasts');
  await form.getByLabel('Time left').fill('4');
  await submit(page, 'Inflict');
  expect(await app.statusOf('Aldric')).toMatchObject({ conditions: ['ill'], wounds: [{ daysLeft: 10 }] });

  for (const verb of ['Close the wound', 'End the illness']) {
    await choose(page, 'Aldric', 'End a wound');
    await submit(page, verb);
  }
  expect(await app.statusOf('Aldric')).toMatchObject({ wounds: [], infections: [] });

  await line(page).focus();
  await enter(page, 'mirel left arm 8');
  await card(page, 'Mirel').getByRole('button', { name: 'Decide' }).click();
  await expect(form).toContainText('Broken left arm');
  await form.getByRole('button', { name: 'Go on' }).click();
  await form.getByRole('textbox', { name: 'Condition' }).fill('a withered arm');
  await form.getByLabel('Attack').fill('2');
  await app.expectAccessible();
  await submit(page, 'Add the condition');
  await expect(card(page, 'Mirel')).toContainText('−2 attack');
  await expect(card(page, 'Mirel')).not.toContainText('Decide');

  form = await choose(page, 'Hob', 'Kill');
  await form.getByLabel('Reason').fill('a falling block');
  await submit(page, 'Kill');
  await expect(result(page)).toHaveText('Hob dies of a falling block.');
  await choose(page, 'Hob', 'Revive');
  await submit(page, 'Revive');
  await expect(card(page, 'Hob')).toContainText('1/20');
});

test('the forms strike several, bind, amputate, give a potion and lift a condition', async ({ app }) => {
  const hit = { type: 'hit', rolls: { table: 17, location: 2, bleed: 9, infection: 20 } };
  const page = await openFight(
    app,
    'middle-sea',
    { ...hit, character: 'Aldric', damageType: 'crushing' },
    { ...hit, character: 'Mirel', damageType: 'puncturing' },
    { type: 'addCondition', character: 'Hob', name: 'cursed' },
  );
  const form = await choose(page, 'Dorn', 'Record a hit');
  await form.getByLabel('Damage').fill('8');
  await form.getByText('The same blow strikes others').click();
  await form.getByRole('checkbox', { name: 'Tamsin' }).check();
  await submit(page, 'Record the hit');
  await expect(card(page, 'Dorn')).toContainText('12/20');
  await expect(card(page, 'Tamsin')).toContainText('12/20');

  await choose(page, 'Dorn', 'Hit points');
  await form.getByLabel('Hit points gained').fill('5');
  await submit(page, 'Record');
  await expect(card(page, 'Dorn')).toContainText('17/20');

  await choose(page, 'Mirel', 'Treat');
  await expect(form).toContainText('Death in 9 rounds');
  await submit(page, 'Treat');
  await expect(result(page)).toContainText('The bleeding stops.');

  await choose(page, 'Hob', 'End a wound');
  await submit(page, 'Lift the condition');
  await expect(card(page, 'Hob')).not.toContainText('cursed');

  await choose(page, 'Aldric', 'Amputate');
  await expect(form).toContainText('The left leg is lost');
  await submit(page, 'Amputate');
  await expect(card(page, 'Aldric')).toContainText('Stump of the left leg');
  await page.getByRole('button', { name: 'More for Aldric' }).click();
  await expect(page.getByRole('menuitem', { name: 'Treat' })).toBeVisible();
  await expect(page.getByRole('menuitem', { name: /Amputate|lasting effect/ })).toHaveCount(0);
});

test('a die that is asked for takes a modifier, which goes on no other', async ({ app }) => {
  const page = await openFight(app);
  await enter(page, 'aldric mirel dorn -18');
  await expect(card(page, 'Dorn')).toContainText('2/20');
  await page.getByText('Ask for all').click();
  await page.getByRole('button', { name: 'End the fight' }).click();
  for (const [name, typed] of Object.entries({ Aldric: '4', Mirel: '4 + 3', Dorn: '+30' })) {
    await expect(page.getByRole('dialog')).toContainText(name);
    await expect(page.getByLabel('Sum of 1d10')).toBeFocused();
    await enter(page, typed);
  }
  await expect(card(page, 'Aldric')).toContainText('6/20');
  await expect(card(page, 'Mirel')).toContainText('9/20');
  await expect(card(page, 'Dorn')).toContainText('20/20');
});

test('a forgotten hit is entered under an earlier date', async ({ app }) => {
  const page = await openFight(app, 'plain');
  await app.run({ type: 'advance', days: 3 });
  await expect(page.getByRole('banner')).toContainText('4 March 2001');
  const form = await choose(page, 'Dorn', 'Record a hit');
  await form.getByLabel('Damage').fill('6');
  await form.getByLabel('When').fill('3 March 23:30');
  await form.getByRole('button', { name: 'Record the hit' }).click();
  await page.getByRole('button', { name: 'Correct the past' }).click();
  await expect(card(page, 'Dorn')).toContainText('14/20');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 181');
});

test('players who look at the fight see no infection @main', async ({ app }) => {
  const page = await openFight(app);
  await enter(page, 'aldric cut 11 1 infection=1 severity=8');
  await expect(page.getByRole('main')).toContainText(/Read aloud.*For your eyes only.*terminal infection/s);
  await press(page, 'ArrowUp', 'ControlOrMeta+e');
  await expect(page.getByRole('main')).not.toContainText('infection');
  await expect(result(page)).toContainText('cut to the right leg');
  await expect(line(page)).toHaveValue('');
});

test('the Fight and the replay keep their place across other screens, in a low window', async ({ app }) => {
  const bruises = ['head', 'body', 'left-arm', 'right-arm', 'left-leg', 'right-leg'].flatMap((location) =>
    [1, 2].map((days) => ({ type: 'inflict', character: 'Wat', location, days })),
  );
  const more = ['Ann', 'Piers', 'Quill', 'Wat'].map((name) => ({ type: 'addCharacter', name, maxHp: 60 }));
  const page = await openFight(app, 'middle-sea', more, bruises, { type: 'advance', days: 10 });
  await page.setViewportSize({ width: 1024, height: 640 });
  await enter(page, 'wat crush 14 2');
  await expect(card(page, 'Wat')).toContainText('Broken left leg');
  await expect(card(page, 'Wat')).toBeInViewport({ ratio: 0.95 });

  await openRoute(page, 'character/12');
  await expect(page.getByRole('region', { name: 'Story' })).toBeInViewport({ ratio: 0.95 });
  await page.keyboard.press('Home');
  await page.getByRole('link', { name: 'The Ward that day' }).click();
  await expect(page.getByRole('region', { name: 'Story' })).toBeHidden();
  await page.goBack();
  await expect(page.getByRole('main')).toContainText('as on 1 March 2001');

  await page.keyboard.press('2');
  await line(page).press('ArrowUp');
  await expect(line(page)).toHaveValue('wat crush 14 2');
});
