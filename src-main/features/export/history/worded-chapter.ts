import type { Line } from '@shared/protocol/story';
import { realDateInFull } from '@shared/real-dates';
import { listOf } from '@shared/words';
import { cachePerLife } from '../../../model/cache-per-life';
import { isRest, type CharacterEvent } from '../../../model/events';
import type { Life, LifeStep } from '../../../model/life';
import { linesOf, stateAtEntry, type HistoryItem } from '../../../wording/chronology';
import { isNeverWorthTelling, isWorthTelling, narrate } from '../../../wording/narrate';
import { datesText, type History, type HistoryChapter } from './history';

export interface ExportLine extends Line {
  struck?: boolean;
}

/** A chapter in words, for the formats that are read from end to end. */
export interface WordedChapter {
  /** The game dates and, for a game night, the real one, who was there and where it ended. */
  facts: string[];
  /** The GM's own account of a game night. */
  recap?: string;
  days: { date: string; lines: ExportLine[] }[];
  /** Recovery and bookkeeping, to be folded away. */
  routine: () => ExportLine[];
}

const NO_DICE = { working: false };

const isRecovery = ({ happening: { events } }: LifeStep) => events.length === 1 && events.every(isRest);

const isSaidByHeadings = ({ event }: HistoryItem) => event?.type === 'timePassed' || event?.type === 'nightRecorded';

/** Few are ever renamed, and for the rest there is no need to look back. */
const renamings = cachePerLife<boolean>();

const wasRenamed = ({ happenings }: Life) =>
  happenings.some(({ act }) => act?.type === 'editCharacter' && act.name !== undefined);

const nameAt = (life: Life, entry: number) =>
  (renamings(life, '', () => wasRenamed(life)) && stateAtEntry(life, entry).name) || life.now.name;

function factsOf({ campaign, scope }: History, { night, from, to }: HistoryChapter): string[] {
  const dates = datesText(campaign.calendar, from, to);
  if (!night) return [dates];
  const names = night.characters
    .map((id) => campaign.lives.get(id))
    .filter((life) => life !== undefined)
    .map((life) => nameAt(life, night.lastEntry ?? Infinity));
  const company = scope.character === undefined && names.length > 0 ? [`With ${listOf(names)}`] : [];
  return [
    dates,
    `Played on ${realDateInFull(night.realDate)}`,
    ...company,
    ...(night.place ? [`Ended at ${night.place}`] : []),
  ];
}

/** Hit points come back one at a time, and an unbroken run of them is told as one step. */
function recoveriesOf(items: readonly HistoryItem[]): LifeStep[] {
  const recoveries: LifeStep[] = [];
  const latest = new Map<number, LifeStep>();
  for (const { step } of items) {
    if (!step || !isRecovery(step)) continue;
    const recovery = latest.get(step.after.id);
    if (recovery?.after.hp === step.before.hp) {
      Object.assign(recovery, { happening: step.happening, after: step.after });
    } else {
      const begun = { index: step.index, happening: step.happening, before: step.before, after: step.after };
      recoveries.push(begun);
      latest.set(step.after.id, begun);
    }
  }
  return recoveries;
}

export function wordChapter(history: History, chapter: HistoryChapter): WordedChapter {
  const { campaign, edition } = history;
  const days: WordedChapter['days'] = [];
  const bookkeeping: (ExportLine | HistoryItem)[] = [];
  const place = chapter.night?.place;
  // A move is worth telling, unless it is to where the heading says that the night ended.
  const isRoutine = (event: CharacterEvent) =>
    isNeverWorthTelling(event) || (event.type === 'placeSet' && event.place === place);
  const linesFor = (item: HistoryItem): ExportLine[] => {
    const { step, struck } = item;
    const moves = step && step.before.place !== step.after.place && step.after.place !== place;
    const lines = linesOf(campaign, item, edition, NO_DICE);
    return struck || moves ? lines.map((line) => ({ ...line, struck, routine: line.routine && !moves })) : lines;
  };
  const add = (line: ExportLine) => {
    if (!isWorthTelling(line)) return void bookkeeping.push(line);
    if (days.at(-1)?.date !== line.date) days.push({ date: line.date, lines: [] });
    days.at(-1)?.lines.push(line);
  };
  for (const item of chapter.items) {
    if (item.step ? isRecovery(item.step) : isSaidByHeadings(item)) continue;
    // Most exports leave these out, so they are worded only when asked for.
    if (item.step?.happening.events.every(isRoutine)) bookkeeping.push(item);
    else linesFor(item).forEach(add);
  }
  const routine = () =>
    [
      ...bookkeeping.flatMap((one) => ('text' in one ? one : linesFor(one))),
      ...recoveriesOf(chapter.items).flatMap((recovery) => narrate(campaign, recovery, edition, NO_DICE)),
    ].sort((a, b) => a.at - b.at);
  return { facts: factsOf(history, chapter), recap: chapter.night?.recap?.trim(), days, routine };
}
