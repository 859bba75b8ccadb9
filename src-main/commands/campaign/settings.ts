import { Calendar } from '@shared/calendar/calendar';
import { formatDate } from '@shared/calendar/format';
import { calendarDefinitionSchema } from '@shared/calendar/schema';
import type { CommandOf } from '@shared/protocol/commands';
import { invalid } from '@shared/errors';
import { parse } from '@shared/protocol/parse';
import type { Sliced } from '@shared/slices';
import type { DiceSource } from '../../engine/dice';
import { perform } from '../../engine/perform';
import type { Settings } from '../../model/campaign-events';
import { instantFrom } from '../../model/lookup';
import { realDateOf, worldDateOn } from '../../model/real-time';
import type { Adoption } from '../../rules/adoption';
import { builtInRuleset, loadingRuleset } from '../../rules/load';
import { adopt } from '../../rules/options';
import type { Draft } from '../draft/draft';
import { keepRepeatingDates } from './notes';

// The campaign's own settings, rules and calendar.

export function changeSettings(draft: Draft, { name, ratio, anchor, byHand }: CommandOf<'changeSettings'>): void {
  if (anchor && byHand) throw invalid('Give `anchor` or `byHand`, not both.', 'anchor');
  const { settings, today } = draft;
  const given = anchor && { real: anchor.real, game: draft.instant(anchor.game, 'anchor.game', today, 'past') };
  draft.emit({
    type: 'settingsChanged',
    at: today,
    settings: {
      name: name ?? settings.name,
      ratio: ratio ?? settings.ratio,
      anchor: byHand || given === null ? undefined : (given ?? settings.anchor),
      byHand: (!given && (byHand ?? settings.byHand)) || undefined,
    },
  });
}

/** A ratio counts from the anchor, so a new one can move the world's date by months, and the GM must hear of it. */
export function worldDateSet(draft: Draft): string | undefined {
  const { campaign, settings, calendar } = draft;
  const ties = ({ anchor, ratio }: Settings) => [anchor?.real, anchor?.game, ratio.real, ratio.game].join();
  if (!settings.anchor || ties(settings) === ties(campaign.settings)) return undefined;
  const [was, is] = [campaign, draft].map((keeper) => {
    const world = worldDateOn(keeper, realDateOf(draft.realTime));
    return world === undefined ? undefined : formatDate(calendar, world);
  });
  if (was === is) return `The world’s date is still ${is}.`;
  return `The world’s date is now ${is}.${was ? ` It was ${was}.` : ''}`;
}

/** Options alone change those of the present ruleset; another ruleset starts from its defaults. */
function* adoptionFor(
  draft: Draft,
  { rules, yaml, fileName = 'rules.yaml', options }: CommandOf<'changeRules'>,
): Sliced<Adoption> {
  if (rules !== undefined && yaml !== undefined) throw invalid('Give `rules` or `yaml`, not both.');
  if (rules !== undefined) return adopt(builtInRuleset(rules), options);
  if (yaml !== undefined) return adopt(yield* loadingRuleset({ text: yaml, fileName }), options);
  if (!options) throw invalid('Give `rules`, `yaml` or `options`.');
  const present = draft.emitted('rulesAdopted').at(-1)?.adoption ?? draft.campaign.adoption();
  return adopt(present.ruleset, { ...present.options, ...options });
}

export function* changeRules(draft: Draft, command: CommandOf<'changeRules'>, dice: DiceSource, step: number): Sliced {
  const id = draft.nextRulesId;
  draft.emit({ type: 'rulesAdopted', at: draft.today, id, adoption: yield* adoptionFor(draft, command) });
  for (const character of draft.characters)
    perform(draft.subject(character.id, dice), { type: 'changeRules', rules: id }, { step });
}

/** Only the names of days change. `today` says what the new calendar is to call the present day. */
export function changeCalendar(draft: Draft, command: CommandOf<'changeCalendar'>): void {
  let definition = parse(calendarDefinitionSchema, command.calendar);
  const { today } = draft;
  const calendar = new Calendar(definition);
  const { day } = draft.calendar.units;
  if (calendar.units.day !== day) {
    const lengths = `This calendar’s day has ${calendar.units.day} seconds and the campaign’s has ${day}`;
    throw invalid(
      `${lengths}. Every healing time and past date would move, so the length of a day cannot change.`,
      'calendar',
    );
  }
  if (command.today !== undefined) {
    const named = instantFrom(calendar, command.today, 'today', today, 'past');
    definition = {
      ...definition,
      dayShift: (definition.dayShift ?? 0) + calendar.dayNumber(named) - calendar.dayNumber(today),
    };
  }
  const before = draft.calendar;
  draft.emit({ type: 'calendarAdopted', at: today, calendar: definition });
  draft.instant(today, 'today', today, 'past');
  keepRepeatingDates(draft, before);
}
