export interface Toast {
  text: string;
  tone?: 'plain' | 'warning';
  action?: { label: string; run: () => unknown };
}

/** One passing message at a time: the latest is the only one that its Undo could mean. */
export class Toasts {
  current = $state.raw<Toast>();

  show(toast: Toast): void {
    this.current = toast;
  }

  warn(text: string): void {
    this.show({ text, tone: 'warning' });
  }

  dismiss(): void {
    this.current = undefined;
  }
}
