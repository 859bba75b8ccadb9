import { expect } from 'vitest';
import { gameAfter } from '../../../../commands/testing/game';
import { readLine } from '../read-line';

/** Fighters of these names, and the line on which the GM types what befalls them. */
export function tableOf(names: string[], settings: object) {
  const game = gameAfter(
    names.map((name) => ({ type: 'addCharacter', name, class: 'fighter', level: 3, maxHp: 20 })),
    settings,
  );
  const read = (text: string, { audience = 'gm', rolls = undefined } = {}) =>
    readLine(game.campaign, audience, { text, party: 'The party', rolls });
  const command = (text: string) => {
    const { problem, command } = read(text);
    expect(problem).toBeNull();
    return JSON.parse(JSON.stringify(command));
  };
  /** Gives the outcome of the last. */
  const enter = (...lines: string[]) => lines.map((text) => game.play(command(text))).at(-1);
  return { game, read, command, enter };
}
