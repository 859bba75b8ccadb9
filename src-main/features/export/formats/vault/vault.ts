import { PAPER } from '@shared/drawings/colours';
import { PLATE } from '@shared/drawings/plate/pose';
import { VAULT_FOLDERS } from '@shared/export-formats';
import { isInPlay } from '../../../../model/character';
import { figureOf } from '../../../replay/figure';
import type { CastMember } from '../../history/cast';
import type { History } from '../../history/history';
import { drawFigure } from '../../writing/drawings';
import { SERIF } from '../../writing/fonts';
import { markup } from '../../writing/markup';
import { share, writeEach, type Progress } from '../../writing/progress';
import { Link } from './front-matter';
import { NoteNames } from './names';
import { boardNote, characterNote, episodeNote, episodeOf, type Episode, type Vault } from './notes';

const MOST_ENGRAVED = 60;
const MOST_PREVIEWED = 8;

/** Of a long cast, only those in play are. The rest have the bold figure, which is far smaller and quicker to draw. */
const isEngraved = ({ cast }: History, { character }: CastMember, index: number) =>
  cast.length <= MOST_ENGRAVED || (index < MOST_ENGRAVED && isInPlay(character));

/** It has its own paper, since ink cannot be seen on a dark theme. */
const figureFile = ({ campaign }: History, { character }: CastMember, engraved: boolean) =>
  markup`<svg xmlns="http://www.w3.org/2000/svg" width="${PLATE.width + 40}" height="${PLATE.height + 40}" viewBox="-20 -20 ${PLATE.width + 40} ${PLATE.height + 40}" font-family="${SERIF}">
    <title>${character.name}</title>
    <rect x="-20" y="-20" width="100%" height="100%" rx="8" fill="${PAPER}"/>
    <svg width="${PLATE.width}" height="${PLATE.height}">${drawFigure({ figure: figureOf(character, campaign), detail: engraved ? 'plate' : 'card' })}</svg></svg>\n`
    .text;

/** A note is named by the night's number alone, so that a new title breaks no link of the GM's. */
async function episodesOf(history: History, names: NoteNames, progress: Progress): Promise<Episode[]> {
  const episodes: Episode[] = [];
  for (const [index, chapter] of history.chapters.entries()) {
    await progress(index / history.chapters.length);
    const last = episodes.at(-1);
    if (last && !chapter.night) last.chapters.push(chapter);
    else episodes.push(episodeOf(history, chapter, new Link(names.take(chapter.kind))));
  }
  return episodes;
}

/** The text of each file, and its path within the vault. */
export async function writeVault(history: History, isPreview: boolean, progress: Progress) {
  const { cast } = history;
  const names = new NoteNames();
  const board = new Link(names.take('The board'));
  const episodes = await episodesOf(history, names, share(progress, 0, 0.05));
  // Of two whose names collide, the one who came first keeps the plain name, whatever befalls either.
  const byArrival = cast.map(({ character }) => character).sort((a, b) => a.id - b.id);
  const characters = new Map(byArrival.map(({ id, name }) => [id, new Link(names.take(name))]));
  const vault: Vault = { history, board, characters, episodes };

  const played = new Map(byArrival.map(({ id }): [number, Episode[]] => [id, []]));
  for (const episode of episodes)
    for (const id of episode.chapters[0].night?.characters ?? []) played.get(id)?.push(episode);

  const files = new Map([[`${board.name}.md`, () => boardNote(vault)]]);
  const portrayed = isPreview ? cast.slice(0, MOST_PREVIEWED) : cast;
  for (const [index, member] of portrayed.entries()) {
    const { id } = member.character;
    const name = characters.get(id)?.name;
    const henchmen = () => byArrival.flatMap((one) => (one.sheet.employer === id && characters.get(one.id)) || []);
    files.set(`${VAULT_FOLDERS.characters}/${name}.md`, () =>
      characterNote(vault, member, played.get(id) ?? [], henchmen()),
    );
    files.set(`${VAULT_FOLDERS.figures}/${name}.svg`, () =>
      figureFile(history, member, isEngraved(history, member, index)),
    );
  }
  for (const [index, episode] of episodes.entries())
    files.set(`${VAULT_FOLDERS.nights}/${episode.link.name}.md`, () => episodeNote(vault, episode, index));
  const pieces = await writeEach([...files.values()], share(progress, 0.05, 1), (write) => write());
  return { paths: [...files.keys()], pieces, ...(portrayed.length < cast.length && { abridged: true as const }) };
}
