import { on } from '../../../commands/testing/commands';
import { after } from '../../../commands/testing/game';

/** A Serious break of the left leg, which takes 14 weeks to knit. */
export const BREAK_LEG = on('hit', {
  damageType: 'crushing',
  by: 'an ogre',
  rolls: { table: 14, location: 2, bone: 5 },
});

export const gameWithAnn = (...commands: object[]) =>
  after({ type: 'addCharacter', name: 'Ann', class: 'fighter', level: 3, maxHp: 20, con: 10 }, ...commands);
