import { expect, it } from 'vitest';
import { Store } from './store';

// Node has no IndexedDB, which is how a browser that refuses it looks to Dexie.

it('keeps preferences and drafts for the sitting when there is no database', async () => {
  const store = new Store();
  await store.load();
  const dice = store.preference('dice', 'app');
  expect(dice.value).toBe('app');

  dice.value = 'all';
  store.write('drafts', 'hit', { damage: 4 });
  expect(store.preference('dice', 'app').value).toBe('all');
  expect(store.read('drafts', 'hit')).toEqual({ damage: 4 });
  expect(await store.viewOnDisk('ward')).toBeUndefined();
});

it('forgets the views least lately fetched', () => {
  const store = new Store();
  for (let day = 0; day < 100; day++) {
    store.keepView(`day ${day}`, 'head', day);
    store.keepView('ward', 'head', day);
  }
  expect(store.viewInMemory('day 0')).toBeUndefined();
  expect(store.viewInMemory('ward')).toMatchObject({ head: 'head', value: 99 });
});
