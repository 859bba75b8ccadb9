import { formatDate } from '@shared/calendar/format';
import { capitalise, listOf } from '@shared/words';
import type { Character } from '../../../../model/character';
import { boardOf, employerOf, NOBODY, standingOf, toldBeside, type BoardEntry } from '../../board/board';
import { profileOf, type CastMember } from '../../history/cast';
import { EDITION_NAMES, headingOf, type History, type HistoryChapter } from '../../history/history';
import { wordChapter } from '../../history/worded-chapter';
import { blocks, dayItems, scarItems, table } from '../../writing/markdown-blocks';
import { markdownLines, markdownPhrase as phrase } from '../../writing/markdown-text';
import { frontMatter, type Link } from './front-matter';

/** A game night with the downtime after it, or what came before the first. */
export interface Episode {
  link: Link;
  /** How the board and its players' notes list it. */
  listed: string;
  chapters: [HistoryChapter, ...HistoryChapter[]];
}

/** What the notes link to. */
export interface Vault {
  history: History;
  board: Link;
  /** By id. */
  characters: Map<number, Link>;
  episodes: Episode[];
}

const FIGURE_WIDTH = 260;
const BOARD_COLUMNS = ['Name', 'Class', 'Place', 'State', 'Next game'];

const bullets = (lines: string[]) => lines.map((line) => `- ${line}`).join('\n');
const section = (heading: string, text: string) => text && `## ${heading}\n\n${text}`;
const note = (properties: Parameters<typeof frontMatter>[0], ...parts: Parameters<typeof blocks>) =>
  `${frontMatter(properties)}\n${blocks(...parts).trimEnd()}\n`;

export function episodeOf({ campaign }: History, first: HistoryChapter, link: Link): Episode {
  const title = first.night?.title;
  const parts = [String(link), title && `**${phrase(title)}**`, phrase(formatDate(campaign.calendar, first.from))];
  return { link, listed: parts.filter(Boolean).join(' · '), chapters: [first] };
}

export function boardNote({ history, characters, episodes }: Vault): string {
  const { title, date, realDate, parties } = boardOf(history);
  const row = ({ character, follows, role, state, verdict }: BoardEntry) => [
    `${follows ? '↳ ' : ''}${String(characters.get(character.id))}`,
    ...[role, character.place ?? '', state.join('; ') || 'Fit', verdict].map(phrase),
  ];
  const those = (are: (character: Character) => unknown) =>
    bullets(history.cast.flatMap(({ character }) => (are(character) ? String(characters.get(character.id)) : [])));
  return note(
    { tags: ['scarbook/board'], campaign: title, game_date: date },
    `# ${phrase(title)}`,
    `**${phrase(date)}**${realDate ? ` · in the real world, ${realDate}` : ''}`,
    history.edition === 'gm' && `*${EDITION_NAMES.gm}*`,
    parties.length === 0 && NOBODY,
    ...parties.map(({ name, facts, entries }) =>
      section(phrase([name, ...facts].join(' · ')), table(BOARD_COLUMNS, entries.map(row))),
    ),
    section('Game nights', bullets(episodes.map(({ listed }) => listed).reverse())),
    section(
      'Retired',
      those(({ retired, death }) => retired && !death),
    ),
    section(
      'Fallen',
      those(({ death }) => death),
    ),
  );
}

/** `nights` are those that they played, and `henchmen` those who serve them. */
export function characterNote(vault: Vault, member: CastMember, nights: Episode[], henchmen: Link[]): string {
  const { history, characters, board } = vault;
  const { campaign, edition } = history;
  const { id, name, sheet, party, place, retired, hp, below } = member.character;
  const { classAndLevel, abilities, health, tally, scars, death } = profileOf(campaign, edition, member);
  const standing = standingOf(history, member);
  const { verdict, state } = toldBeside(history, standing);
  const own = characters.get(id)?.name ?? name;
  const employer = characters.get(sheet.employer ?? 0) ?? employerOf(history, member.character);
  const role = [
    phrase(capitalise(classAndLevel)),
    employer && `henchman of ${typeof employer === 'string' ? phrase(employer) : String(employer)}`,
    sheet.player && `played by ${phrase(sheet.player)}`,
  ];
  const callout = { yes: 'success', hurt: 'warning', no: 'failure' }[standing.answer];
  const why = standing.answer === 'no' && state.length > 0 ? `  \n> ${phrase(state.join('; '))}` : '';
  return note(
    {
      tags: ['scarbook/character'],
      aliases: own === name ? [] : [name],
      name,
      class: sheet.class,
      level: sheet.level,
      player: sheet.player,
      party,
      employer,
      status: death ? 'dead' : retired ? 'retired' : 'in play',
      place,
      can_play: standing.answer,
      free_on: standing.free && formatDate(campaign.calendar, standing.free.at),
      free_on_real: standing.free?.realDate,
      hp: hp - below,
      max_hp: sheet.maxHp,
    },
    own !== name && `# ${phrase(name)}`,
    `${[role.filter(Boolean).join(', '), phrase(abilities), tally.join(', ')].filter(Boolean).join('. ')}.`,
    death
      ? `> [!quote] Died ${phrase(death.date)}\n> ${phrase(death.epitaph)}`
      : !retired && `> [!${callout}] ${phrase(verdict)}${why}`,
    `![[${own}.svg|${FIGURE_WIDTH}]]`,
    !death && section(`On ${phrase(formatDate(campaign.calendar, member.until))}`, bullets(health.map(phrase))),
    section('Scars', scarItems(scars).join('\n')),
    section('Henchmen', bullets(henchmen.map(String))),
    section('Game nights', bullets(nights.map(({ listed }) => listed))),
    String(board),
  );
}

export function episodeNote({ history, characters, episodes, board }: Vault, { chapters }: Episode, index: number) {
  const [first, ...afterwards] = chapters;
  const { night, from } = first;
  // Its company is told in links, below.
  const worded = wordChapter(history, { ...first, night: night && { ...night, characters: [] } });
  const company = night?.characters.flatMap((id) => characters.get(id) ?? []) ?? [];
  const [earlier, later] = [episodes[index - 1]?.link, episodes[index + 1]?.link];
  return note(
    {
      tags: [night ? 'scarbook/game-night' : 'scarbook/downtime'],
      number: night?.number,
      title: night?.title,
      played_on: night?.realDate,
      game_date: formatDate(history.campaign.calendar, from),
      party: night?.party,
      place: night?.place,
      characters: company,
    },
    night?.title && `# ${phrase(night.title)}`,
    `*${worded.facts.map(phrase).join(' · ')}*`,
    company.length > 0 && `With ${listOf(company.map(String))}.`,
    ...(worded.recap?.split(/\n\s*\n/) ?? []).map((paragraph) => markdownLines(paragraph).join('  \n')),
    section('What befell them', dayItems(worded).join('\n')),
    ...afterwards.map((chapter) =>
      section(phrase(headingOf(chapter)), dayItems(wordChapter(history, chapter)).join('\n')),
    ),
    [earlier && `← ${String(earlier)}`, String(board), later && `${String(later)} →`].filter(Boolean).join(' · '),
  );
}
