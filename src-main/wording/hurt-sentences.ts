import { isLimb, placeName, SCORE_NAMES } from '@shared/body';
import { plural, possessive } from '@shared/words';
import type { CharacterEvent, EventOf } from '../model/events';
import { adjustmentSize, lossText, partText } from './ailments';
import { penaltiesText } from './character-phrases';
import { harm, has, heal, routine, span, stop, type Scene, type Sentence } from './scene';

// Lasting injuries, drained scores, and dying.

const isOld = (scene: Scene) => scene.happening.act?.type === 'inflict' && scene.happening.act.old === true;

/** "Both eyes!" as " both eye ", so that only whole words are found in it. */
const wholeWords = (text: string) => ` ${`${text.toLowerCase()} `.replace(/s?\P{L}+/gu, ' ')}`;

function wordsFor(event: CharacterEvent): string[] {
  if (event.type === 'scarred') return event.scar.lost ? [] : ['scar', 'scarred'].concat(event.scar.name ?? []);
  if (event.type === 'adjusted') return [event.adjustment.score, SCORE_NAMES[event.adjustment.score]];
  if (event.type !== 'partLost') return [];
  const words = [1, 2].map((count) => partText(event.part, count).replace(/.* /, ''));
  return event.part === 'sight' ? [...words, 'blind', 'blinded'] : words;
}

/** Whether a row is named after a loss, scar or score that has its own sentence: "Lose an eye", and not "Grievously wounded". */
export function namesLastingHurt({ happening }: Scene, rowName: string): boolean {
  return happening.events.flatMap(wordsFor).some((words) => wholeWords(rowName).includes(wholeWords(words)));
}

export function partLost(scene: Scene, { part, count }: EventOf<'partLost'>): Sentence | undefined {
  const { name } = scene.after;
  const what = lossText(part, count);
  if (isOld(scene)) return { text: `${name} lost ${what} long ago.` };
  if (part === 'sight') return harm(`${name} is blind for good.`);
  // A wound's own sentence has said so.
  const isTold = scene.happening.events.some(
    (event) => event.type === 'woundChanged' && event.wound.stump && event.wound.location === part,
  );
  return isLimb(part) && isTold ? undefined : harm(`${name} loses ${what}.`);
}

export function scarred(scene: Scene, { scar }: EventOf<'scarred'>): Sentence | undefined {
  const { wound, woundedAt, lost, name, effect, penalties = {}, location } = scar;
  if (wound !== undefined && !lost) return undefined;
  const does = effect || penaltiesText(penalties).join(', ');
  if (lost) return does ? { text: stop(`For good: ${does}`) } : undefined;
  const place = placeName(location);
  const what =
    woundedAt === undefined
      ? `bears an old scar on the ${place}`
      : `is marked for good${name ? '' : ` on the ${place}`}`;
  const isNamed = name && !wholeWords(has(scene, 'tableRolled')?.text ?? '').includes(wholeWords(name));
  const text = stop(`${scene.after.name} ${what}${isNamed ? ` (${name})` : ''}${does && `: ${does}`}`);
  return woundedAt === undefined ? { text } : harm(text);
}

export function adjusted(scene: Scene, { adjustment: { score, amount, until, by } }: EventOf<'adjusted'>): Sentence {
  const what = adjustmentSize({ score, amount });
  const cause = by ? ` ${amount < 0 ? 'to' : 'from'} ${by}` : '';
  const text = `${scene.after.name} ${amount < 0 ? 'loses' : 'gains'} ${what}${cause}, for ${until === null ? 'good' : span(scene, until)}.`;
  return amount < 0 ? harm(text) : heal(text);
}

export function adjustmentEnded(
  { after }: Scene,
  { adjustment: { score, amount } }: EventOf<'adjustmentEnded'>,
): Sentence {
  const what = adjustmentSize({ score, amount });
  return amount < 0
    ? heal(`${after.name} regains ${what}.`)
    : { text: `${possessive(after.name)} gain of ${what} is over.` };
}

export function dyingChanged(scene: Scene, { dying, change }: EventOf<'dyingChanged'>): Sentence | undefined {
  const { name } = scene.after;
  const { due, fatalWounds, needsHp, rally } = dying;
  const fatal = fatalWounds ? plural(fatalWounds, 'fatal wound') : '';
  const unless = needsHp ? 'healed to 1 hp' : 'treated';
  if (scene.after.death) return undefined;
  switch (change) {
    case 'began':
      return harm(`${name} is dying${fatal && `, with ${fatal}`}: dead in ${span(scene, due)} unless ${unless}.`);
    case 'worsened':
      return harm(`${name} ${fatal ? `now has ${fatal}` : 'sinks further'}: dead in ${span(scene, due)}.`);
    case 'eased':
      return heal(`${name} has ${fatal} left.`);
    case 'round':
      if (!rally) return undefined;
      return scene.after.dying?.fatalWounds === fatalWounds
        ? routine(`${name} does not rally.`)
        : heal(`${name} rallies.`);
  }
}
