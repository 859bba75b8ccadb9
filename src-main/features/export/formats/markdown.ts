import { capitalise } from '@shared/words';
import { classAndLevelOf } from '../../../wording/character-phrases';
import { profileOf, healthOf, type CastMember } from '../history/cast';
import { datesOf, EDITION_NAMES, headingOf, type History, type HistoryChapter } from '../history/history';
import { wordChapter } from '../history/worded-chapter';
import { blocks, dayItems, scarItems, table } from '../writing/markdown-blocks';
import { markdownLines, markdownPhrase as phrase } from '../writing/markdown-text';
import { share, writeEach, type Progress } from '../writing/progress';

function chapterText(history: History, chapter: HistoryChapter): string {
  const worded = wordChapter(history, chapter);
  const { facts, recap } = worded;
  return blocks(
    `## ${phrase(headingOf(chapter))}`,
    `*${phrase(facts.join('. '))}.*`,
    recap &&
      markdownLines(recap)
        .map((line) => `> ${line}`)
        .join('  \n'),
    dayItems(worded).join('\n') || (!recap && 'Nothing of note.'),
  );
}

function rosterText({ campaign, cast }: History): string {
  const rows = cast.map((member) =>
    [member.character.name, capitalise(classAndLevelOf(member.character)), healthOf(campaign, member).join('; ')].map(
      phrase,
    ),
  );
  return blocks('## The company', table(['Name', 'Class', 'Condition'], rows));
}

function memberText({ campaign, edition }: History, member: CastMember): string {
  const { name, role, death, abilities, tally, scars } = profileOf(campaign, edition, member);
  return blocks(
    `### ${phrase(name)}`,
    phrase(`${[role, abilities].filter(Boolean).join('. ')}.`),
    death && phrase(`† ${death.date}. ${death.epitaph}`),
    tally.length > 0 && `${tally.join(', ')}.`,
    scarItems(scars).join('\n'),
  );
}

/** Routine recovery is left out: GitHub and Obsidian share no way of folding it. */
export async function writeMarkdown(history: History, progress: Progress): Promise<string[]> {
  const { title, scope, edition, chapters, cast } = history;
  const subtitle = [...new Set([...scope.labels, datesOf(history), EDITION_NAMES[edition]])]
    .filter(Boolean)
    .join(' · ');
  return [
    blocks(`# ${phrase(title)}`, `*${phrase(subtitle)}*`, chapters.length === 0 && 'Nothing has happened yet.'),
    ...(await writeEach(chapters, share(progress, 0, 0.7), (chapter) => chapterText(history, chapter))),
    ...(cast.length > 0 ? [rosterText(history)] : []),
    ...(await writeEach(cast, share(progress, 0.7, 1), (member) => memberText(history, member))),
  ];
}
