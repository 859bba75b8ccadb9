export const EXIT = { done: 0, refused: 1, usage: 2 } as const;

/** A result. */
export const print = (text: string) => void process.stdout.write(`${text}\n`);

/** A message. */
export const warn = (text: string) => void process.stderr.write(`${text}\n`);
