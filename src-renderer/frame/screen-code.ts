import type { Component } from 'svelte';
import type { Screen } from '../app/extensions';

const loaded = new Map<Screen, Component>();

/** Once it has been loaded it is given at once, so that going to a screen costs no frame. */
export const codeOf = (screen: Screen): Component | Promise<Component> => loaded.get(screen) ?? load(screen);

async function load(screen: Screen): Promise<Component> {
  const { default: component } = await screen.load();
  loaded.set(screen, component);
  return component;
}

/** A screen that fails to load says so when the GM goes to it. */
export const loadAll = (screens: Iterable<Screen>) => Promise.allSettled([...screens].map(load));
