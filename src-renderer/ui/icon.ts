import type { LucideProps } from '@lucide/svelte';
import type { Component } from 'svelte';

/** Import each by its own path, `@lucide/svelte/icons/NAME`: the package's index is slow to compile. */
export type Icon = Component<LucideProps>;
